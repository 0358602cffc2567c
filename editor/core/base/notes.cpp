#include "core/base/notes.hpp"

namespace flipsheet::core {
namespace {

std::string bare_text(const Note& note) { return note.text; }

std::string a_line_each(const std::vector<Note>& notes, std::string (*words_for)(const Note&)) {
    std::string lines;
    for (const Note& note : notes) lines.append(lines.empty() ? "" : "\n").append(words_for(note));
    return lines;
}

}  // namespace

std::vector<Note> plain_notes(const std::vector<std::string>& texts) { return {texts.begin(), texts.end()}; }

Refusal::Refusal(std::filesystem::path file, std::vector<Note> reasons)
    : Error(std::move(file), a_line_each(reasons, bare_text)), reasons_(std::move(reasons)) {}

std::string message_of(const std::exception& error, std::string (*words_for)(const Note&)) {
    const auto* refusal = dynamic_cast<const Refusal*>(&error);
    return refusal ? Error{refusal->file(), a_line_each(refusal->reasons(), words_for)}.what() : error.what();
}

}  // namespace flipsheet::core

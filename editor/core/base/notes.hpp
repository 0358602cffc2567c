#pragma once

#include <flipsheet/error.hpp>

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace flipsheet::core {

/// One thing to tell the user. Its text suits both the command line and the editor, so it names no flag and no menu.
/// Where the remedy is one of those, the note has a kind, and each program adds its own words for that.
struct Note {
    enum class Kind : std::uint8_t {
        plain,
        blank_sheet,
        leftover_pixels,  ///< Beyond the grid's last cells.
        leftover_art,     ///< The same, with art in them.
        unsliced_sheet,   ///< Among a folder's frames.
        new_grid,         ///< A sheet waits for its offer to be taken.
        left_out_captions,
        unused_frames,
        too_many_pages,
        foreign_file,  ///< In the way of an export.
    };

    Note(std::string words, Kind of_kind = Kind::plain) : text(std::move(words)), kind(of_kind) {}
    Note(const char* words) : text(words) {}
    bool operator==(const Note&) const = default;

    std::string text;
    Kind kind = Kind::plain;
    std::string flags;  ///< For a note about a slicing: that slicing, as the command line takes it.
};

/// For the lines of the runtime's readers, which have no kinds.
std::vector<Note> plain_notes(const std::vector<std::string>& texts);

/// An error whose reasons are notes, a line to each. `what()` has them without the remedies.
class Refusal : public Error {
public:
    Refusal(std::filesystem::path file, std::vector<Note> reasons);
    const std::vector<Note>& reasons() const { return reasons_; }

private:
    std::vector<Note> reasons_;
};

/// An error's message, in which `words_for` has worded any notes.
std::string message_of(const std::exception& error, std::string (*words_for)(const Note&));

/// What a job has to tell its user, short of failing.
struct Notes {
    std::vector<Note> warnings;
    std::vector<Note> guesses;  ///< Choices made for the user, which a strict export refuses.
    std::vector<Note> remarks;

    void add(const Notes& other) {
        for (const auto list : {&Notes::warnings, &Notes::guesses, &Notes::remarks})
            (this->*list).insert((this->*list).end(), (other.*list).begin(), (other.*list).end());
    }
};

/// Hears how far a long job is, from 0 to 1, on any thread. Returning false cancels the job.
using Progress = std::function<bool(double fraction)>;

class Cancelled : public Error {
public:
    Cancelled() : Error("cancelled") {}
};

inline void report(const Progress& progress, double fraction) {
    if (progress && !progress(fraction)) throw Cancelled();
}

/// The progress of one of `count` equal stages of a job.
inline Progress part_of(const Progress& whole, std::size_t index, std::size_t count) {
    if (!whole) return {};
    return [=](double fraction) { return whole((static_cast<double>(index) + fraction) / static_cast<double>(count)); };
}

}  // namespace flipsheet::core

#include "core/sources/unsliced.hpp"

#include "core/base/names.hpp"
#include "core/base/parallel.hpp"
#include "core/slice/name_hint.hpp"
#include "core/slice/seams.hpp"

#include "runtime/base/text.hpp"

#include <algorithm>

namespace flipsheet::core {
namespace {

std::optional<Size> hidden_cell(const SourceFrame& frame) {
    const auto cell = Seams{frame.picture}.animation_cell();
    // Its own size in its name says that it is one picture.
    const auto hint = cell ? name_hint(stem_of(from_utf8(frame.key))) : std::nullopt;
    return hint && hint->cell == frame.picture.size ? std::nullopt : cell;
}

/// Where each stretch of frames that are numbered alike and of one size starts, and then where the last ends.
std::vector<std::size_t> stretch_starts(const std::vector<SourceFrame>& frames) {
    std::vector<std::size_t> starts;
    NumberedName last;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        NumberedName name = split_number(frames[i].key);
        if (!name.number || !last.number || name.folder != last.folder || name.prefix != last.prefix ||
            frames[i].picture.size != frames[i - 1].picture.size)
            starts.push_back(i);
        last = std::move(name);
    }
    starts.push_back(frames.size());
    return starts;
}

std::string unsliced_warning(const SourceFrame& frame, Size cell) {
    const fs::path file = from_utf8(frame.key);
    const auto named = [&](Size size) {
        return in_quotes(stem_of(file) + " (" + size_text(size) + ")" + to_utf8(file.extension()));
    };
    return frame.key + " looks like a sheet of " + size_text(cell) + " cells, but is used as one frame; " +
           "if it is one picture, name it " + named(frame.picture.size) + "; to slice it, name it " + named(cell);
}

}  // namespace

void warn_of_unsliced_sheets(const Source& images, Notes& notes) {
    const std::vector<SourceFrame>& frames = images.frames;
    const std::vector<std::size_t> starts = stretch_starts(frames);
    std::vector<std::optional<Size>> cells(frames.size());
    // The frames of an explosion can look like sheets by chance, but not the first and most of the others.
    parallel_for(starts.size() - 1, [&](std::size_t stretch) {
        const std::span found{cells.data() + starts[stretch], cells.data() + starts[stretch + 1]};
        for (std::size_t i = 0; i < found.size() && (i == 0 || found[0]); ++i)
            found[i] = hidden_cell(frames[starts[stretch] + i]);
        if (2 * std::count(found.begin(), found.end(), std::nullopt) >= std::ssize(found))
            std::fill(found.begin(), found.end(), std::nullopt);
    });
    constexpr std::size_t most_told = 5;
    std::size_t told = 0;
    std::vector<std::string> others;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        if (const auto& cell = cells[i]; cell && told++ < most_told) {
            notes.warnings.emplace_back(unsliced_warning(frames[i], *cell), Note::Kind::unsliced_sheet);
        } else if (cell) {
            others.push_back(frames[i].key);
        }
    }
    if (!others.empty()) notes.warnings.push_back("the same goes for " + listed(others));
}

}  // namespace flipsheet::core

#pragma once

#include "core/slice/guess/survey.hpp"

namespace flipsheet::core::guess {

/// A grid along one axis. One with a single cell has no spacing.
struct Span {
    int cell = 0;
    int margin = 0;
    int spacing = 0;
    int count = 0;

    auto operator<=>(const Span&) const = default;  // NOLINT(modernize-use-nullptr): the 0 is the compiler's.
    int pitch() const { return cell + spacing; }
    int start(int index) const { return margin + index * pitch(); }
    int end() const { return start(count) - spacing; }
};

/// As many cells as fit `length`, which may be none.
Span span_within(int length, int cell, int margin, int spacing);
/// Whether its margin and spacing only repeat the cells' edges, as packers make them do.
bool is_extruded(const Span& span, const Profile& profile);
/// The share of the art that lies in its margin and spacing.
double spilt_share(const Span& span, const Profile& profile);
/// Whether it has a cell, and next to no art is spilt.
bool is_possible(const Span& span, const Profile& profile);
/// The spans worth scoring, in a fixed order. One cell of the whole length is among them.
std::vector<Span> spans_of(const Profile& profile);

}  // namespace flipsheet::core::guess

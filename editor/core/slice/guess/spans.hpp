#pragma once

#include "core/slice/guess/survey.hpp"

namespace flipsheet::core::guess {

/// A grid along one axis. One with a single cell has no spacing.
struct Span {
    int cell = 0;
    int margin = 0;
    int spacing = 0;
    int count = 0;

    auto operator<=>(const Span&) const = default;
    int pitch() const { return cell + spacing; }
    int start(int index) const { return margin + index * pitch(); }
    int end() const { return start(count) - spacing; }
};

/// As many cells as fit `length`, which may be none.
Span span_within(int length, int cell, int margin, int spacing);
/// Whether it has a cell, and next to no art lies in its margin and spacing.
bool is_possible(const Span& span, const Profile& profile);
/// The spans worth scoring, in a fixed order. One cell of the whole length is among them.
std::vector<Span> spans_of(const Profile& profile);

}  // namespace flipsheet::core::guess

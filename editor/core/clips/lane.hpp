#pragma once

#include <flipsheet/atlas.hpp>

#include <variant>

namespace flipsheet::core {

/// One of a step's lists of marks.
using MarkMember = std::variant<std::vector<AuthoredEvent> StepSettings::*, std::vector<Box> StepSettings::*,
                                std::vector<Point> StepSettings::*, std::vector<NamedMark> StepSettings::*>;

/// A clip's marks of one kind and one name, over all its steps.
struct Lane {
    MarkMember member;
    std::string name;
    bool operator==(const Lane&) const = default;
};

/// Neighbouring steps, with both ends among them.
struct Bar {
    std::size_t first = 0;
    std::size_t last = 0;
    bool operator==(const Bar&) const = default;
};

}  // namespace flipsheet::core

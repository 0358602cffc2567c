#include "ui/marks/marks.hpp"

namespace flipsheet::ui {
namespace {

template <class Part>
std::vector<const MarkKind*> kinds_with(std::optional<Part> MarkKind::*part) {
    std::vector<const MarkKind*> kinds = mark_kinds();
    std::erase_if(kinds, [part](const MarkKind* kind) { return !(kind->*part); });
    return kinds;
}

}  // namespace

const std::vector<const MarkKind*>& mark_kinds() {
    static const std::vector kinds{
        &event_marks(), &box_marks(), &point_marks(), &flag_marks(), &behind_marks(),
    };
    return kinds;
}

const std::vector<const MarkKind*>& shape_kinds() {
    static const auto kinds = kinds_with(&MarkKind::on_stage);
    return kinds;
}

const std::vector<const MarkKind*>& lane_kinds() {
    static const auto kinds = kinds_with(&MarkKind::in_lanes);
    return kinds;
}

const std::vector<const MarkKind*>& row_kinds() {
    static const auto kinds = kinds_with(&MarkKind::on_timeline);
    return kinds;
}

}  // namespace flipsheet::ui

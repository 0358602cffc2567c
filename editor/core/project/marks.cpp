#include "core/project/marks.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace flipsheet::core {
namespace {

/// A row of the table. A kind that has no place on the art leaves out `move` and `mirror`.
template <class Mark>
struct MarkKind {
    std::vector<Mark> StepSettings::*list;
    std::string_view key;
    void (*write)(JsonText& out, const Mark& mark);
    void (*move)(Mark& mark, const ArtMove& move) = nullptr;
    void (*mirror)(Mark& mark, float width) = nullptr;
};

void write_event(JsonText& out, const AuthoredEvent& event) { out.text_if("value", event.value); }

void write_box(JsonText& out, const Box& box) { out.set("rect", to_json(box.rect)); }
void mirror_box(Box& box, float width) { box.rect.x = width - box.rect.right(); }
void move_box(Box& box, const ArtMove& move) {
    const Vec2 corner = move.of({box.rect.x, box.rect.y});
    const Vec2 size = ArtMove{.scale = move.scale}.of({box.rect.w, box.rect.h});
    box.rect = {corner.x, corner.y, size.x, size.y};
}

void write_point(JsonText& out, const Point& point) {
    out.set("at", to_json(point.position));
    if (point.angle != 0) out.number("angle", point.angle);
}
void mirror_point(Point& point, float width) {
    point.position.x = width - point.position.x;
    point.angle = 0 - point.angle;
}
void move_point(Point& point, const ArtMove& move) { point.position = move.of(point.position); }

void write_name_only(JsonText& /*out*/, const NamedMark& /*mark*/) {}

constexpr std::tuple mark_table{
    MarkKind<AuthoredEvent>{&StepSettings::events, "events", write_event},
    MarkKind<Box>{&StepSettings::boxes, "boxes", write_box, move_box, mirror_box},
    MarkKind<Point>{&StepSettings::points, "points", write_point, move_point, mirror_point},
    MarkKind<NamedMark>{&StepSettings::flags, "flags", write_name_only},
    MarkKind<NamedMark>{&StepSettings::behind, "behind", write_name_only},
};

static_assert(sizeof(StepSettings) ==
                  sizeof(TimeSpec) + sizeof(Vec2) + std::tuple_size_v<decltype(mark_table)> * sizeof(std::vector<Box>),
              "StepSettings has a field that this file does not handle");

template <class Visit>
void each_kind(const Visit& visit) {
    std::apply([&](const auto&... kind) { (visit(kind), ...); }, mark_table);
}

template <class Mark>
std::vector<Mark> called(std::vector<Mark> marks, const std::string& name) {
    std::erase_if(marks, [&](const Mark& mark) { return mark.name != name; });
    return marks;
}

template <class Mark>
std::vector<Mark> merged_marks(const std::vector<Mark>& base, const std::vector<Mark>& ours,
                               const std::vector<Mark>& theirs) {
    if (ours == base || theirs == base) return merged_value(base, ours, theirs);
    const auto edited = [&](const Mark& mark) { return called(base, mark.name) != called(ours, mark.name); };
    std::vector<Mark> marks;
    std::remove_copy_if(theirs.begin(), theirs.end(), std::back_inserter(marks), edited);
    std::copy_if(ours.begin(), ours.end(), std::back_inserter(marks), edited);
    return marks;
}

/// Those of `step`'s settings that `other` has too, or else those that it has not.
StepSettings filtered(StepSettings step, const StepSettings& other, bool shared) {
    if ((step.hold == other.hold) != shared) step.hold = single_hold;
    if ((step.offset == other.offset) != shared) step.offset = {};
    each_kind([&](const auto& kind) {
        const auto& others = other.*kind.list;
        std::erase_if(step.*kind.list, [&](const auto& mark) {
            return (std::find(others.begin(), others.end(), mark) != others.end()) != shared;
        });
    });
    return step;
}

}  // namespace

Vec2 ArtMove::of(Vec2 place) const {
    if (!scales()) return place + shift;
    // To a hundredth of a pixel, which keeps files readable.
    const auto neat = [](float value) { return std::round(value * 100) / 100; };
    return {neat(place.x * scale.x + shift.x), neat(place.y * scale.y + shift.y)};
}

Borders moved_borders(Borders borders, const ArtMove& move, Size from, Size to) {
    if (borders == Borders{}) return borders;
    const Vec2 start = move.of({borders.left, borders.top});
    const Vec2 end = move.of({from.w - borders.right, from.h - borders.bottom});
    const auto within = [](float value, int least, int most) {
        return std::clamp(static_cast<int>(std::lround(value)), least, most);
    };
    const int left = within(start.x, 0, to.w);
    const int top = within(start.y, 0, to.h);
    return {left, top, to.w - within(end.x, left, to.w), to.h - within(end.y, top, to.h)};
}

void move_marks(StepSettings& step, const ArtMove& move) {
    step.offset = ArtMove{.scale = move.scale}.of(step.offset);
    each_kind([&](const auto& kind) {
        if (!kind.move) return;
        for (auto& mark : step.*kind.list) kind.move(mark, move);
    });
}

void mirror_marks(StepSettings& step, float width) {
    step.offset.x = 0 - step.offset.x;
    each_kind([&](const auto& kind) {
        if (!kind.mirror) return;
        for (auto& mark : step.*kind.list) kind.mirror(mark, width);
    });
}

StepSettings merged_settings(const StepSettings& base, const StepSettings& ours, const StepSettings& theirs) {
    StepSettings merged{merged_value(base.hold, ours.hold, theirs.hold),
                        merged_value(base.offset, ours.offset, theirs.offset)};
    each_kind([&](const auto& kind) {
        merged.*kind.list = merged_marks(base.*kind.list, ours.*kind.list, theirs.*kind.list);
    });
    return merged;
}

StepSettings common_settings(const StepSettings& a, const StepSettings& b) { return filtered(a, b, true); }

StepSettings added_settings(const StepSettings& base, const StepSettings& ours) { return filtered(ours, base, false); }

void write_settings(JsonText& out, const StepSettings& step) {
    if (step.hold != single_hold) out.text("hold", to_string(step.hold));
    if (step.offset != Vec2{}) out.set("offset", to_json(step.offset));
    each_kind([&](const auto& kind) {
        JsonText list = JsonText::list();
        for (const auto& mark : step.*kind.list) {
            JsonText item = JsonText::object();
            kind.write(item.text("name", mark.name), mark);
            list.add(item.line());
        }
        if (!list.empty()) out.set(kind.key, list.line());
    });
}

std::vector<std::pair<std::string_view, std::set<std::string>>> mark_names(const AtlasData& atlas) {
    std::vector<std::pair<std::string_view, std::set<std::string>>> kinds;
    each_kind([&](const auto& kind) {
        if (kind.key == "behind") return;  // Those are the names of slots.
        std::set<std::string>& names = kinds.emplace_back(kind.key, std::set<std::string>{}).second;
        for (const Clip& clip : atlas.clips)
            for (const Step& step : clip.steps)
                for (const auto& mark : step.*kind.list) names.insert(mark.name);
    });
    return kinds;
}

bool has_placed_marks(const StepSettings& step) {
    bool any = false;
    each_kind([&](const auto& kind) { any = any || (kind.move && !(step.*kind.list).empty()); });
    return any;
}

}  // namespace flipsheet::core

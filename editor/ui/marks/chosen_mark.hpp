// The selected mark, as it holds over steps. An edit of it changes every selected step that has it.
#pragma once

#include "core/clips/mark_edits.hpp"
#include "ui/model/session.hpp"

namespace flipsheet::ui {

/// A mark by what is the same on every step, which its index is not.
struct ChosenMark {
    const MarkKind* kind = nullptr;
    std::string name;
    std::size_t nth = 0;  ///< Among a step's marks of that name.

    core::Lane lane() const { return {kind->list.member, name}; }
    std::optional<std::size_t> index_in(const StepSettings& step) const;
    bool operator==(const ChosenMark&) const = default;
};

std::optional<ChosenMark> chosen_mark(const Session& session);
/// Throws when there is none.
ChosenMark needed_mark(const Session& session);
inline bool has_chosen_mark(const Session& session) { return session.selection().shape.has_value(); }
inline bool has_chosen(const MarkKind* kind, const Session& session) {
    return session.selection().shape && session.selection().shape->kind == kind;
}

/// Selects it if the current step has it, and else no mark.
void select_mark(Session& session, const ChosenMark& mark);
/// Selects the steps too. The current step stays so if it is among them.
void select_mark(Session& session, const ChosenMark& mark, core::StepSet steps);
/// The bar of its lane that a step is in, or else the nearest.
std::optional<core::Bar> bar_near(const Session& session, const ChosenMark& mark, std::size_t step);

using MarkChange = std::function<void(core::ProjectStep& step, std::size_t index)>;
Edit on_mark(const Session& session, const ChosenMark& mark, MarkChange change);
/// One undo step on the selected mark. `name` is a phrase such as "Move %1".
void edit_mark(Session& session, const QString& name, const MarkChange& change);

/// From a place in the current step's frame to the same place, by the pivot, in another step's.
Vec2 shift_to_step(const Session& session, const core::ProjectStep& step);
/// Whether the canvas shows the steps the other way round, by a flipped view or a mirrored clip.
inline bool is_seen_flipped(const Session& session) { return session.view().flip == session.clip()->mirror_of.empty(); }
/// The box that just holds a frame's art.
inline RectF art_rect(const core::Picture& picture) {
    const Vec2 corner{picture.art.x, picture.art.y};
    const Vec2 size{picture.art.w, picture.art.h};
    return {corner.x, corner.y, size.x, size.y};
}

}  // namespace flipsheet::ui

#pragma once

#include "driver.hpp"
#include "ui/actors/actors_view.hpp"

namespace test {

/// An editor with two clips: `hero/slash`, seven steps at 15 fps that play once, and `orc/idle`, which has a hurt box.
/// The art stands from -6 to 3 about its pivot.
class Duel : public Editor {
public:
    Duel();

    ui::ActorsView& view() { return find<ui::ActorsView>("actors"); }
    const ui::Show& show() { return *view().cast().show(); }
    const ui::Actor& actor(std::size_t index) { return show().actors().at(index); }
    /// The line above the stage, with a bar between its parts.
    QString verdict();
    /// A place of the stage, in the window.
    QPoint on_stage(double x, double y);

    void change_clip(const std::function<void(core::ProjectClip&)>& change) { session().edit_clip("Set up", change); }
    /// On steps that are counted from 1. It reaches from 1 to 8 about the pivot.
    void give_hit_box(const Numbers& steps);
};

}  // namespace test

#include "duel.hpp"

namespace test {

Duel::Duel() : Editor({{0, 1, 2, 3, 4, 5, 6}, {12, 18, -1, -1, -1, -1, -1}}) {
    session().edit("Set up", [](core::Project& edited) {
        core::rename_clip(edited, "row0", "hero/slash");
        core::rename_clip(edited, "row1", "orc/idle");
        core::ProjectClip& slash = core::edit_clip(edited, "hero/slash");
        slash.frame_time = flipsheet::parse_frame_time("15fps");
        slash.repeat = core::repeat_once;
        for (core::ProjectStep& each : core::edit_clip(edited, "orc/idle").steps)
            each.boxes = {{"hurt", {2, 3, 9, 11}}};
    });
    session().transport().set_game_rate(60);
}

QString Duel::verdict() {
    QStringList parts;
    for (const ui::Remark& remark : show().remarks()) parts += remark.text;
    return parts.join(" | ");
}

QPoint Duel::on_stage(double x, double y) {
    settle();
    return view().mapTo(&window, view().to_view().map(QPointF{x, y}).toPoint());
}

void Duel::give_hit_box(const Numbers& steps) {
    change_clip([&](core::ProjectClip& edited) {
        for (core::ProjectStep& each : edited.steps) each.boxes.clear();
        for (const int number : steps)
            edited.steps.at(static_cast<std::size_t>(number - 1)).boxes = {{"hit", {9, 4, 7, 6}}};
    });
}

}  // namespace test

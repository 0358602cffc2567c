#include "ui/actors/ground_field.hpp"

#include <cmath>

namespace flipsheet::ui {
namespace {

std::optional<QString> ground_text(Session& session) {
    if (!session.clip()) return {};
    return tr("%1 px/s").arg(decimal(session.content()->ground_speed));
}

void set_ground_speed(Session& session, const QString& text) {
    constexpr float fastest = 100'000;
    bool is_number = false;
    const float speed = QString{text}.remove("px/s", Qt::CaseInsensitive).toFloat(&is_number);
    if (!is_number || !(speed >= 0 && speed <= fastest)) refuse(tr("write a speed from 0 to 100000 px/s, such as 48"));
    session.edit_clips(tr("Ground speed"), [&](core::ProjectClip& clip) { clip.ground_speed = std::abs(speed); });
}

}  // namespace

Field* ground_speed_field(Session& session, const QString& id) {
    const QString tip = tr("How fast the game should move this clip so that its feet do not slide. It is exported.");
    return new Field{session, {id, tr("Ground speed"), tip}, ground_text, set_ground_speed};
}

}  // namespace flipsheet::ui

#include "ui/clips/side_by_side.hpp"

#include "core/clips/clip_names.hpp"
#include "ui/look/paint.hpp"
#include "ui/stage/scene.hpp"

#include <QMouseEvent>

#include <cmath>

namespace flipsheet::ui {
namespace {

constexpr std::size_t most_tiles = 48;
constexpr int caption_height = 20;
constexpr std::chrono::milliseconds rest_between_plays{600};

core::Names clips_to_compare(const Session& session) {
    const Selection& selection = session.selection();
    if (selection.clips.size() > 1) return selection.clips;
    const SetIndex& sets = session.sets();
    const Facing facing = sets.facing_of(selection.clip).value_or(Facing::down);
    const std::string folder = core::folder_of(selection.clip);
    core::Names names;
    for (const auto& clip : session.project().clips)
        if (core::folder_of(clip->name) == folder && sets.turned(clip->name, facing) == clip->name)
            names.push_back(clip->name);
    return names.size() > 1 ? names : sets.facings_with(selection.clip);
}

QRectF stage_of_tile(const QRectF& tile) { return tile.adjusted(4, 4, -4, -caption_height); }

}  // namespace

SideBySide::SideBySide(Session& session) : session_(&session) {
    setObjectName("side_by_side");
    setAccessibleName(ui::tr("Clips side by side"));
    setFocusPolicy(Qt::ClickFocus);
    connect(&session, &Session::changed, this, &SideBySide::follow_session);
    connect(&session.transport(), &Transport::moved, this, &SideBySide::tick);
    clock_.start();
}

void SideBySide::showEvent(QShowEvent* /*event*/) { follow_session(); }

void SideBySide::follow_session() {
    if (!isVisible()) return;
    update();
    core::Names names = clips_to_compare(*session_);
    not_shown_ = names.size() - std::min(names.size(), most_tiles);
    names.resize(names.size() - not_shown_);
    if (!became(revision_, session_->reel_revision()) && names == names_) return;
    if (names != names_) time_ = {};
    names_.clear();
    reels_.clear();
    bounds_.clear();
    all_bounds_ = {};
    for (const std::string& name : names) {
        // The list of clips says what is wrong with one that cannot play.
        const auto reel = attempt([&] { return session_->reel_of(name); });
        if (!reel) continue;
        names_.push_back(name);
        all_bounds_ |= bounds_.emplace_back(world_bounds(*reels_.emplace_back(*reel), false));
    }
}

void SideBySide::tick() {
    const Transport& transport = session_->transport();
    const std::chrono::duration<double, std::nano> passed{std::min<qint64>(clock_.nsecsElapsed(), 250'000'000)};
    clock_.start();
    if (!isVisible() || !transport.playing()) return;
    const auto refreshes = [&] { return core::refreshes_before(time_ + Time{1}, transport.game_rate()); };
    const auto before = refreshes();
    time_ += std::chrono::duration_cast<Time>(passed * transport.speed());
    if (refreshes() != before) update();
}

QRectF SideBySide::tile(std::size_t index) const {
    const QRectF room = QRectF{rect()}.adjusted(8, 8, -8, not_shown_ > 0 ? -8 - caption_height : -8);
    const auto count = static_cast<double>(names_.size());
    const double columns =
        std::clamp(std::ceil(std::sqrt(count * room.width() / std::max(room.height(), 1.0))), 1.0, count);
    const QSizeF size{std::floor(room.width() / columns), std::floor(room.height() / std::ceil(count / columns))};
    const auto place = static_cast<double>(index);
    return {
        room.topLeft() + QPointF{std::fmod(place, columns) * size.width(), std::floor(place / columns) * size.height()},
        size};
}

void SideBySide::draw_clip(QPainter& painter, std::size_t index, double scale) const {
    const Reel& reel = *reels_[index];
    Time time = core::last_refresh(time_, session_->transport().game_rate());
    if (reel.clip().repeat != 0 && session_->transport().replays())
        time %= reel.length() * std::max(reel.clip().pingpong() ? reel.clip().repeat / 2 : reel.clip().repeat, 1) +
                std::chrono::duration_cast<Time>(rest_between_plays);
    const Player player = reel.player_at(time);

    const QRectF stage = stage_of_tile(tile(index));
    // Where there is room, all stand on one line.
    QRectF bounds = bounds_[index];
    if (all_bounds_.height() * scale <= stage.height()) {
        bounds.setTop(all_bounds_.top());
        bounds.setBottom(all_bounds_.bottom());
    }
    scale = std::min(scale, fitting_scale(bounds_[index].size(), stage.size() * 0.9, devicePixelRatioF()));
    const QPoint origin = (stage.center() - bounds.center() * scale).toPoint();
    const Step& step = reel.atlas.find_clip(player.clip())->steps[player.step()];
    draw_step(painter, reel, step, {scale, 0, 0, scale, 1.0 * origin.x(), 1.0 * origin.y()}, false);
}

void SideBySide::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter{this};
    if (names_.empty())
        return draw_text(painter, rect(), ui::tr("There are no clips."), theme().faint, Qt::AlignCenter);
    // All that can be enlarged share a scale, so that one backdrop does not shrink the sprites.
    double scale = 8;
    for (const QRectF& bounds : bounds_)
        scale = std::min(scale, std::max(1.0, fitting_scale(bounds.size(), stage_of_tile(tile(0)).size() * 0.9,
                                                            devicePixelRatioF())));
    const std::size_t folder = core::shared_folder(names_).size();
    painter.setFont(small_font());
    for (std::size_t i = 0; i < names_.size(); ++i) {
        const QRectF stage = stage_of_tile(tile(i));
        if (stage.isEmpty()) continue;
        const bool current = names_[i] == session_->selection().clip;
        fill_rounded(painter, stage, current ? theme().selected : theme().raised);
        draw_clip(painter, i, scale);
        draw_text(painter, {stage.left(), stage.bottom(), stage.width(), caption_height},
                  qt(names_[i].substr(folder == 0 ? 0 : folder + 1)), current ? theme().text : theme().faint,
                  Qt::AlignCenter);
    }
    if (not_shown_ > 0)
        draw_text(painter, QRectF(0, height() - caption_height - 6, width(), caption_height),
                  ui::tr("%1 more do not fit; select fewer clips").arg(not_shown_), theme().faint, Qt::AlignCenter);
}

void SideBySide::mousePressEvent(QMouseEvent* event) {
    for (std::size_t i = 0; i < names_.size(); ++i) {
        if (!tile(i).contains(event->position())) continue;
        const std::string name = names_[i];
        const core::Names& selected = session_->selection().clips;
        return session_->select_clips(selected.size() > 1 ? selected : core::Names{name}, name);
    }
}

}  // namespace flipsheet::ui

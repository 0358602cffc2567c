#include "cards.hpp"

#include <algorithm>
#include <map>

namespace gallery {
namespace {

using namespace std::chrono_literals;

constexpr Time rest_before_replay = 600ms;
constexpr Time event_shows = 250ms;
constexpr float gap = 10;
constexpr float caption_height = 48;

RectF joined(const RectF& a, const RectF& b) {
    if (a.empty() || b.empty()) return a.empty() ? b : a;
    const Vec2 corner{std::min(a.x, b.x), std::min(a.y, b.y)};
    return {corner.x, corner.y, std::max(a.right(), b.right()) - corner.x, std::max(a.bottom(), b.bottom()) - corner.y};
}

RectF frame_bounds(const Frame& frame, Vec2 offset) {
    return Placement{frame, offset, {}, {}}.map(picture_rect(frame));
}

std::string describe(const Clip& clip) {
    std::string text = std::to_string(clip.steps.size()) + " x " + to_string(clip.frame_time);
    if (clip.reversed()) text += ", reverse";
    if (clip.pingpong()) text += ", ping-pong";
    if (clip.repeat > 0) text += clip.repeat == 1 ? ", once" : sample::format(", %d passes", clip.repeat);
    return clip.then.empty() ? text : text + ", then " + clip.then;
}

}  // namespace

RectF bounds_of(const Atlas& atlas, const Clip& clip) {
    RectF bounds;
    for (const Step& step : clip.steps) bounds = joined(bounds, frame_bounds(atlas.frames()[step.frame], step.offset));
    return bounds;
}

float scale_to_fit(const RectF& bounds, Vec2 room, float most) {
    const float scale = bounds.empty() ? most : std::min({room.x / bounds.w, room.y / bounds.h, most});
    return scale < 1 ? scale : std::floor(scale);
}

void Cards::deal() {
    const Atlas& atlas = sheet_.atlas();
    std::map<std::string, std::optional<Player>> before;
    for (Card& card : cards_) before[card.name] = std::move(card.player);
    cards_.clear();
    for (const Clip& clip : atlas.clips()) {
        std::optional<Player>& player = before[clip.name];
        if (!player || !player->rebind(atlas)) player.emplace(atlas, clip.name);
        cards_.push_back({clip.name, bounds_of(atlas, clip), player});
    }
    if (cards_.empty())
        for (const Frame& frame : atlas.frames()) cards_.push_back({frame.name, frame_bounds(frame, {})});
    page_ = std::min(page_, pages() - 1);
}

void Cards::update(Time dt) {
    for (Card& card : cards_) {
        if (!card.player) continue;
        card.event_left -= std::min(dt, card.event_left);
        if (card.player->finished() || card.player->clip() != card.name) card.over += dt;
        if (card.over >= rest_before_replay) {
            card.over = {};
            card.player->restart();
        }
        for (const Event& event : card.player->advance(dt)) {
            if (event.kind != Event::Kind::authored) continue;
            card.event = event.value.empty() ? event.name : event.name + ": " + event.value;
            card.event_left = event_shows;
            ++events_;
        }
    }
}

void Cards::draw(bool boxes, bool flipped) const {
    const int first = page_ * per_page;
    const int count = std::min(per_page, static_cast<int>(cards_.size()) - first);
    const int slots = pages() > 1 ? per_page : std::max(count, 1);
    const int rows = slots <= 3 ? 1 : slots <= 8 ? 2 : 3;
    const int columns = (slots + rows - 1) / rows;
    const Vec2 pitch{std::floor((area_.w + gap) / columns), std::floor((area_.h + gap) / rows)};
    const Vec2 room = pitch - Vec2{3 * gap, 3 * gap + caption_height};
    // Clips of one character share a scale and a ground line; where that would shrink them, each is fitted alone.
    RectF shared;
    for (int i = 0; i < count; ++i) shared = joined(shared, cards_[first + i].bounds);
    const bool share = scale_to_fit(shared, room, 8) >= 1;

    for (int i = 0; i < count; ++i) {
        const Card& card = cards_[first + i];
        const int row = i / columns;
        const RectF rect{area_.x + pitch.x * (i % columns), area_.y + pitch.y * row, pitch.x - gap, pitch.y - gap};
        stage_.fill(rect, {84, 96, 134, 255});
        const RectF bounds = share ? shared : card.bounds;
        const DrawOptions options{.flip_x = flipped, .scale = scale_to_fit(bounds, room, 8)};
        const Vec2 middle{(bounds.x + bounds.w / 2) * (flipped ? -1 : 1), bounds.y + bounds.h / 2};
        const Vec2 at = Vec2{rect.x + rect.w / 2, rect.y + (rect.h - caption_height) / 2} - middle * options.scale;
        if (card.player) {
            sheet_.draw(*card.player, at, options);
            if (boxes) sheet_.draw_debug(*card.player, at, options);
        } else {
            sheet_.draw(card.name, at, options);
        }
        draw_caption(card, rect);
    }
}

void Cards::draw_caption(const Card& card, const RectF& rect) const {
    const float top = rect.bottom() - caption_height;
    const float room = rect.w - 2 * gap;
    stage_.fill({rect.x, top, rect.w, caption_height}, {48, 52, 82, 255});
    stage_.text(card.name, {rect.x + gap, top + 11}, {}, room);
    if (!card.player) return;
    const Clip& clip = *sheet_.atlas().find_clip(card.name);
    stage_.text(describe(clip), {rect.x + gap, top + 34}, {sample::grey, 1}, room);
    if (card.player->clip() == card.name) {
        const float step = rect.w / static_cast<float>(clip.steps.size());
        stage_.fill({rect.x + step * card.player->step(), top, std::max(step, 1.0F), 4}, {34, 188, 172, 255});
    }
    if (card.event_left > Time::zero()) stage_.text(card.event, {rect.x + gap, rect.y + gap}, {sample::gold}, room);
}

}  // namespace gallery

// Pages of cards, one for each clip of an atlas or, when it has no clips, for each frame.
#pragma once

#include "common/game.hpp"

namespace gallery {

using namespace flipsheet;

struct Card {
    std::string name;
    RectF bounds;                  ///< Around all that it shows, from the pivot.
    std::optional<Player> player;  ///< None for a frame.
    Time over{};                   ///< Since its clip ended.
    std::string event;
    Time event_left{};
};

/// Around every step of a clip, from the pivot.
RectF bounds_of(const Atlas& atlas, const Clip& clip);
/// The largest scale up to `most` at which `bounds` fits `room`: a whole one, unless it has to shrink.
float scale_to_fit(const RectF& bounds, Vec2 room, float most);

class Cards {
public:
    Cards(sample::Stage& stage, const Sheet& sheet, RectF area) : stage_(stage), sheet_(sheet), area_(area) { deal(); }

    /// Makes the cards of the sheet's atlas. Those whose clip it had before keep their time.
    void deal();
    void update(Time dt);
    void draw(bool boxes, bool flipped) const;

    void turn_page(int by) { page_ = (page_ + pages() + by) % pages(); }
    int page() const { return page_; }
    int pages() const { return std::max(1, (static_cast<int>(cards_.size()) + per_page - 1) / per_page); }
    const std::vector<Card>& all() const { return cards_; }
    int events() const { return events_; }

private:
    static constexpr int per_page = 12;
    void draw_caption(const Card& card, const RectF& rect) const;

    sample::Stage& stage_;
    const Sheet& sheet_;
    RectF area_;
    std::vector<Card> cards_;
    int page_ = 0;
    int events_ = 0;
};

}  // namespace gallery

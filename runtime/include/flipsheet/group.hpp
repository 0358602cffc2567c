// Many sprites, advanced and drawn together.
//
//     flipsheet::Group group;
//     group.add(sheet, "spark", {x, y});
//     group.advance(dt, [&](flipsheet::Handle sprite, const flipsheet::Event& event) {
//         if (event.kind == flipsheet::Event::Kind::finished) group.remove(sprite);
//     });
//     group.draw({.camera = camera});
#pragma once

#include <flipsheet/basic_group.hpp>
#include <flipsheet/sheet.hpp>

namespace flipsheet {

struct Sprite {
    Player player;
    Vec2 position;
    DrawOptions options;
    bool visible = true;
};

/// `BasicGroup`, which describes all but `draw`, for SDL's sheets.
class Group : public BasicGroup<Sheet, Sprite> {
public:
    Handle add(const Sheet& sheet, std::string_view clip, Vec2 position, const DrawOptions& options = {},
               int layer = 0);
    Handle add(const Sheet& sheet, std::size_t frame, Vec2 position, const DrawOptions& options = {}, int layer = 0);
    template <class What>
    Handle add(const Sheet&&, const What&, Vec2, const DrawOptions& = {}, int = 0) = delete;

    /// Draws what is on the screen, and returns how many draw calls that took. Neighbours in the order that share a
    /// page, blend mode and filter take one call, except on the software renderer, whose geometry is not exact.
    std::size_t draw(const GroupView& view = {}) noexcept;

private:
    void make_room(const Sheet& sheet);

    SDL_Renderer* renderer_ = nullptr;
    bool several_renderers_ = false;  ///< Then no one viewport says what is on the screen.
    bool software_ = false;           ///< Whether any is the software renderer.
    std::size_t most_quads_ = 1;      ///< Of one sprite.
    std::vector<SDL_Vertex> vertices_;
    std::vector<int> indices_;
};

}  // namespace flipsheet

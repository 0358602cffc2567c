#pragma once

#include "support/files.hpp"

#include <flipsheet/sdl.hpp>

#include <QImage>

#include <SDL.h>

#include <map>

namespace test {

/// What the SDL runtime draws, over a colour. `wearing` has a look for each slot that is not bare.
inline QImage drawn_by_sdl(const fs::path& atlas, const std::string& clip, flipsheet::Time time, QSize size, QPointF at,
                           const flipsheet::DrawOptions& options, QColor colour,
                           const std::map<std::string, std::string>& wearing = {}) {
    QImage image{size, QImage::Format_RGB32};
    image.fill(colour);
    const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> surface{
        SDL_CreateRGBSurfaceWithFormatFrom(image.bits(), size.width(), size.height(), 32,
                                           static_cast<int>(image.bytesPerLine()), SDL_PIXELFORMAT_ARGB8888),
        SDL_FreeSurface};
    const std::unique_ptr<SDL_Renderer, decltype(&SDL_DestroyRenderer)> renderer{
        SDL_CreateSoftwareRenderer(surface.get()), SDL_DestroyRenderer};
    const flipsheet::Sheet sheet{renderer.get(), atlas};
    flipsheet::Player player{sheet.atlas(), clip};
    player.advance(time);
    flipsheet::Outfit outfit{player};
    for (const auto& [slot, look] : wearing) outfit.wear(slot, look);
    const flipsheet::Vec2 place{at.x(), at.y()};
    wearing.empty() ? sheet.draw(player, place, options) : sheet.draw(player, outfit, place, options);
    SDL_RenderFlush(renderer.get());
    return image;
}

}  // namespace test

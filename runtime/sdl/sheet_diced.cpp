// SDL's software renderer turns, stretches and filters each rectangle by itself, so pieces would not meet. There a
// diced frame is put together in one spare texture, and drawn from that as a plain frame is.
#include "calls.hpp"

#include <cstring>

namespace flipsheet {
namespace {

void copy_piece(const PageImage& page, const FramePiece& piece, std::uint8_t* frame, std::ptrdiff_t pitch) noexcept {
    const Rect& rect = piece.rect;
    const auto on_page = [&](int x, int y) {
        return page.rgba.get() + 4 * (std::ptrdiff_t{rect.y + y} * page.size.w + rect.x + x);
    };
    for (int y = 0; y < rect.h; ++y) {
        std::uint8_t* row = frame + (piece.y + y) * pitch + std::ptrdiff_t{4} * piece.x;
        if (!piece.rotated) std::memcpy(row, on_page(0, y), std::size_t{4} * rect.w);
        for (int x = 0; piece.rotated && x < rect.w; ++x) std::memcpy(row + 4 * x, on_page(rect.h - 1 - y, x), 4);
    }
}

}  // namespace

SDL_Texture* Sheet::joined(const Quad& quad) const noexcept {
    const Frame& frame = *quad.diced;
    const bool exact = quad.blend != Blending::normal && quad.blend != Blending::add;
    const Joined wanted{&frame, quad.silhouette, exact};
    if (joined_ == wanted) return spare_.get();
    const SDL_Rect area{0, 0, frame.rect.w, frame.rect.h};
    void* locked = nullptr;
    int pitch = 0;
    if (!sdl::succeeded(SDL_LockTexture(spare_.get(), &area, &locked, &pitch))) return nullptr;
    auto* const pixels = static_cast<std::uint8_t*>(locked);
    const auto row = [&](int y) { return pixels + std::ptrdiff_t{y} * pitch; };
    for (int y = 0; y < area.h; ++y) std::memset(row(y), 0, std::size_t{4} * area.w);
    for (const FramePiece& piece : frame.pieces) copy_piece(pages_[piece.page].image, piece, pixels, pitch);
    for (int y = 0; y < area.h && (quad.silhouette || exact); ++y)
        for (std::uint8_t* pixel = row(y); pixel != row(y) + 4 * area.w; pixel += 4)
            if (quad.silhouette || pixel[3] == 0) std::memset(pixel, quad.silhouette ? 255 : 0, 3);
    SDL_UnlockTexture(spare_.get());
    joined_ = wanted;
    return spare_.get();
}

}  // namespace flipsheet

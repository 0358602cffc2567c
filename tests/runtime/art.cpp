#include "art.hpp"

#include "runtime/base/decode.hpp"

#include <SDL.h>

#include <algorithm>

namespace test {

using namespace flipsheet;

namespace {

/// Puts the cell's pixels on the page at `left`, moves that on, and returns the entry.
QString place(const Cell& cell, Art& page, int& left) {
    const Rect kept = cell.trim ? cell.art.bounds() : Rect{0, 0, cell.art.size.w, cell.art.size.h};
    for (int y = 0; y < kept.h; ++y)
        for (int x = 0; x < kept.w; ++x)
            (cell.rotated ? page.at(left + kept.h - 1 - y, 1 + x) : page.at(left + x, 1 + y)) =
                cell.art.at(kept.x + x, kept.y + y);
    return QString::asprintf(R"({"filename": "%s", "frame": {"x": %d, "y": 1, "w": %d, "h": %d}, "rotated": %s,
        "spriteSourceSize": {"x": %d, "y": %d}, "sourceSize": {"w": %d, "h": %d},
        "borders": {"left": %d, "top": %d, "right": %d, "bottom": %d}})",
                             cell.name.c_str(), std::exchange(left, left + (cell.rotated ? kept.h : kept.w)), kept.w,
                             kept.h, cell.rotated ? "true" : "false", kept.x, kept.y, cell.art.size.w, cell.art.size.h,
                             cell.borders.left, cell.borders.top, cell.borders.right, cell.borders.bottom);
}

}  // namespace

Rect Art::bounds() const {
    int left = size.w;
    int top = size.h;
    int right = 0;
    int bottom = 0;
    for (int y = 0; y < size.h; ++y)
        for (int x = 0; x < size.w; ++x) {
            if (at(x, y) == 0) continue;
            left = std::min(left, x);
            top = std::min(top, y);
            right = std::max(right, x + 1);
            bottom = y + 1;
        }
    return right == 0 ? Rect{} : Rect{left, top, right - left, bottom - top};
}

Art patterned(Size size, Rect part, std::uint8_t blue) {
    Art art{size};
    for (int y = part.y; y < part.bottom(); ++y)
        for (int x = part.x; x < part.right(); ++x) art.at(x, y) = 0xFF000000 | x * 7 << 16 | (y * 7 + 1) << 8 | blue;
    return art;
}

QString difference(const Art& actual, const Art& expected) {
    for (int y = 0; y < expected.size.h; ++y)
        for (int x = 0; x < expected.size.w; ++x)
            if (actual.at(x, y) != expected.at(x, y))
                return QString::asprintf("(%d, %d) is %08x, not %08x", x, y, actual.at(x, y), expected.at(x, y));
    return {};
}

std::string encode(const Art& art) {
    std::string bytes{"\0\0\2\0\0\0\0\0\0\0\0\0", 12};
    const auto add = [&](std::uint32_t value, int count) {
        for (int i = 0; i < count; ++i) bytes += static_cast<char>(value >> 8 * i);
    };
    add(art.size.w, 2);
    add(art.size.h, 2);
    add(0x2820, 2);  // 32 bits a pixel, 8 of them alpha, top row first.
    for (const std::uint32_t pixel : art.pixels) add(pixel, 4);
    return bytes;
}

fs::path write_atlas(const fs::path& path, const std::vector<Cell>& cells, const std::string& clips,
                     const std::string& more) {
    QStringList textures;
    QStringList hashes;
    for (int number = 0;; ++number) {
        Art page{{300, 40}, 0xFFFF00FF};
        QStringList entries;
        int left = 1;
        for (const Cell& cell : cells)
            if (cell.page == number) entries += place(cell, page, left);
        if (entries.isEmpty()) break;
        const fs::path image = fs::path{path}.replace_extension(".page" + std::to_string(number) + ".tga");
        write_file(image, encode(page));
        textures += QString{R"({"image": "%1", "size": {"w": 300, "h": 40}, "frames": [%2]})"}.arg(qt(image.filename()),
                                                                                                   entries.join(','));
        hashes += QString{"\"%1\""}.arg(hash_pixels(decode_image(encode(page))), 16, 16, QChar{'0'});
    }
    QStringList frames;
    for (const Cell& cell : cells)
        frames += QString::asprintf(R"({"name": "%s", "pivot": [%g, %g]})", cell.name.c_str(), double{cell.pivot.x},
                                    double{cell.pivot.y});
    const QString layout = R"({"textures": [%1],
        "meta": {"flipsheet": {"version": 1, "page_hashes": [%2], "frames": [%3], "clips": [%4]%5}}})";
    return write_file(path,
                      layout
                          .arg(textures.join(','), hashes.join(','), frames.join(','), QString::fromStdString(clips),
                               QString::fromStdString(more.empty() ? more : ',' + more))
                          .toStdString());
}

Screen::Screen(Size size) : size_(size) {
    if (!qEnvironmentVariableIsSet("FLIPSHEET_TEST_OPENGL")) {
        surface_.reset(SDL_CreateRGBSurfaceWithFormat(0, size.w, size.h, 32, SDL_PIXELFORMAT_ARGB8888));
        renderer_.reset(SDL_CreateSoftwareRenderer(surface_.get()));
        return;
    }
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");  // Naming a driver turns it off, and games have it on.
    window_.reset(SDL_CreateWindow("", 0, 0, size.w, size.h, SDL_WINDOW_HIDDEN));
    renderer_.reset(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_ACCELERATED));
    SDL_RendererInfo info{};
    if (SDL_GetRendererInfo(renderer(), &info) != 0 || std::string_view{info.name} != "opengl")
        qFatal("There is no OpenGL renderer: %s", SDL_GetError());
    SDL_SetRenderTarget(
        renderer(), SDL_CreateTexture(renderer(), SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_TARGET, size.w, size.h));
    take();
}

Art Screen::take() const {
    Art art{size_};
    SDL_RenderReadPixels(renderer(), nullptr, SDL_PIXELFORMAT_ARGB8888, art.pixels.data(), art.size.w * 4);
    SDL_SetRenderDrawColor(renderer(), 0, 0, 0, 0);
    SDL_RenderClear(renderer());
    return art;
}

}  // namespace test

// Text is frames drawn by name: the font's sheet has the printable ASCII characters in order, from the space.
#include "stage.hpp"

#include <array>
#include <cstdarg>

namespace sample {
namespace {

/// Calls `visit(frame, x)` for each letter that ends within `room`, and returns their width.
template <class Visit>
float lay_out(const flipsheet::Atlas& font, std::string_view text, int scale, float room, const Visit& visit) {
    float x = 0;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte >= 0x80 && byte < 0xC0) continue;  // The rest of a character that the font lacks.
        const auto* frame =
            font.find_frame("font/font_" + std::to_string((byte >= ' ' && byte <= '~' ? byte : '?') - ' '));
        const auto width = static_cast<float>((frame && !frame->rect.empty() ? frame->rect.w + 1 : 4) * scale);
        if (x + width > room) break;
        if (frame) visit(*frame, x);
        x += width;
    }
    return x;
}

}  // namespace

float Stage::text(std::string_view text, flipsheet::Vec2 at, const TextStyle& style, float room) const {
    const float width = lay_out(art_->atlas(), text, style.scale, room, [](const flipsheet::Frame&, float) {});
    const auto scale = static_cast<float>(style.scale);
    return lay_out(art_->atlas(), text, style.scale, room, [&](const flipsheet::Frame& frame, float x) {
        const flipsheet::Vec2 corner{at.x + x - std::floor(width * style.align), at.y};
        art_->draw(frame.name, corner + flipsheet::Vec2{0, scale}, {.scale = scale, .tint = shade});
        art_->draw(frame.name, corner, {.scale = scale, .tint = style.color});
    });
}

void Stage::banner(std::string_view headline, std::string_view detail) const {
    const flipsheet::Vec2 middle{size_.w / 2, size_.h / 2};
    fill({0, middle.y - 56, static_cast<float>(size_.w), 104}, shade);
    text(headline, {middle.x, middle.y - 40}, {gold, 5, 0.5F});
    text(detail, {middle.x, middle.y + 16}, {white, 2, 0.5F});
}

void Stage::footer(std::string_view help, int scale) const {
    const auto top = static_cast<float>(size_.h - 13 * scale);
    fill({0, top, static_cast<float>(size_.w), static_cast<float>(13 * scale)}, shade);
    text(help, {10, top + 3 * scale}, {white, scale});
    text(format("F: %g FPS", fps_), {size_.w - 10, top + 3 * scale}, {gold, scale, 1});
}

std::string format(const char* pattern, ...) {
    std::array<char, 1024> text{};
    std::va_list values;
    va_start(values, pattern);
    std::vsnprintf(text.data(), text.size(), pattern, values);
    va_end(values);
    return text.data();
}

}  // namespace sample

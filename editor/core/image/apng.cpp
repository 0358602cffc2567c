// An animated PNG keeps each frame's pixels as a PNG would, so each is given a header and decoded as one.
#include "core/image/animation.hpp"

#include "runtime/base/files.hpp"
#include "runtime/base/limits.hpp"

#include <algorithm>
#include <optional>
#include <vector>

namespace flipsheet::core {
namespace {

constexpr std::string_view png_signature = "\x89PNG\r\n\x1A\n";

std::uint32_t number_at(std::string_view bytes, std::size_t start, std::size_t count = 4) {
    if (start + count > bytes.size()) throw Error("the image is damaged or cut off");
    std::uint32_t value = 0;
    for (const char byte : bytes.substr(start, count)) value = value << 8 | static_cast<std::uint8_t>(byte);
    return value;
}

struct PngChunk {
    std::string_view type;
    std::string_view data;
    std::string_view whole;
};

PngChunk take_chunk(std::string_view& rest) {
    const std::size_t size = number_at(rest, 0);
    if (rest.size() < 12 || size > rest.size() - 12) throw Error("the image is damaged or cut off");
    const PngChunk chunk{rest.substr(4, 4), rest.substr(8, size), rest.substr(0, size + 12)};
    rest.remove_prefix(chunk.whole.size());
    return chunk;
}

struct ApngFrame {
    enum Disposal : std::uint8_t { keep, clear, restore };

    Rect rect;
    std::string_view size;  ///< As a PNG's header has it.
    double milliseconds = 0;
    Disposal disposal = keep;
    bool blends = false;
    std::vector<std::string_view> data;
};

ApngFrame read_frame_control(std::string_view data, Size canvas) {
    const auto side = [&](std::size_t start) {
        return static_cast<int>(std::min<std::uint32_t>(number_at(data, start), limits::image_side + 1));
    };
    const Rect rect{side(12), side(16), side(4), side(8)};
    if (rect.empty() || rect.right() > canvas.w || rect.bottom() > canvas.h) throw Error("it lies outside the image");
    const std::uint32_t per_second = number_at(data, 22, 2);
    const std::uint32_t disposal = number_at(data, 24, 1);
    const std::uint32_t blend = number_at(data, 25, 1);
    if (disposal > ApngFrame::restore || blend > 1) throw Error("it is damaged");
    return {rect, data.substr(4, 8), 1000.0 * number_at(data, 20, 2) / (per_second == 0 ? 100 : per_second),
            static_cast<ApngFrame::Disposal>(disposal), blend == 1};
}

struct Apng {
    Size size;
    std::string_view header;
    std::string_view palette;
    std::string_view transparency;
    std::vector<ApngFrame> frames;
    int plays = 0;

    /// No reader of ours looks at the checksums.
    Image decode(const ApngFrame& frame) const {
        std::string png{png_signature};
        png.append(header).replace(16, 8, frame.size).append(palette).append(transparency);
        for (const std::string_view data : frame.data) {
            for (const int shift : {24, 16, 8, 0}) png += static_cast<char>(data.size() >> shift);
            png.append("IDAT").append(data).append(4, '\0');
        }
        return decode_art(png.append(4, '\0').append("IEND").append(4, '\0'));
    }
};

template <class Work>
auto in_apng_frame(std::size_t index, const Work& work) {
    try {
        return work();
    } catch (const Error& error) {
        throw Error({}, "frame " + std::to_string(index + 1), error.reason());
    }
}

Apng parse_apng(std::string_view bytes) {
    Apng apng{probe_image(bytes)};
    std::string_view rest = bytes.substr(png_signature.size());
    const PngChunk header = take_chunk(rest);
    if (header.type != "IHDR" || header.data.size() != 13) throw Error("the image is damaged or cut off");
    apng.header = header.whole;
    std::size_t stated = 0;
    StatedPixels pixels;
    for (PngChunk chunk = take_chunk(rest); chunk.type != "IEND"; chunk = take_chunk(rest)) {
        if (chunk.type == "PLTE") apng.palette = chunk.whole;
        if (chunk.type == "tRNS") apng.transparency = chunk.whole;
        if (chunk.type == "acTL") {
            stated = number_at(chunk.data, 0);
            apng.plays = static_cast<int>(std::min<std::uint32_t>(number_at(chunk.data, 4), limits::repeat));
        } else if (chunk.type == "fcTL") {
            limits::check_frames(apng.frames.size() + 1);
            pixels.add(area(apng.size));
            apng.frames.push_back(
                in_apng_frame(apng.frames.size(), [&] { return read_frame_control(chunk.data, apng.size); }));
        } else if (chunk.type == "IDAT" && !apng.frames.empty()) {
            // Before any frame, it is a picture for viewers that cannot animate.
            apng.frames.back().data.push_back(chunk.data);
        } else if (chunk.type == "fdAT" && !apng.frames.empty() && chunk.data.size() >= 4) {
            apng.frames.back().data.push_back(chunk.data.substr(4));
        }
    }
    if (apng.frames.size() != stated)
        throw Error("it states " + std::to_string(stated) + " frames but holds " + std::to_string(apng.frames.size()) +
                    ", so it is damaged");
    return apng;
}

Pixel pixel_over(Pixel top, Pixel bottom) {
    const int share = channel(top, 3) * 255;
    const int through = channel(bottom, 3) * (255 - channel(top, 3));
    if (share == 0 || through == 0) return share == 0 ? bottom : top;
    const int both = share + through;
    const auto mixed = [&](int index) {
        return (channel(top, index) * share + channel(bottom, index) * through + both / 2) / both;
    };
    return rgba(mixed(0), mixed(1), mixed(2), (both + 127) / 255);
}

}  // namespace

bool is_animated_png(std::string_view bytes) {
    if (!bytes.starts_with(png_signature)) return false;
    const auto animated = attempt([rest = bytes.substr(png_signature.size())] {
        std::uint32_t frames = 0;
        bool first_is_a_frame = false;
        for (std::string_view left = rest; left.size() >= 8 && left.substr(4, 4) != "IDAT";) {
            const PngChunk chunk = take_chunk(left);
            if (chunk.type == "acTL") frames = number_at(chunk.data, 0);
            first_is_a_frame = first_is_a_frame || chunk.type == "fcTL";
        }
        return frames > (first_is_a_frame ? 1U : 0U);
    });
    return animated && *animated;
}

int decode_apng(std::string_view bytes, const ShowFrame& show) {
    const Apng apng = parse_apng(bytes);
    Image canvas{apng.size};
    for (std::size_t i = 0; i < apng.frames.size(); ++i) {
        const ApngFrame& frame = apng.frames[i];
        const Image image = in_apng_frame(i, [&] { return apng.decode(frame); });
        std::optional<Image> before;
        if (frame.disposal == ApngFrame::restore) before = copy_of(canvas);
        if (!frame.blends) clear_pixels(canvas, frame.rect);
        for (int y = 0; y < frame.rect.h; ++y) {
            Pixel* row = canvas.row(frame.rect.y + y) + frame.rect.x;
            std::transform(image.row(y), image.row(y + 1), row, row, pixel_over);
        }
        if (!show(canvas, frame.milliseconds)) break;
        if (before) canvas = std::move(*before);
        if (frame.disposal == ApngFrame::clear) clear_pixels(canvas, frame.rect);
    }
    return apng.plays;
}

}  // namespace flipsheet::core

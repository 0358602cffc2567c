#include "runtime/base/decode.hpp"

#include "runtime/base/files.hpp"
#include "runtime/base/jpeg_tables.hpp"
#include "runtime/base/limits.hpp"
#include "runtime/base/orientation.hpp"

#include <flipsheet/error.hpp>

#include <algorithm>
#include <cstdlib>
#include <cstring>

namespace {

/// stb_image enlarges its buffer for as long as a PNG's data inflates, whatever size the image claims.
struct Growth {
    std::size_t limit = 0;
    bool refused = false;

    void* resize(void* memory, std::size_t size) {
        refused = size > limit;
        return refused ? nullptr : std::realloc(memory, size);
    }
};
thread_local Growth growth;

/// stb_image copies the no bytes of an empty PNG chunk to a null pointer, which `memcpy` does not allow.
[[maybe_unused]] void copy_if_any(void* to, const void* from, std::size_t count) {
    if (count > 0) std::memcpy(to, from, count);
}

}  // namespace

// A private copy, so that a game's own cannot clash with it. Its GIF reader is unsafe and stays out.
#ifndef __clang_analyzer__
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#endif
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_BMP
#define STBI_ONLY_TGA
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_MALLOC std::malloc
#define STBI_REALLOC growth.resize
#define STBI_FREE std::free
#pragma push_macro("memcpy")
#undef memcpy
#define memcpy copy_if_any  // NOLINT(readability-identifier-naming): the name that stb calls.
#include <stb_image.h>
#pragma pop_macro("memcpy")

#define XXH_INLINE_ALL
#include <xxhash.h>

#ifdef FLIPSHEET_RUNTIME_WEBP
#include <webp/decode.h>
#endif

namespace flipsheet {
namespace {

/// Feeds stb_image, which would otherwise pad a cut-off file with zeros and call it whole.
struct Stream {
    std::string_view rest;
    const char* buffer = nullptr;  ///< stb_image's read-ahead buffer, which it may fill only in part.
    bool cut_off = false;

    static int read(void* user, char* into, int wanted) {
        auto& stream = *static_cast<Stream*>(user);
        if (!stream.buffer) stream.buffer = into;
        const auto count = static_cast<int>(stream.rest.copy(into, static_cast<std::size_t>(wanted)));
        stream.rest.remove_prefix(static_cast<std::size_t>(count));
        if (count < (into == stream.buffer ? 1 : wanted)) stream.cut_off = true;
        return count;
    }
    static void skip(void* user, int count) {
        auto& rest = static_cast<Stream*>(user)->rest;
        rest.remove_prefix(std::min(rest.size(), static_cast<std::size_t>(count)));
    }
    static int at_end(void* user) { return static_cast<Stream*>(user)->rest.empty() ? 1 : 0; }
};

std::int64_t big_endian(std::string_view bytes) {
    std::int64_t value = 0;
    for (const char byte : bytes) value = value << 8 | static_cast<unsigned char>(byte);
    return value;
}

#ifdef FLIPSHEET_RUNTIME_WEBP
Size probe_webp_page(std::string_view bytes) {
    WebPBitstreamFeatures features{};
    if (WebPGetFeatures(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size(), &features) != VP8_STATUS_OK)
        throw Error("the WebP image is damaged or cut off");
    if (features.has_animation) throw Error("this WebP is an animation; save it as a still image");
    limits::check_image(features.width, features.height);
    return {features.width, features.height};
}

Pixels decode_webp_page(std::string_view bytes) {
    Pixels pixels{probe_webp_page(bytes), {}};
    const std::size_t count = std::size_t{4} * pixels.size.w * pixels.size.h;
    pixels.data.reset(static_cast<std::uint32_t*>(std::malloc(count)));
    if (!pixels.data) throw Error("there is not enough memory for the image");
    if (!WebPDecodeRGBAInto(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size(),
                            reinterpret_cast<std::uint8_t*>(pixels.data.get()), count, 4 * pixels.size.w))
        throw Error("the WebP image is damaged or cut off");
    return pixels;
}
#else
Size probe_webp_page(std::string_view /*bytes*/) {
    throw Error(
        "this is a WebP, and the runtime was built without libwebp; save it as a PNG, or build with "
        "FLIPSHEET_RUNTIME_WEBP on");
}

Pixels decode_webp_page(std::string_view bytes) { return {probe_webp_page(bytes), {}}; }
#endif

/// Names the cause where a file is sound, but of a kind that stb_image does not read.
void refuse_other_kinds(std::string_view bytes) {
    using namespace std::string_view_literals;
    refuse_lfs_pointer(bytes);
    const auto has = [&](std::size_t at, std::string_view mark) {
        return bytes.size() >= at && bytes.substr(at).starts_with(mark);
    };
    // The oldest BMP header, of 12 bytes, has no field for compression.
    if (has(0, "BM") && !has(14, "\x0C") && (has(30, "\1\0\0\0"sv) || has(30, "\2\0\0\0"sv)))
        throw Error("this is a BMP with run-length (RLE) compression, which is not read; save it as a PNG");
    const auto refuse = [](const std::string& kind) {
        throw Error("this is not a PNG, JPEG, BMP or TGA image, but " + kind + "; save it as a PNG");
    };
    if (has(0, "II*\0"sv) || has(0, "MM\0*"sv)) refuse("a TIFF");
    if (has(4, "ftyp")) refuse("an AVIF or a HEIF");
    if (has(0, "8BPS")) refuse("a Photoshop file, which only the editor and the command line read");
    if (has(0, "GIF8")) refuse("a GIF, which only the editor and the command line read");
}

}  // namespace

bool is_webp(std::string_view bytes) {
    return bytes.size() >= 12 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WEBP";
}

Size probe_image(std::string_view bytes) {
    if (bytes.empty()) throw Error("the file is empty");
    if (is_webp(bytes)) return probe_webp_page(bytes);
    refuse_other_kinds(bytes);
    check_jpeg_tables(bytes);
    const bool png = bytes.starts_with("\x89PNG");
    // stb_image refuses a vast PNG without saying its size.
    if (png && bytes.size() >= 24 && bytes.substr(12, 4) == "IHDR")
        limits::check_image(big_endian(bytes.substr(16, 4)), big_endian(bytes.substr(20, 4)));
    Size size;
    if (!stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()), &size.w,
                               &size.h, nullptr))
        throw Error(png ? "the image is damaged or cut off"
                        : "this is not a PNG, JPEG, BMP or TGA image, or its header is damaged");
    const std::int64_t height = std::abs(std::int64_t{size.h});  // A top-down BMP's is negative.
    limits::check_image(size.w, height);
    size.h = static_cast<int>(height);
    return orientation_of(bytes).transpose ? Size{size.h, size.w} : size;
}

Pixels decode_image(std::string_view bytes) {
    if (is_webp(bytes)) return decode_webp_page(bytes);
    Pixels pixels{probe_image(bytes), {}};
    // Twice what the file and its 16-bit rows take, since buffers double.
    growth = {2 * (bytes.size() + 16 * static_cast<std::size_t>(pixels.size.w) * pixels.size.h) + (1 << 20)};
    Stream stream{bytes};
    const stbi_io_callbacks callbacks{Stream::read, Stream::skip, Stream::at_end};
    pixels.data.reset(reinterpret_cast<std::uint32_t*>(
        stbi_load_from_callbacks(&callbacks, &stream, &pixels.size.w, &pixels.size.h, nullptr, 4)));
    if (growth.refused) throw Error("the image is damaged: it holds more pixels than its size allows");
    if (stream.cut_off) throw Error("the image is cut off");
    if (!pixels.data) {
        const std::string reason = stbi_failure_reason() ? stbi_failure_reason() : "";
        throw Error(reason == "outofmem" ? "there is not enough memory for the image"
                                         : "the image is damaged (" + reason + ")");
    }
    return oriented(std::move(pixels), orientation_of(bytes));
}

std::uint64_t hash_bytes(const void* bytes, std::size_t count) { return XXH3_64bits(bytes, count); }

std::uint64_t hash_pixels(const Pixels& pixels) {
    return hash_bytes(pixels.data.get(), std::size_t{4} * static_cast<std::size_t>(pixels.size.w) *
                                             static_cast<std::size_t>(pixels.size.h));
}

}  // namespace flipsheet

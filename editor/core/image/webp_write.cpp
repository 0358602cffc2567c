#include "core/image/webp_write.hpp"

#include <webp/encode.h>

namespace flipsheet::core {
namespace {

void append_low_first(std::string& out, std::size_t value, int count) {
    for (int i = 0; i < count; ++i) out += static_cast<char>(value >> 8 * i);
}

std::string simple_webp(const Image& image, int level, const Progress& progress) {
    WebPConfig config;
    WebPPicture picture;
    if (!WebPConfigInit(&config) || !WebPConfigLosslessPreset(&config, level) || !WebPPictureInit(&picture))
        throw Error("this libwebp is not the one that Flipsheet was built with");
    const std::unique_ptr<WebPPicture, decltype(&WebPPictureFree)> free_picture{&picture, WebPPictureFree};
    WebPMemoryWriter writer;
    WebPMemoryWriterInit(&writer);
    const std::unique_ptr<WebPMemoryWriter, decltype(&WebPMemoryWriterClear)> free_file{&writer, WebPMemoryWriterClear};
    config.exact = 1;
    picture.use_argb = 1;
    picture.width = image.width();
    picture.height = image.height();
    picture.writer = WebPMemoryWrite;
    picture.custom_ptr = &writer;
    picture.user_data = const_cast<Progress*>(&progress);
    picture.progress_hook = [](int percent, const WebPPicture* of) {
        const Progress& tell = *static_cast<const Progress*>(of->user_data);
        return !tell || tell(percent / 100.0) ? 1 : 0;
    };
    if (WebPPictureImportRGBA(&picture, reinterpret_cast<const std::uint8_t*>(image.row(0)), 4 * image.width()) &&
        WebPEncode(&config, &picture))
        return {reinterpret_cast<const char*>(writer.mem), writer.size};
    if (picture.error_code == VP8_ENC_ERROR_USER_ABORT) throw Cancelled();
    throw Error("a page could not be compressed as WebP; make the pages smaller, or write PNG");
}

}  // namespace

std::string encode_webp_page(const Image& image, Effort effort, const Progress& progress) {
    constexpr int normal_level = 2;
    constexpr int best_level = 6;
    const std::size_t stages = effort == Effort::best ? 2 : 1;
    std::string simple = simple_webp(image, effort == Effort::fast ? 0 : normal_level, part_of(progress, 0, stages));
    if (effort == Effort::best)
        if (std::string other = simple_webp(image, best_level, part_of(progress, 1, 2)); other.size() < simple.size())
            simple = std::move(other);

    // Only the extended form, which starts with a VP8X chunk, may have a chunk of ours.
    constexpr std::size_t riff_header = 12;
    constexpr std::size_t extended_header = 18;
    constexpr std::size_t has_alpha = 0x10;
    std::string file = "RIFF";
    append_low_first(file, simple.size() - 8 + extended_header + webp_page_mark.size(), 4);
    file += "WEBPVP8X";
    append_low_first(file, extended_header - 8, 4);
    append_low_first(file, has_alpha, 4);
    for (const int side : {image.width(), image.height()})
        append_low_first(file, static_cast<std::size_t>(side - 1), 3);
    file.append(simple, riff_header).append(webp_page_mark);
    return file;
}

}  // namespace flipsheet::core

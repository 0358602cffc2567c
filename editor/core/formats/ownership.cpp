#include "core/formats/ownership.hpp"

#include "core/base/names.hpp"
#include "core/image/png.hpp"
#include "core/image/webp_write.hpp"
#include "core/pack/page_format.hpp"

#include <fstream>

namespace flipsheet::core {
namespace {

bool is_marked_page(const fs::path& path) {
    const bool webp = extension_of(path) == ".webp";
    std::string part(webp ? webp_page_mark.size() : 100, '\0');
    std::ifstream file{path, std::ios::binary};
    if (webp) file.seekg(-std::ssize(part), std::ios::end);
    file.read(part.data(), std::ssize(part));
    return webp ? part == webp_page_mark : has_page_mark(part);
}

/// No palette for the whole file, then perhaps the looping block, then a frame that clears itself.
bool is_encoded_like_our_gifs(std::string_view bytes) {
    using namespace std::string_view_literals;
    constexpr auto loops = "\x21\xFF\x0BNETSCAPE2.0\3\1\0\0\0"sv;
    constexpr std::size_t flags_at = 10;
    constexpr std::size_t header_size = 13;
    if (!bytes.starts_with("GIF89a") || bytes.size() < header_size || (bytes[flags_at] & 0x80) != 0) return false;
    bytes.remove_prefix(header_size);
    if (bytes.starts_with(loops)) bytes.remove_prefix(loops.size());
    return bytes.starts_with("\x21\xF9\x04\x08") || bytes.starts_with("\x21\xF9\x04\x09");
}

bool is_encoded_like_our_pngs(std::string_view bytes) {
    const auto again = attempt([&] { return encode_png(decode_raw(bytes)); });
    return again && *again == bytes;
}

}  // namespace

fs::path page_path(const fs::path& atlas, std::size_t page, PageFormat format) {
    const std::string extension{page_format_names[static_cast<std::size_t>(format)]};
    return fs::path{atlas}.replace_extension(".page" + std::to_string(page) + '.' + extension);
}

bool is_page_name(const fs::path& path) {
    const std::string number = extension_of(path.stem());
    return number.starts_with(".page") && is_digits(number.substr(5)) &&
           (extension_of(path) == ".png" || extension_of(path) == ".webp");
}

bool is_our_page(const fs::path& path) {
    // An optimiser may have taken the mark off.
    return is_page_name(path) &&
           (is_marked_page(path) || is_our_atlas(fs::path{path}.replace_extension().replace_extension(".json")));
}

bool is_our_atlas(const fs::path& path) {
    const auto text = attempt([&] { return read_text_file(path); });
    if (!text) return false;
    const auto has = [&](std::string_view part) { return text->find(part) != std::string::npos; };
    if (has("\"page_hashes\"") && has("\"flipsheet\"")) return true;
    // Not every format has a place for a mark, but each names its first page.
    const PageFormat format = has(".page0.webp") ? PageFormat::webp : PageFormat::png;
    return (format == PageFormat::webp || has(".page0.png")) && !text->starts_with('{') &&
           is_marked_page(page_path(path, 0, format));
}

bool replaces_foreign_picture(const OutputFile& picture) {
    const auto held = attempt([&] { return read_binary_file(picture.path); });
    return held && !held->empty() && *held != picture.bytes && !is_encoded_like_our_gifs(*held) &&
           !is_encoded_like_our_pngs(*held);
}

}  // namespace flipsheet::core

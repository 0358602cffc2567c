#include "objects.hpp"

#include "runtime/base/files.hpp"

namespace flipsheet::c {
namespace {

flipsheet_atlas* hand_over(std::optional<PixelSheet> sheet, std::optional<Atlas> without_pixels = {}) {
    const auto atlas = std::make_shared<flipsheet_atlas>();
    atlas->sheet = std::move(sheet);
    atlas->without_pixels = std::move(without_pixels);
    atlas->self = atlas;
    return atlas.get();
}

std::string copy_of(const flipsheet_bytes& file) {
    return file.data ? std::string{static_cast<const char*>(file.data), file.size} : std::string{};
}

flipsheet_atlas* load_files(const char* path, ReadFile read) {
    if (!path) throw Error("the atlas's path is NULL");
    flipsheet_atlas* atlas = hand_over(PixelSheet{from_utf8(path), std::move(read)});
    atlas->from_memory = false;
    return atlas;
}

flipsheet_atlas* load_bytes(std::string_view json, std::span<const flipsheet_bytes> images) {
    const Atlas atlas = Atlas::parse(json);
    if (images.empty()) return hand_over({}, atlas);
    if (images.size() != atlas.pages().size())
        throw Error("give one image for each page: the atlas has " + std::to_string(atlas.pages().size()) + ", and " +
                    std::to_string(images.size()) + " came with it");
    // The sheet is never reloaded, so it reads only while the bytes are there.
    const std::filesystem::path name = "(memory)";
    const auto read = [&](const std::filesystem::path& wanted) -> std::optional<std::string> {
        if (wanted == name) return std::string{json};
        for (std::size_t page = 0; page < images.size(); ++page)
            if (wanted == beside(name, atlas.pages()[page].image)) return copy_of(images[page]);
        return {};
    };
    return hand_over(PixelSheet{name, read});
}

bool after_reload(flipsheet_atlas& atlas, bool reloaded, flipsheet_error* error) noexcept {
    if (reloaded) atlas.pixels.clear();
    const std::optional<Error>& fault = atlas.sheet->reload_error();
    report(error, fault ? fault->what() : "");
    return reloaded;
}

}  // namespace

void report(flipsheet_error* error, std::string_view message) noexcept {
    if (!error) return;
    std::size_t size = std::min(message.size(), sizeof error->message - 1);
    // Never in the middle of a character.
    while (size > 0 && size < message.size() && (static_cast<unsigned char>(message[size]) & 0xC0) == 0x80) --size;
    error->message[message.copy(error->message, size)] = '\0';
}

}  // namespace flipsheet::c

flipsheet_atlas* flipsheet_atlas_load(const char* path, flipsheet_error* error_or_null) {
    return flipsheet::c::or_null(error_or_null, [&] { return flipsheet::c::load_files(path, {}); });
}

flipsheet_atlas* flipsheet_atlas_load_with(const char* path, flipsheet_read read, void* user,
                                           flipsheet_error* error_or_null) {
    return flipsheet::c::or_null(error_or_null, [&] {
        if (!read) throw flipsheet::Error("the reader is NULL");
        return flipsheet::c::load_files(path, [read, user](const std::filesystem::path& wanted) {
            flipsheet_bytes file{};
            const bool found = read(flipsheet::to_utf8(wanted).c_str(), &file, user);
            return found ? std::optional{flipsheet::c::copy_of(file)} : std::nullopt;
        });
    });
}

flipsheet_atlas* flipsheet_atlas_load_memory(const char* json, size_t size, const flipsheet_bytes* images,
                                             size_t image_count, flipsheet_error* error_or_null) {
    return flipsheet::c::or_null(error_or_null, [&] {
        if (!json) throw flipsheet::Error("the atlas's text is NULL");
        if (!images && image_count > 0) throw flipsheet::Error("the list of images is NULL");
        // The size of a C string's array counts its terminator.
        if (size > 0 && json[size - 1] == '\0') --size;
        return flipsheet::c::load_bytes({json, size}, {images, image_count});
    });
}

void flipsheet_atlas_destroy(flipsheet_atlas* atlas) {
    if (atlas) std::exchange(atlas->self, nullptr).reset();
}

bool flipsheet_atlas_reload_if_changed(flipsheet_atlas* atlas, flipsheet_error* error_or_null) {
    flipsheet::c::report(error_or_null, atlas ? "" : "the atlas is NULL");
    return atlas && !atlas->from_memory &&
           flipsheet::c::after_reload(*atlas, atlas->sheet->reload_if_changed(), error_or_null);
}

bool flipsheet_atlas_reload(flipsheet_atlas* atlas, flipsheet_error* error_or_null) {
    if (atlas && !atlas->from_memory) return flipsheet::c::after_reload(*atlas, atlas->sheet->reload(), error_or_null);
    flipsheet::c::report(error_or_null, atlas ? "an atlas from memory has no files to reload" : "the atlas is NULL");
    return false;
}

int flipsheet_atlas_clip_count(const flipsheet_atlas* atlas) {
    return atlas ? static_cast<int>(atlas->atlas().clips().size()) : 0;
}

const char* flipsheet_atlas_clip_name(const flipsheet_atlas* atlas, int clip) {
    const flipsheet::Clip* found = atlas ? flipsheet::c::item(atlas->atlas().clips(), clip) : nullptr;
    return found ? found->name.c_str() : nullptr;
}

int flipsheet_atlas_frame_count(const flipsheet_atlas* atlas) {
    return atlas ? static_cast<int>(atlas->atlas().frames().size()) : 0;
}

const char* flipsheet_atlas_frame_name(const flipsheet_atlas* atlas, int frame) {
    const flipsheet::Frame* found = atlas ? flipsheet::c::item(atlas->atlas().frames(), frame) : nullptr;
    return found ? found->name.c_str() : nullptr;
}

int flipsheet_atlas_find_frame(const flipsheet_atlas* atlas, const char* name) {
    const auto index = atlas && name ? atlas->atlas().frame_index(name) : std::nullopt;
    return index ? static_cast<int>(*index) : -1;
}

int flipsheet_atlas_page_count(const flipsheet_atlas* atlas) {
    return atlas ? static_cast<int>(atlas->atlas().pages().size()) : 0;
}

bool flipsheet_atlas_page(const flipsheet_atlas* atlas, int index, flipsheet_page* page) {
    const flipsheet::Page* found = atlas && page ? flipsheet::c::item(atlas->atlas().pages(), index) : nullptr;
    if (!found) return false;
    // The image's own size, which other tools' atlases may leave out.
    const flipsheet::Size size = atlas->sheet ? atlas->sheet->pages()[index].size : found->size;
    *page = {size.w, size.h, found->image.c_str()};
    return true;
}

const uint8_t* flipsheet_atlas_pixels(flipsheet_atlas* atlas, int page, int kind) {
    const auto* art = atlas && atlas->sheet ? flipsheet::c::item(atlas->sheet->pages(), page) : nullptr;
    if (!art || kind < 0 || kind >= FLIPSHEET_PIXELS_KINDS) return nullptr;
    if (kind == FLIPSHEET_PIXELS_ART) return art->rgba.get();
    return flipsheet::c::or_null(nullptr, [&] {
        atlas->pixels.resize(atlas->sheet->pages().size());
        flipsheet::PageImage& image = atlas->pixels[page][kind];
        if (!image.rgba)
            image = kind == FLIPSHEET_PIXELS_EXACT ? atlas->sheet->exact_page(page) : flipsheet::silhouette_of(*art);
        return image.rgba.get();
    });
}

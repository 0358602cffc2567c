#include "core/image/animation.hpp"

#include "runtime/base/files.hpp"
#include "runtime/base/limits.hpp"

#include <gif_lib.h>

#include <algorithm>

namespace flipsheet::core {
namespace {

int take_bytes(GifFileType* file, GifByteType* into, int count) {
    auto& rest = *static_cast<std::string_view*>(file->UserData);
    const std::size_t taken = rest.copy(reinterpret_cast<char*>(into), static_cast<std::size_t>(count));
    rest.remove_prefix(taken);
    return static_cast<int>(taken);
}

/// Goes through a GIF's frames once.
class GifStream {
public:
    explicit GifStream(std::string_view bytes) : rest_(bytes) {
        file_.reset(DGifOpen(&rest_, take_bytes, nullptr));
        if (!file_) throw Error({}, "header", "it is cut off or damaged");
    }
    GifStream(const GifStream&) = delete;
    GifStream& operator=(const GifStream&) = delete;

    /// False after the last. Each frame must be drawn or skipped.
    bool next() {
        control_ = {DISPOSAL_UNSPECIFIED, false, 0, NO_TRANSPARENT_COLOR};
        ++number_;
        // Some writers leave out the trailer, or put zeros in its place, and browsers do not mind.
        if (number_ > 1 && rest_.find_first_not_of('\0') == std::string_view::npos) return false;
        GifRecordType type = UNDEFINED_RECORD_TYPE;
        for (check(DGifGetRecordType(file_.get(), &type)); type == EXTENSION_RECORD_TYPE;
             check(DGifGetRecordType(file_.get(), &type))) {
            if (read_extension() == COMMENT_EXT_FUNC_CODE && number_ > 1 && rest_.empty()) return false;
        }
        if (type != IMAGE_DESC_RECORD_TYPE) return false;
        check(DGifGetImageDesc(file_.get()));
        return true;
    }

    void skip() {
        int size = 0;
        GifByteType* block = nullptr;
        check(DGifGetCode(file_.get(), &size, &block));
        while (block) check(DGifGetCodeNext(file_.get(), &block));
    }

    void draw(Image& canvas) {
        if (rect().empty()) return skip();
        const ColorMapObject* map = file_->Image.ColorMap ? file_->Image.ColorMap : file_->SColorMap;
        if (!map) refuse("it has no palette");
        const Rect seen = intersection(rect(), canvas.bounds());
        std::vector<GifPixelType> line(static_cast<std::size_t>(rect().w));
        const auto draw_rows = [&](int first, int stride) {
            for (int y = rect().y + first; y < rect().bottom(); y += stride) {
                check(DGifGetLine(file_.get(), line.data(), rect().w));
                for (int x = 0; x < seen.w && y < seen.bottom(); ++x) {
                    const int index = line[static_cast<std::size_t>(x)];
                    if (index == control_.TransparentColor) continue;
                    const GifColorType colour = index < map->ColorCount ? map->Colors[index] : GifColorType{};
                    canvas.row(y)[seen.x + x] = rgba(colour.Red, colour.Green, colour.Blue);
                }
            }
        };
        if (!file_->Image.Interlace) return draw_rows(0, 1);
        for (const auto& [first, stride] : {std::pair{0, 8}, {4, 8}, {2, 4}, {1, 2}}) draw_rows(first, stride);
    }

    Size screen() const { return {file_->SWidth, file_->SHeight}; }
    Rect rect() const { return {file_->Image.Left, file_->Image.Top, file_->Image.Width, file_->Image.Height}; }
    const GraphicsControlBlock& control() const { return control_; }
    /// How often the whole file plays; 0 is endless. Known once the frames have been gone through.
    int plays() const { return plays_; }

private:
    /// Returns its kind.
    int read_extension() {
        int code = 0;
        GifByteType* block = nullptr;
        check(DGifGetExtension(file_.get(), &code, &block));
        if (!block) return code;
        if (code == GRAPHICS_EXT_FUNC_CODE) check(DGifExtensionToGCB(block[0], block + 1, &control_));
        const std::string name(block + 1, block + 1 + block[0]);
        const bool looping = code == APPLICATION_EXT_FUNC_CODE && (name == "NETSCAPE2.0" || name == "ANIMEXTS1.0");
        for (check(DGifGetExtensionNext(file_.get(), &block)); block;
             check(DGifGetExtensionNext(file_.get(), &block))) {
            if (!looping || block[0] < 3 || block[1] != 1) continue;
            const int repeats = block[2] | block[3] << 8;
            plays_ = repeats == 0 ? 0 : repeats + 1;
        }
        return code;
    }

    [[noreturn]] void refuse(const char* why) const { throw Error({}, "frame " + std::to_string(number_), why); }
    void check(int status) const {
        if (status != GIF_OK) refuse(rest_.empty() ? "the file is cut off" : "it is damaged");
    }

    std::string_view rest_;
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> file_{nullptr,
                                                               [](GifFileType* file) { DGifCloseFile(file, nullptr); }};
    GraphicsControlBlock control_{};
    int number_ = 0;
    int plays_ = 1;
};

}  // namespace

bool is_gif(std::string_view bytes) { return bytes.starts_with("GIF8"); }

Size probe_gif(std::string_view bytes) {
    GifStream gif{bytes};
    Size size = gif.screen();
    StatedPixels pixels;
    std::size_t count = 0;
    while (gif.next()) {
        // As in browsers, the screen grows to hold the first frame.
        if (count == 0) size = {std::max(size.w, gif.rect().right()), std::max(size.h, gif.rect().bottom())};
        limits::check_image(size.w, size.h);
        limits::check_frames(++count);
        pixels.add(std::max(area(size), area(gif.rect())));
        gif.skip();
    }
    if (count == 0) throw Error("it holds no frames");
    return size;
}

bool is_animated_gif(std::string_view bytes) {
    if (!is_gif(bytes)) return false;
    const auto has_second_frame = attempt([&] {
        GifStream gif{bytes};
        if (!gif.next()) return false;
        gif.skip();
        return gif.next();
    });
    return has_second_frame && *has_second_frame;
}

int decode_gif(std::string_view bytes, const ShowFrame& show) {
    Image canvas{probe_gif(bytes)};
    GifStream gif{bytes};
    while (gif.next()) {
        std::optional<Image> before;
        if (gif.control().DisposalMode == DISPOSE_PREVIOUS) before = copy_of(canvas);
        gif.draw(canvas);
        if (!show(canvas, 10.0 * gif.control().DelayTime)) break;
        if (before) canvas = std::move(*before);
        if (gif.control().DisposalMode == DISPOSE_BACKGROUND) clear_pixels(canvas, gif.rect());
    }
    return gif.plays();
}

}  // namespace flipsheet::core

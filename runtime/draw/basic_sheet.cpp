#include "page_pixels.hpp"

#include "runtime/atlas/atlas_json.hpp"
#include "runtime/base/files.hpp"
#include "runtime/base/guarded_reader.hpp"
#include "runtime/base/text.hpp"

namespace flipsheet {
namespace {

constexpr std::chrono::milliseconds time_between_looks{100};

float reach_of(const Atlas& atlas) {
    float picture = 0;
    for (const Frame& frame : atlas.frames()) {
        const RectF kept = picture_rect(frame);
        const float x = std::max(frame.pivot.x - kept.x, kept.right() - frame.pivot.x);
        const float y = std::max(frame.pivot.y - kept.y, kept.bottom() - frame.pivot.y);
        if (!kept.empty()) picture = std::max(picture, std::hypot(x, y));
    }
    float offset = 0;
    for (const Clip& clip : atlas.clips())
        for (const Step& step : clip.steps) offset = std::max(offset, std::hypot(step.offset.x, step.offset.y));
    return picture + offset;
}

PageImage decode_page(const Atlas& atlas, std::size_t page, std::string_view file, bool check_hash) {
    Pixels pixels = decode_image(file);
    if (const auto hash = atlas.pages()[page].hash; check_hash && hash && *hash != hash_pixels(pixels))
        throw Error("its pixels are not those that the atlas was exported with");
    for (const Frame& frame : atlas.frames())
        for_each_stored(frame, [&](std::size_t on, const Rect& stored) {
            if (on == page && !lies_within(stored, pixels.size))
                throw Error({}, "frame " + in_quotes(frame.name), "its rectangle lies outside the image");
        });
    if (atlas.pages()[page].premultiplied) detail::divide_by_alpha(pixels);
    detail::bleed_frames(pixels, atlas.frames(), page);
    return detail::to_page_image(std::move(pixels));
}

}  // namespace

BasicSheet::BasicSheet(const std::filesystem::path& path, ReadFile read)
    : path_(path), read_(std::move(read)), stamp_(file_stamp(path)), atlas_(Atlas::load(path, read_)) {}

void BasicSheet::load_pages() {
    for (const Page& page : atlas_.pages()) stamp_ += file_stamp(beside(path_, page.image));
    adopt(atlas_, false);
    read_ = guarded(std::move(read_));  // From here on only reloads use it.
}

BasicSheet::Extent BasicSheet::extent_of(const Atlas& atlas) {
    Extent extent{reach_of(atlas), {}, 1};
    for (const Frame& frame : atlas.frames()) {
        if (frame.pieces.empty()) continue;
        extent.diced = {std::max(extent.diced.w, frame.rect.w), std::max(extent.diced.h, frame.rect.h)};
        extent.most_quads = std::max(extent.most_quads, frame.pieces.size());
    }
    extent.most_quads *= atlas.slots().size() + 1;
    return extent;
}

void BasicSheet::adopt(const Atlas& atlas, bool check_hashes) {
    // Watched even if they are refused, since the old atlas may not have had them.
    watched_pages_.clear();
    for (const Page& page : atlas.pages()) watched_pages_.push_back(beside(path_, page.image));
    std::vector<std::string> files;
    files.reserve(watched_pages_.size());
    for (const std::filesystem::path& page : watched_pages_) files.push_back(read_binary_file(page, read_));
    std::size_t latest = 0;
    const Extent before = std::exchange(extent_, extent_of(atlas));
    try {
        use_pages(files.size(), [&](std::size_t page) {
            latest = page;
            return decode_page(atlas, page, files[page], check_hashes);
        });
    } catch (const Error& error) {
        extent_ = before;
        throw Error(files.empty() ? path_ : watched_pages_[latest], error.place(), error.reason());
    } catch (...) {
        extent_ = before;
        throw;
    }
    page_files_ = std::move(files);
    atlas_ = atlas;
}

void BasicSheet::decode_pages_again() {
    use_pages(page_files_.size(),
              [&](std::size_t page) { return decode_page(atlas_, page, page_files_[page], false); });
}

PageImage BasicSheet::exact_page(std::size_t page) const {
    if (page >= page_files_.size()) throw Error(path_, "the atlas has no page " + std::to_string(page));
    Pixels pixels = decode_image(page_files_[page]);
    if (atlas_.pages()[page].premultiplied) detail::divide_by_alpha(pixels);
    return detail::to_page_image(std::move(pixels));
}

std::uint64_t BasicSheet::stamp_now() const noexcept {
    std::uint64_t stamp = file_stamp(path_);
    for (const std::filesystem::path& page : watched_pages_) stamp += file_stamp(page);
    return stamp;
}

bool BasicSheet::reload_if_changed() noexcept {
    const auto now = std::chrono::steady_clock::now();
    if (now < next_look_) return false;
    next_look_ = now + time_between_looks;
    const std::uint64_t stamp = stamp_now();
    if (stamp == stamp_ || is_held(path_) || std::any_of(watched_pages_.begin(), watched_pages_.end(), is_held))
        return false;
    stamp_ = stamp;
    return reload();
}

bool BasicSheet::reload() noexcept {
    const auto loaded = attempt([&] {
        adopt(Atlas::load(path_, read_), true);
        return true;
    });
    reload_error_ = loaded ? std::nullopt : std::optional{loaded.error()};
    return static_cast<bool>(loaded);
}

BasicSheet::Shown BasicSheet::shown_by_name(const Player& player) const noexcept {
    const Clip* clip = atlas_.find_clip(player.clip());
    if (!clip) return {};
    const Step& step = clip->steps[std::min(player.step(), clip->steps.size() - 1)];
    return {&atlas_.frames()[step.frame], &step};
}

}  // namespace flipsheet

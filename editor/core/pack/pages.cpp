#include "core/pack/pages.hpp"

#include "core/base/names.hpp"
#include "core/base/parallel.hpp"
#include "core/image/png.hpp"
#include "core/pack/layout.hpp"

#include "runtime/base/text.hpp"

#include <algorithm>
#include <unordered_map>

namespace flipsheet::core {
namespace {

/// The part of a frame that goes on a page.
Rect kept_part(const Picture& picture, const PackOptions& options) {
    if (picture.blank()) return {0, 0, 1, 1};
    return options.trim ? picture.art : Rect{0, 0, picture.size.w, picture.size.h};
}

std::uint64_t look_of(const Picture& picture, const PackOptions& options) {
    const Rect kept = kept_part(picture, options);
    const std::array<std::int64_t, 5> facts{static_cast<std::int64_t>(picture.hash), picture.art.x - kept.x,
                                            picture.art.y - kept.y, kept.w, kept.h};
    return hash_bytes(facts.data(), sizeof facts);
}

std::uint64_t key_of(const PackInput& input, const PackOptions& options) {
    std::vector<std::uint64_t> facts;
    for (const int value :
         {options.padding, options.extrude, options.border, options.max_size, static_cast<int>(options.effort),
          int{input.counter_clockwise}, int{options.bleed}, int{options.rotate}, int{options.power_of_two}})
        facts.push_back(static_cast<std::uint64_t>(value));
    for (const Picture& picture : input.pictures) facts.push_back(look_of(picture, options));
    return hash_bytes(facts.data(), facts.size() * sizeof(std::uint64_t));
}

std::uint64_t key_of(const std::vector<std::vector<std::size_t>>& groups) {
    std::vector<std::uint64_t> facts;
    facts.reserve(groups.size());
    for (const auto& group : groups) facts.push_back(hash_bytes(group.data(), group.size() * sizeof(std::size_t)));
    return hash_bytes(facts.data(), facts.size() * sizeof(std::uint64_t));
}

/// Spreads the colour of the art outwards over the transparent pixels of `rect`, a ring at a time.
void bleed(Image& page, Rect rect) {
    std::vector<std::pair<int, int>> ring;
    std::vector<bool> reached(static_cast<std::size_t>(area(rect)));
    const auto mark = [&](int x, int y) {
        return reached[static_cast<std::size_t>((y - rect.y) * rect.w + x - rect.x)];
    };
    for (int y = rect.y; y < rect.bottom(); ++y) {
        for (int x = rect.x; x < rect.right(); ++x) {
            if (page.row(y)[x] == 0) continue;
            mark(x, y) = true;
            ring.emplace_back(x, y);
        }
    }
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const auto [x, y] = ring[i];
        for (const auto& [nx, ny] : {std::pair{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}}) {
            if (!rect.contains(nx, ny) || mark(nx, ny)) continue;
            mark(nx, ny) = true;
            page.row(ny)[nx] = page.row(y)[x] & ~opaque;
            ring.emplace_back(nx, ny);
        }
    }
}

void extrude(Image& page, Rect rect, int by) {
    if (by == 0) return;
    for (int y = rect.y; y < rect.bottom(); ++y) {
        Pixel* row = page.row(y);
        std::fill_n(row + rect.x - by, by, row[rect.x]);
        std::fill_n(row + rect.right(), by, row[rect.right() - 1]);
    }
    for (int i = 1; i <= by; ++i) {
        std::copy_n(page.row(rect.y) + rect.x - by, rect.w + 2 * by, page.row(rect.y - i) + rect.x - by);
        std::copy_n(page.row(rect.bottom() - 1) + rect.x - by, rect.w + 2 * by,
                    page.row(rect.bottom() - 1 + i) + rect.x - by);
    }
}

void paint_frame(Image& page, const Picture& picture, const Packed& place, const PackOptions& options,
                 bool counter_clockwise) {
    if (picture.blank()) return;
    const Rect kept = kept_part(picture, options);
    const int left = picture.art.x - kept.x;
    const int top = picture.art.y - kept.y;
    Rect rect = place.rect;
    if (place.rotated) {
        const Image art = turned(*picture.image, picture.place, counter_clockwise ? 3 : 1);
        copy_pixels(art, art.bounds(), page, rect.x + (counter_clockwise ? top : kept.h - top - picture.art.h),
                    rect.y + (counter_clockwise ? kept.w - left - picture.art.w : left));
        std::swap(rect.w, rect.h);
    } else {
        copy_pixels(*picture.image, picture.place, page, rect.x + left, rect.y + top);
    }
    if (options.bleed) bleed(page, rect);
    extrude(page, rect, options.extrude);
}

}  // namespace

Pages::Pages(const PackInput& input, const PackOptions& options, const Progress& progress)
    : key_(key_of(input, options)), groups_key_(key_of(input.groups)), effort_(options.effort) {
    std::vector<std::size_t> firsts;  // Of each different picture.
    std::vector<std::size_t> item_of;
    std::vector<Size> sizes;
    std::unordered_multimap<std::uint64_t, std::size_t> items;
    for (std::size_t i = 0; i < input.pictures.size(); ++i) {
        const Picture& picture = input.pictures[i];
        const std::uint64_t look = look_of(picture, options);
        const auto [begin, end] = items.equal_range(look);
        const auto twin = std::find_if(
            begin, end, [&](const auto& item) { return same_art(picture, input.pictures[firsts[item.second]]); });
        item_of.push_back(twin == end ? firsts.size() : twin->second);
        if (twin != end) {
            merged_ += picture.blank() ? 0 : 1;
            continue;
        }
        const Rect kept = kept_part(picture, options);
        const Size size{kept.w + 2 * options.extrude, kept.h + 2 * options.extrude};
        if (std::max(size.w, size.h) > longest_side(options))
            throw Error({}, "frame " + in_quotes(input.names[i]),
                        "it needs " + size_text({size.w + 2 * options.border, size.h + 2 * options.border}) +
                            " px, which is too large for a page of at most " +
                            std::to_string(longest_side(options) + 2 * options.border) + " px a side");
        items.emplace(look, firsts.size());
        firsts.push_back(i);
        sizes.push_back(size);
    }
    auto groups = input.groups;
    for (auto& group : groups)
        for (std::size_t& member : group) member = item_of[member];
    const Layout layout = lay_out(sizes, groups, options, progress);

    fullness_.resize(layout.pages.size());
    for (std::size_t i = 0; i < sizes.size(); ++i) {
        const Size page = layout.pages[layout.spots[i].page];
        const auto padded = [&](Size size) {
            return static_cast<double>(area(Size{size.w + options.padding, size.h + options.padding}));
        };
        fullness_[layout.spots[i].page] += padded(sizes[i]) / padded(page);
    }
    for (const std::size_t item : item_of) {
        const Spot& spot = layout.spots[item];
        const int by = options.extrude;
        places_.push_back(
            {spot.page, {spot.x + by, spot.y + by, sizes[item].w - 2 * by, sizes[item].h - 2 * by}, spot.rotated});
    }
    std::vector<Image> pages(layout.pages.begin(), layout.pages.end());
    parallel_for(firsts.size(), [&](std::size_t item) {
        const Packed& place = places_[firsts[item]];
        paint_frame(pages[place.page], input.pictures[firsts[item]], place, options, input.counter_clockwise);
    });
    for (Image& page : pages) {
        hashes_.push_back(page.hash());
        images_.push_back(share(std::move(page)));
    }
}

bool Pages::made_from(const PackInput& input, const PackOptions& options) const {
    return key_ == key_of(input, options) && (images_.size() < 2 || groups_key_ == key_of(input.groups));
}

const std::vector<std::string>& Pages::files(const Progress& progress) const {
    const std::scoped_lock lock{files_lock_};
    while (files_.size() < images_.size())
        files_.push_back(
            encode_png(*images_[files_.size()], {effort_, true, part_of(progress, files_.size(), images_.size())}));
    return files_;
}

}  // namespace flipsheet::core

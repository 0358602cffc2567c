#include "core/pack/pages.hpp"

#include "core/base/names.hpp"
#include "core/base/parallel.hpp"
#include "core/image/png.hpp"
#include "core/image/spill.hpp"
#include "core/image/webp_write.hpp"
#include "core/pack/dice.hpp"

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
          int{input.counter_clockwise}, int{options.bleed}, int{options.rotate}, int{options.power_of_two},
          int{options.dice}, int{options.premultiply}, static_cast<int>(options.image)})
        facts.push_back(static_cast<std::uint64_t>(value));
    for (const Picture& picture : input.pictures) {
        facts.push_back(look_of(picture, options));
        // The grid that a frame is diced along goes by its untrimmed frame.
        if (!options.dice) continue;
        for (const int value : {picture.art.x, picture.art.y, picture.size.w, picture.size.h})
            facts.push_back(static_cast<std::uint64_t>(value));
    }
    if (options.dice) facts.insert(facts.end(), input.whole.begin(), input.whole.end());
    return hash_bytes(facts.data(), facts.size() * sizeof(std::uint64_t));
}

std::uint64_t key_of(const std::vector<std::vector<std::size_t>>& groups) {
    std::vector<std::uint64_t> facts;
    facts.reserve(groups.size());
    for (const auto& group : groups) facts.push_back(hash_bytes(group.data(), group.size() * sizeof(std::size_t)));
    return hash_bytes(facts.data(), facts.size() * sizeof(std::uint64_t));
}

std::int64_t area_of(const PageLayout& layout) {
    std::int64_t total = 0;
    for (const Size page : layout.pages) total += area(page);
    return total;
}

std::size_t bytes_of(const std::vector<Pages::File>& files) {
    std::size_t total = 0;
    for (const Pages::File& file : files) total += file.bytes.size();
    return total;
}

Cutting uncut(std::span<const KeptFrame> frames, const PackOptions& options) {
    Cutting cutting;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const Rect kept = frames[i].kept;
        cutting.blocks.push_back(whole_block(i, kept, options));
        cutting.parts.push_back({{i, kept, kept.x, kept.y}});
    }
    return cutting;
}

const Block* too_large(const Cutting& cutting, const PackOptions& options) {
    for (const Block& block : cutting.blocks)
        if (!fits_a_page(block, options)) return &block;
    return nullptr;
}

}  // namespace

Pages::Pages(const PackInput& input, const PackOptions& options, const Progress& progress)
    : key_(key_of(input, options)),
      groups_key_(key_of(input.groups)),
      options_(options),
      counter_clockwise_(input.counter_clockwise) {
    // Once multiplied by its alpha, a transparent pixel has no colour.
    options_.bleed = options.bleed && !options.premultiply;
    const std::vector<std::size_t> frame_of = keep_frames(input);
    auto groups = input.groups;
    for (auto& group : groups)
        for (std::size_t& member : group) member = frame_of[member];
    // Dicing compares the pixels that will be stored.
    if (options_.dice && std::exchange(options_.bleed, false))
        parallel_for(frames_.size(), [&](std::size_t i) { frames_[i] = bled(frames_[i]); });
    if (options.effort == Effort::best) {
        choose_for_best_effort(groups, progress);
    } else {
        plan_ = smallest(groups, options.effort, progress);
    }
    places_.reserve(frame_of.size());
    for (const std::size_t frame : frame_of) places_.push_back(place_of(frame));
}

std::vector<std::size_t> Pages::keep_frames(const PackInput& input) {
    std::vector<std::size_t> frame_of;
    std::unordered_multimap<std::uint64_t, std::size_t> seen;
    for (std::size_t i = 0; i < input.pictures.size(); ++i) {
        const Picture& picture = input.pictures[i];
        const std::uint64_t look = look_of(picture, options_);
        const auto [begin, end] = seen.equal_range(look);
        const auto twin =
            std::find_if(begin, end, [&](const auto& item) { return same_art(picture, frames_[item.second].picture); });
        frame_of.push_back(twin == end ? frames_.size() : twin->second);
        if (twin != end) {
            merged_ += picture.blank() ? 0 : 1;
            continue;
        }
        seen.emplace(look, frames_.size());
        frames_.push_back({picture, kept_part(picture, options_)});
        names_.emplace_back(input.names[i]);
    }
    for (const std::size_t i : input.whole) frames_[frame_of[i]].whole = true;
    return frame_of;
}

/// Smaller pages can make larger files, so the longer search is kept only if its files are no larger.
void Pages::choose_for_best_effort(const std::vector<std::vector<std::size_t>>& groups, const Progress& progress) {
    plan_ = smallest(groups, Effort::normal, part_of(progress, 0, 4));
    Arranged searched = arrange(plan_.cutting, groups, Effort::best, part_of(progress, 1, 4));
    if (area_of(searched.layout) >= area_of(plan_.layout)) return;
    files_ = compress(plan_, part_of(progress, 2, 4));
    std::vector<File> files = compress(searched, part_of(progress, 3, 4));
    if (bytes_of(files) > bytes_of(files_)) return;
    plan_ = std::move(searched);
    files_ = std::move(files);
}

Pages::Arranged Pages::arrange(Cutting cutting, const std::vector<std::vector<std::size_t>>& groups, Effort effort,
                               const Progress& progress) const {
    if (const Block* block = too_large(cutting, options_)) {
        const int border = 2 * options_.border;
        const Rect needed = border > 0 ? block->outer : block->rect;
        throw Error({}, "frame " + in_quotes(names_[block->frame]),
                    "it needs " + size_text({needed.w + border, needed.h + border}) +
                        " px, which is too large for a page of at most " +
                        std::to_string(longest_side(options_) + border) + " px a side");
    }
    std::vector<Size> sizes;
    sizes.reserve(cutting.blocks.size());
    for (const Block& block : cutting.blocks) sizes.push_back(size_of(block.outer));
    // A frame's pieces belong together, also when it is in no clip.
    std::vector<std::vector<std::size_t>> together;
    const auto add_blocks = [&](std::size_t frame) {
        for (const BlockPart& part : cutting.parts[frame]) together.back().push_back(part.block);
    };
    for (const auto& group : groups) {
        together.emplace_back();
        std::for_each(group.begin(), group.end(), add_blocks);
    }
    for (std::size_t frame = 0; frame < frames_.size(); ++frame) {
        if (cutting.parts[frame].size() < 2) continue;
        together.emplace_back();
        add_blocks(frame);
    }
    PackOptions options = options_;
    options.effort = effort;
    PageLayout layout = lay_out(sizes, together, options, progress);
    return {std::move(cutting), std::move(layout)};
}

/// Diced where that is asked for and makes the pages smaller.
Pages::Arranged Pages::smallest(const std::vector<std::vector<std::size_t>>& groups, Effort effort,
                                const Progress& progress) const {
    Cutting plain = uncut(frames_, options_);
    if (!options_.dice) return arrange(std::move(plain), groups, effort, progress);
    const bool must_dice = too_large(plain, options_) != nullptr;
    Cutting cutting = dice(frames_, options_, part_of(progress, 0, 2));
    if (too_large(cutting, options_)) return arrange(std::move(plain), groups, effort, progress);
    Arranged diced = arrange(std::move(cutting), groups, effort, part_of(progress, 1, 2));
    std::int64_t least_plain = 0;
    for (const Block& block : plain.blocks) least_plain += area(block.outer);
    if (must_dice || area_of(diced.layout) < least_plain) return diced;
    Arranged whole = arrange(std::move(plain), groups, effort, part_of(progress, 1, 2));
    return area_of(diced.layout) < area_of(whole.layout) ? std::move(diced) : std::move(whole);
}

Packed Pages::place_of(std::size_t frame) const {
    const Rect kept = frames_[frame].kept;
    std::vector<FramePiece> pieces;
    for (const BlockPart& part : plan_.cutting.parts[frame]) {
        const Spot& spot = plan_.layout.spots[part.block];
        const Rect rect = place_on_page(plan_.cutting.blocks[part.block], spot, part.rect, counter_clockwise_);
        if (size_of(rect) == size_of(kept)) return {spot.page, rect, spot.rotated};
        pieces.push_back({spot.page, rect, spot.rotated, part.x - kept.x, part.y - kept.y});
    }
    // A renderer then changes texture once for each page.
    std::stable_sort(pieces.begin(), pieces.end(), [](const auto& a, const auto& b) { return a.page < b.page; });
    return {pieces.at(0).page, {0, 0, kept.w, kept.h}, false, std::move(pieces)};
}

bool Pages::made_from(const PackInput& input, const PackOptions& options) const {
    return key_ == key_of(input, options) && (sizes().size() < 2 || groups_key_ == key_of(input.groups));
}

double Pages::fullness(std::size_t page) const {
    const auto padded = [&](Size size) { return area(Size{size.w + options_.padding, size.h + options_.padding}); };
    std::int64_t covered = 0;
    for (std::size_t i = 0; i < plan_.cutting.blocks.size(); ++i)
        if (plan_.layout.spots[i].page == page) covered += padded(size_of(plan_.cutting.blocks[i].outer));
    return static_cast<double>(covered) / static_cast<double>(padded(sizes()[page]));
}

Image Pages::paint(const Arranged& plan, std::size_t page) const {
    Image image{plan.layout.pages[page]};
    parallel_for(plan.cutting.blocks.size(), [&](std::size_t i) {
        const Spot& spot = plan.layout.spots[i];
        if (spot.page != page) return;
        const Block& block = plan.cutting.blocks[i];
        const KeptFrame& frame = frames_[block.frame];
        paint_block(image, options_.bleed ? bled(frame) : frame, block, spot, counter_clockwise_);
    });
    return image;
}

const std::vector<ImagePtr>& Pages::images() const {
    const std::scoped_lock lock{images_lock_};
    while (images_.size() < sizes().size()) images_.push_back(share_or_spill(paint(plan_, images_.size())));
    return images_;
}

std::vector<Pages::File> Pages::compress(const Arranged& plan, const Progress& progress) const {
    std::vector<File> files(plan.layout.pages.size());
    for (std::size_t page = 0; page < files.size(); ++page) {
        Image image = paint(plan, page);
        if (options_.premultiply) premultiply(image);
        const Progress part = part_of(progress, page, files.size());
        files[page] = {options_.image == PageFormat::webp ? encode_webp_page(image, options_.effort, part)
                                                          : encode_png(image, {options_.effort, true, part}),
                       image.hash()};
    }
    return files;
}

std::vector<Pages::File> Pages::files(const Progress& progress) const {
    constexpr std::size_t most_kept = std::size_t{128} << 20;
    const std::scoped_lock lock{files_lock_};
    if (files_.empty()) files_ = compress(plan_, progress);
    if (bytes_of(files_) > most_kept) return std::exchange(files_, {});
    return files_;
}

}  // namespace flipsheet::core

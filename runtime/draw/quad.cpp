#include <flipsheet/quad.hpp>

#include "runtime/base/limits.hpp"

namespace flipsheet::detail {
namespace {

/// Along one axis. A middle that would repeat more often is stretched instead, so that no size can stall a game.
constexpr float most_repeats = 4096;

}  // namespace

Bands::Bands(const Frame& frame, bool across, float wanted, bool tile) noexcept
    : side_(across ? frame.size.w : frame.size.h),
      before_(across ? frame.borders.left : frame.borders.top),
      after_(across ? frame.borders.right : frame.borders.bottom),
      trim_(static_cast<int>(across ? frame.trim.x : frame.trim.y)),
      kept_(across ? frame.rect.w : frame.rect.h),
      wanted_(wanted == own_size ? static_cast<float>(side_)
              : wanted > 0       ? std::min(wanted, float{limits::coordinate})
                                 : 0),
      pivot_((across ? frame.pivot.x : frame.pivot.y) * wanted_ / static_cast<float>(std::max(side_, 1))),
      middle_from_(static_cast<float>(before_)),
      middle_to_(wanted_ - static_cast<float>(after_)) {
    // With no room for both borders, they share what there is.
    if (middle_to_ < middle_from_)
        middle_from_ = middle_to_ = wanted_ * middle_from_ / static_cast<float>(before_ + after_);
    const auto middle = static_cast<float>(side_ - before_ - after_);
    const float room = middle_to_ - middle_from_;
    if (!tile || middle <= 1 || room > middle * most_repeats) return;
    repeat_length_ = middle;
    repeats_ = static_cast<int>(std::ceil(room / middle));
}

Band Bands::operator[](int index) const noexcept {
    Band band{before_, side_ - before_ - after_, middle_from_, middle_to_};
    if (index == 0) {
        band = {0, before_, 0, middle_from_};
    } else if (index > repeats_) {
        band = {side_ - after_, after_, middle_to_, wanted_};
    } else if (repeat_length_ > 0) {
        band.from = middle_from_ + repeat_length_ * static_cast<float>(index - 1);
        band.to = std::min(middle_from_ + repeat_length_ * static_cast<float>(index), middle_to_);
        band.count = std::min(band.count, static_cast<int>(std::ceil(band.to - band.from)));
    } else if (band.count == 0) {
        // Borders that touch are joined by the pixel at their seam.
        band.first = std::max(before_ - 1, 0);
        band.count = 1;
    }
    const int first = std::max(band.first, trim_);
    const int end = std::min(band.first + band.count, trim_ + kept_);
    if (first >= end || band.to <= band.from) return {};
    const float pixel = (band.to - band.from) / static_cast<float>(band.count);
    return {first - trim_, end - first, band.from + pixel * static_cast<float>(first - band.first),
            band.to - pixel * static_cast<float>(band.first + band.count - end)};
}

int flash_quads(const Quad& art, float flash, Rgba8 color, std::array<Quad, 2>& quads) noexcept {
    const auto dimmed = [&](Rgba8 full, float factor) {
        return Rgba8{times(full.r, factor), times(full.g, factor), times(full.b, factor), art.color.a};
    };
    const bool can_add = art.blend == Blending::normal || art.blend == Blending::add;
    quads = {art, art};
    if (flash >= (can_add ? 1 : 0.5F)) {
        quads[0].color = dimmed(color, 1);
        quads[0].silhouette = true;
        return 1;
    }
    if (!can_add) return 1;
    quads[0].color = dimmed(art.color, 1 - flash);
    quads[1].color = dimmed(color, flash);
    quads[1].blend = Blending::add;
    quads[1].silhouette = true;
    return 2;
}

}  // namespace flipsheet::detail

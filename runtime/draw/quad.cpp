#include <flipsheet/basic_sheet.hpp>

#include "runtime/base/limits.hpp"

namespace flipsheet::detail {
namespace {

/// Along one axis. A middle that would repeat more often is stretched instead, so that no size can stall a game.
constexpr float most_repeats = 4096;

/// One axis of a resized frame: a border, the middle or its repeats, and the other border.
class Bands {
public:
    Bands(const Frame& frame, bool across, float wanted, bool tile) noexcept;
    int count() const noexcept { return repeats_ + 2; }
    /// Empty where trimming has left nothing.
    Band operator[](int index) const noexcept;
    /// It stays at the same fraction of the frame.
    float pivot() const noexcept { return pivot_; }

private:
    int side_, before_, after_, trim_, kept_;  ///< In the page's pixels.
    int repeats_ = 1;
    float wanted_, pivot_, middle_from_, middle_to_, repeat_length_ = 0;
};

Bands::Bands(const Frame& frame, bool across, float wanted, bool tile) noexcept
    : side_(across ? frame.size.w : frame.size.h),
      before_(across ? frame.borders.left : frame.borders.top),
      after_(across ? frame.borders.right : frame.borders.bottom),
      trim_(static_cast<int>(std::lround((across ? frame.trim.x : frame.trim.y) * frame.scale))),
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
    if (frame.scale != 1) {
        const float side = static_cast<float>(side_) * frame.scale;
        side_ = std::max(std::clamp(trim_ + kept_, static_cast<int>(side), static_cast<int>(std::ceil(side))), 1);
        for (int* border : {&before_, &after_})
            if (*border > 0)
                *border =
                    std::clamp(static_cast<int>(std::lround(static_cast<float>(*border) * frame.scale)), 1, side_);
    }
    const float room = middle_to_ - middle_from_;
    if (!tile || middle <= 1 || side_ <= before_ + after_ || room > middle * most_repeats) return;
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
        const float density = static_cast<float>(band.count) / repeat_length_;
        band.count = std::min(band.count, static_cast<int>(std::ceil((band.to - band.from) * density)));
    } else if (band.count <= 0) {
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

/// Dimming the art and adding the flash as light is exact for translucent pixels too. Blends that multiply cannot add,
/// so they take the nearer end.
void emit_flashed(Quad quad, float flash, Rgba8 color, QuadSink sink) {
    const auto dimmed = [&](Rgba8 full, float factor) {
        return Rgba8{times(full.r, factor), times(full.g, factor), times(full.b, factor), quad.color.a};
    };
    const bool can_add = quad.blend == Blending::normal || quad.blend == Blending::add;
    flash = can_add ? std::min(flash, 1.0F) : flash < 0.5F ? 0 : 1;
    if (flash < 1) {
        quad.color = dimmed(quad.color, 1 - flash);
        sink.call(sink.function, quad);
        quad.blend = Blending::add;
    }
    quad.color = dimmed(color, flash);
    quad.silhouette = true;
    if (flash > 0) sink.call(sink.function, quad);
}

}  // namespace

bool emit_pieces(const Frame& frame, Vec2 offset, Vec2 position, const QuadOptions& options, const Lens& lens,
                 QuadSink sink) {
    const auto cut = [&](const Quad& quad) { emit_diced(quad, sink); };
    const QuadSink last = frame.pieces.empty() || lens.whole ? sink : sink_of(cut);
    const auto emit = [&](const Placement& placement, const Band& x, const Band& y) {
        return emit_piece(frame, placement, x, y, options, lens, [&](Quad quad) {
            if (!frame.pieces.empty()) {
                quad.diced = &frame;
                quad.source = {x.first, y.first, x.count, y.count};
            }
            options.flash > 0 ? emit_flashed(quad, options.flash, options.flash_color, last)
                              : last.call(last.function, quad);
        });
    };
    if (!resized(options)) {
        const RectF kept = picture_rect(frame);
        return emit({frame, offset, position, options}, {0, frame.rect.w, kept.x, kept.right()},
                    {0, frame.rect.h, kept.y, kept.bottom()});
    }
    const Bands columns{frame, true, options.size.x, options.tile};
    const Bands rows{frame, false, options.size.y, options.tile};
    const Placement placement{Vec2{columns.pivot(), rows.pivot()} - offset, position, options};
    for (int row = 0; row < rows.count(); ++row)
        if (const Band y = rows[row]; y.count > 0)
            for (int column = 0; column < columns.count(); ++column)
                if (const Band x = columns[column]; x.count > 0) emit(placement, x, y);
    return true;
}

bool emit_dressed(const Atlas& atlas, const Outfit& outfit, const Frame& body, const Step* step, Vec2 position,
                  const QuadOptions& options, const Lens& lens, QuadSink sink) {
    const Vec2 offset = step ? step->offset : Vec2{};
    const auto emit = [sink](const Quad& quad) { sink.call(sink.function, quad); };
    bool seen = false;
    outfit.for_each_frame(atlas, body, step, [&](const Frame& frame) {
        seen = emit_frame(frame, offset, position, options, lens, emit) || seen;
    });
    return seen;
}

}  // namespace flipsheet::detail

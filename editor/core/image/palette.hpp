#pragma once

#include "core/image/image.hpp"

#include <array>
#include <vector>

namespace flipsheet::core {

/// Up to 256 colours, numbered as they are first met.
class Palette {
public:
    /// False when they do not all fit.
    bool add(std::span<const Pixel> pixels) {
        for (std::size_t i = 0; i < pixels.size(); ++i) {
            if (i > 0 && pixels[i] == pixels[i - 1]) continue;
            std::uint16_t& slot = slots_[slot_of(pixels[i])];
            if (slot != 0) continue;
            if (colours_.size() == 256) return false;
            colours_.push_back(pixels[i]);
            slot = static_cast<std::uint16_t>(colours_.size());
        }
        return true;
    }
    /// Of a colour that has been added.
    std::uint8_t index_of(Pixel colour) const { return static_cast<std::uint8_t>(slots_[slot_of(colour)] - 1); }
    const std::vector<Pixel>& colours() const { return colours_; }

private:
    std::size_t slot_of(Pixel colour) const {
        std::size_t slot = (colour * 0x9E37'79B1U) >> 21;
        while (slots_[slot] != 0 && colours_[slots_[slot] - 1U] != colour) slot = (slot + 1) % slots_.size();
        return slot;
    }

    std::array<std::uint16_t, 2048> slots_{};
    std::vector<Pixel> colours_;
};

}  // namespace flipsheet::core

#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace flipsheet::core {

struct HuffmanCode {
    std::uint16_t bits = 0;  ///< The first to be written is the lowest.
    std::uint16_t length = 0;
};

/// Deflate's canonical codes for symbols that occur so often. They always make a whole tree, which decoders demand.
std::vector<HuffmanCode> huffman_codes(std::span<const std::uint32_t> counts, int longest);

}  // namespace flipsheet::core

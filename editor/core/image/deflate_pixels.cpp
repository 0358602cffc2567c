#include "core/image/deflate_pixels.hpp"

#include "core/image/huffman.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <memory>
#include <tuple>
#include <utility>
#include <vector>

namespace flipsheet::core {
namespace {

constexpr std::size_t window = 32'768;
constexpr std::size_t longest_match = 256;  ///< The format's 258, in whole pixels.
constexpr std::size_t block_bytes = std::size_t{1} << 17;
constexpr std::size_t end_of_block = 256;
/// Four literals then fit one 64-bit write.
constexpr int longest_code = 14;

template <class Word>
Word load(const std::uint8_t* from) {
    Word word;
    std::memcpy(&word, from, sizeof word);
    return word;
}

/// A number as deflate writes it: a symbol, then plain bits.
struct Coded {
    std::uint32_t symbol;
    std::uint32_t extra;
    int extra_bits;
};

/// Symbols cover ranges that double in size after every 2^`steps` of them.
Coded coded(std::uint32_t value, int steps) {
    const int bits = static_cast<int>(std::bit_width(value | 1U << steps)) - 1 - steps;
    return {(static_cast<std::uint32_t>(bits) << steps) + (value >> bits), value & ((1U << bits) - 1), bits};
}
Coded coded_length(std::uint32_t length) { return coded(length - 3, 2); }
Coded coded_distance(std::uint32_t distance) { return coded(distance - 1, 1); }

/// Literal bytes, then a match unless `length` is 0.
struct Stretch {
    std::uint32_t literals = 0;
    std::uint16_t length = 0;
    std::uint16_t distance = 0;
};

/// Remembers where each pixel, and each pair, was last seen.
class Matcher {
public:
    Matcher(std::span<const std::uint8_t> rows, std::size_t stride) : data_(rows.data()), stride_(stride) {}

    /// Covers the rows from `begin` to `end`. `singles` allows matches of one pixel.
    template <bool singles>
    void cover(std::size_t begin, std::size_t end, std::vector<Stretch>& stretches) {
        std::size_t covered = begin;
        std::size_t last_distance = 0;
        for (std::size_t row = begin; row < end; row += stride_) {
            const std::size_t row_end = row + stride_;
            for (std::size_t at = row + 1; at + 8 <= row_end;) {
                const auto pair = load<std::uint64_t>(data_ + at);
                const std::size_t most = std::min(row_end - at, longest_match);
                std::size_t length = 0;
                std::size_t distance = 0;
                const auto consider = [&](std::size_t back) {
                    if (back - 1 >= std::min(at, window) || load<std::uint64_t>(data_ + at - back) != pair) return;
                    if (const std::size_t found = match_length(at, back, most); found > length)
                        std::tie(length, distance) = std::pair{found, back};
                };
                auto& seen = pairs_[pair_slot(pair)];
                consider(4);
                if (length < most) {
                    consider(static_cast<std::uint16_t>(at - seen[0]));
                    consider(static_cast<std::uint16_t>(at - seen[1]));
                    consider(stride_);
                    consider(last_distance);
                }
                seen = {static_cast<std::uint16_t>(at), seen[0]};
                if constexpr (singles) {
                    const auto pixel = static_cast<std::uint32_t>(pair);
                    const std::size_t back = static_cast<std::uint16_t>(
                        at - std::exchange(singles_[pixel_slot(pixel)], static_cast<std::uint16_t>(at)));
                    if (length == 0 && back - 1 < std::min(at, window) &&
                        load<std::uint32_t>(data_ + at - back) == pixel)
                        std::tie(length, distance) = std::pair{std::size_t{4}, back};
                }
                if (length == 0) {
                    at += 4;
                    continue;
                }
                if (distance != 4 && length > 4) last_distance = distance;
                // The pixel before often shares its last bytes too.
                const std::size_t first = std::max({covered, distance, at - std::min(at, longest_match - length)});
                std::size_t from = at;
                while (from > first && data_[from - 1] == data_[from - 1 - distance]) --from;
                stretches.push_back({static_cast<std::uint32_t>(from - covered),
                                     static_cast<std::uint16_t>(at + length - from),
                                     static_cast<std::uint16_t>(distance)});
                covered = at + length;
                // Within a run only its last pixel starts a new pair.
                for (at = distance == 4 ? covered - 4 : at + 4; at < covered && at + 8 <= row_end; at += 4) {
                    const auto next = load<std::uint64_t>(data_ + at);
                    auto& slot = pairs_[pair_slot(next)];
                    slot = {static_cast<std::uint16_t>(at), slot[0]};
                    if constexpr (singles)
                        singles_[pixel_slot(static_cast<std::uint32_t>(next))] = static_cast<std::uint16_t>(at);
                }
                at = covered;
            }
        }
        stretches.push_back({static_cast<std::uint32_t>(end - covered)});
    }

private:
    static constexpr int slot_bits = 14;
    static std::size_t pair_slot(std::uint64_t pair) { return pair * 0x9E37'79B1'85EB'CA87U >> (64 - slot_bits); }
    static std::size_t pixel_slot(std::uint32_t pixel) { return pixel * 0x9E37'79B1U >> (32 - slot_bits); }

    /// Of a match whose first 8 bytes are known to agree.
    std::size_t match_length(std::size_t at, std::size_t back, std::size_t most) const {
        std::size_t length = 8;
        for (; length + 8 <= most; length += 8)
            if (const auto differing =
                    load<std::uint64_t>(data_ + at + length) ^ load<std::uint64_t>(data_ + at - back + length))
                return length + (static_cast<std::uint32_t>(differing) == 0 ? 4 : 0);
        const bool one_more = length < most && load<std::uint32_t>(data_ + at + length) ==
                                                   load<std::uint32_t>(data_ + at - back + length);
        return length + (one_more ? 4 : 0);
    }

    const std::uint8_t* data_;
    std::size_t stride_;
    // The low 16 bits of places are enough, since every match is checked.
    std::array<std::array<std::uint16_t, 2>, 1U << slot_bits> pairs_{};
    std::array<std::uint16_t, 1U << slot_bits> singles_{};
};

/// Writes from the lowest bit up, and may touch 8 bytes beyond what it has written.
struct BitWriter {
    char* out = nullptr;
    std::uint64_t bits = 0;
    int count = 0;

    void add(std::uint64_t value, int width) {
        bits |= value << count;
        count += width;
    }
    void add(HuffmanCode code) { add(code.bits, code.length); }
    /// At most 56 bits may be added between calls.
    void flush() {
        std::memcpy(out, &bits, sizeof bits);
        out += count >> 3;
        bits >>= count & ~7;
        count &= 7;
    }
};

struct Codes {
    std::vector<HuffmanCode> literals;  ///< And lengths.
    std::vector<HuffmanCode> distances;
};

Codes codes_for(const std::uint8_t* bytes, const std::vector<Stretch>& stretches) {
    // A tally for each channel, so that equal neighbours do not wait for each other.
    std::array<std::array<std::uint32_t, 286>, 4> tallies{};
    std::array<std::uint32_t, 30> distances{};
    for (const Stretch& stretch : stretches) {
        const std::uint8_t* const end = bytes + stretch.literals;
        for (; end - bytes >= 4; bytes += 4)
            for (std::size_t i = 0; i < 4; ++i) ++tallies[i][bytes[i]];
        for (; bytes < end; ++bytes) ++tallies[0][*bytes];
        if (stretch.length == 0) continue;
        ++tallies[0][end_of_block + 1 + coded_length(stretch.length).symbol];
        ++distances[coded_distance(stretch.distance).symbol];
        bytes += stretch.length;
    }
    for (std::size_t i = 0; i < end_of_block; ++i) tallies[0][i] += tallies[1][i] + tallies[2][i] + tallies[3][i];
    tallies[0][end_of_block] = 1;
    return {huffman_codes(tallies[0], longest_code), huffman_codes(distances, longest_code)};
}

/// The lengths of the codes, in a code of their own. Runs among them are too rare to be worth a word.
void write_header(BitWriter& writer, const Codes& codes) {
    std::array<std::uint32_t, 19> counts{};
    for (const auto* list : {&codes.literals, &codes.distances})
        for (const HuffmanCode code : *list) ++counts[code.length];
    const std::vector<HuffmanCode> lengths = huffman_codes(counts, 7);
    writer.add(0b100, 3);
    writer.add(codes.literals.size() - 257, 5);
    writer.add(codes.distances.size() - 1, 5);
    writer.add(counts.size() - 4, 4);
    for (const int symbol : {16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15}) {
        writer.add(lengths[static_cast<std::size_t>(symbol)].length, 3);
        writer.flush();
    }
    for (const auto* list : {&codes.literals, &codes.distances}) {
        for (const HuffmanCode code : *list) {
            writer.add(lengths[code.length]);
            writer.flush();
        }
    }
}

/// Takes and returns the writer by value, which keeps it in registers.
BitWriter write_block(BitWriter writer, const std::uint8_t* bytes, const std::vector<Stretch>& stretches,
                      const Codes& codes) {
    const HuffmanCode* const literals = codes.literals.data();
    const HuffmanCode* const distances = codes.distances.data();
    for (const Stretch stretch : stretches) {
        const std::uint8_t* const end = bytes + stretch.literals;
        for (; end - bytes >= 4; bytes += 4) {
            for (std::size_t i = 0; i < 4; ++i) writer.add(literals[bytes[i]]);
            writer.flush();
        }
        for (; bytes < end; ++bytes) writer.add(literals[*bytes]);
        writer.flush();
        if (stretch.length == 0) continue;
        const Coded length = coded_length(stretch.length);
        const Coded distance = coded_distance(stretch.distance);
        writer.add(literals[end_of_block + 1 + length.symbol]);
        writer.add(length.extra, length.extra_bits);
        writer.add(distances[distance.symbol]);
        writer.add(distance.extra, distance.extra_bits);
        writer.flush();
        bytes += stretch.length;
    }
    writer.add(literals[end_of_block]);
    writer.flush();
    return writer;
}

}  // namespace

std::string deflate_pixels(std::span<const std::uint8_t> rows, int width, int shortest, bool last) {
    const std::size_t stride = 4 * static_cast<std::size_t>(width) + 1;
    const std::size_t block = (block_bytes / stride + 1) * stride;
    // No byte costs more than 14 bits, and no header more than 300 bytes.
    const auto buffer = std::make_unique_for_overwrite<char[]>(2 * rows.size() + 512);
    const auto matcher = std::make_unique<Matcher>(rows, stride);
    BitWriter writer{buffer.get()};
    std::vector<Stretch> stretches;
    for (std::size_t begin = 0; begin < rows.size(); begin += block) {
        const std::size_t end = std::min(begin + block, rows.size());
        stretches.clear();
        shortest == 1 ? matcher->cover<true>(begin, end, stretches) : matcher->cover<false>(begin, end, stretches);
        const Codes codes = codes_for(rows.data() + begin, stretches);
        write_header(writer, codes);
        writer = write_block(writer, rows.data() + begin, stretches, codes);
    }
    // An empty stored block brings the stream to a whole byte.
    writer.add(last ? 1 : 0, 3);
    writer.add(0, -writer.count & 7);
    writer.add(0xFFFF'0000, 32);
    writer.flush();
    return {buffer.get(), writer.out};
}

}  // namespace flipsheet::core

#include "core/image/huffman.hpp"

#include <algorithm>
#include <array>

namespace flipsheet::core {
namespace {

/// How deep each of these rising weights lies in Huffman's tree. The first lies deepest.
std::vector<std::uint16_t> depths_of(std::vector<std::uint32_t> weights) {
    const std::size_t leaves = weights.size();
    std::vector<std::size_t> parents(2 * leaves - 1);
    // Joined nodes arise in rising order too, so the lightest node is at the head of one of two queues.
    for (std::size_t leaf = 0, joined = leaves; weights.size() < parents.size();) {
        std::uint32_t sum = 0;
        for (int i = 0; i < 2; ++i) {
            const bool is_leaf = leaf < leaves && (joined == weights.size() || weights[leaf] <= weights[joined]);
            const std::size_t node = is_leaf ? leaf++ : joined++;
            parents[node] = weights.size();
            sum += weights[node];
        }
        weights.push_back(sum);
    }
    std::vector<std::uint16_t> depths(parents.size());
    for (std::size_t node = parents.size() - 1; node-- > 0;) depths[node] = depths[parents[node]] + 1;
    depths.resize(leaves);
    return depths;
}

std::uint16_t reversed_bits(unsigned value, int width) {
    unsigned result = 0;
    for (int i = 0; i < width; ++i) result = result << 1 | (value >> i & 1);
    return static_cast<std::uint16_t>(result);
}

}  // namespace

std::vector<HuffmanCode> huffman_codes(std::span<const std::uint32_t> counts, int longest) {
    std::vector<std::pair<std::uint32_t, std::size_t>> used;
    for (std::size_t symbol = 0; symbol < counts.size(); ++symbol)
        if (counts[symbol] > 0) used.emplace_back(counts[symbol], symbol);
    for (std::size_t symbol = 0; used.size() < 2; ++symbol)
        if (counts[symbol] == 0) used.emplace_back(0, symbol);
    std::sort(used.begin(), used.end());

    // Counting the rarest symbols as commoner than they are makes the tree shallower.
    std::vector<std::uint16_t> depths;
    for (std::uint32_t least = 1; depths.empty() || depths[0] > longest; least *= 2) {
        std::vector<std::uint32_t> weights(used.size());
        std::transform(used.begin(), used.end(), weights.begin(),
                       [=](const auto& entry) { return std::max(entry.first, least); });
        depths = depths_of(std::move(weights));
    }

    std::vector<HuffmanCode> codes(counts.size());
    std::array<unsigned, 17> next{};
    for (std::size_t i = 0; i < used.size(); ++i) {
        codes[used[i].second].length = depths[i];
        ++next[depths[i] + 1U];
    }
    for (std::size_t length = 1; length < next.size(); ++length) next[length] = (next[length - 1] + next[length]) << 1;
    for (HuffmanCode& code : codes)
        if (code.length > 0) code.bits = reversed_bits(next[code.length]++, code.length);
    return codes;
}

}  // namespace flipsheet::core

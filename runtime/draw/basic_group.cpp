#include <flipsheet/detail/rank.hpp>

#include <atomic>
#include <tuple>

namespace flipsheet::detail {

std::uint64_t next_serial() noexcept {
    static std::atomic<std::uint64_t> last{0};
    return ++last;
}

void check_frame_index(const Atlas& atlas, std::size_t frame) {
    if (frame >= atlas.frames().size())
        throw Error("the atlas has no frame " + std::to_string(frame) + "; it has " +
                    std::to_string(atlas.frames().size()));
}

void sort_ranks(std::vector<Rank>& ranks) noexcept {
    const auto before = [](const Rank& a, const Rank& b) {
        return std::tie(a.layer, a.y, a.serial) < std::tie(b.layer, b.y, b.serial);
    };
    if (!std::is_sorted(ranks.begin(), ranks.end(), before)) std::sort(ranks.begin(), ranks.end(), before);
}

}  // namespace flipsheet::detail

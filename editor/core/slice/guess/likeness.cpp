#include "core/slice/guess/likeness.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

namespace flipsheet::core::guess {
namespace {

struct Brief {
    std::array<std::uint8_t, 2 * bands> values{};
    int weight = 0;
};

std::vector<Brief> in_bytes(const std::vector<Digest>& lines) {
    std::uint32_t most = 1;
    for (const Digest& line : lines) most = std::max(most, *std::max_element(line.begin(), line.end()));
    std::vector<Brief> briefs;
    for (const Digest& line : lines) {
        Brief& brief = briefs.emplace_back();
        std::transform(line.begin(), line.end(), brief.values.begin(),
                       [=](std::uint32_t value) { return static_cast<std::uint8_t>((value * 255 + most - 1) / most); });
        brief.weight = std::accumulate(brief.values.begin(), brief.values.end(), 0);
    }
    return briefs;
}

int difference(const Brief& a, const Brief& b) {
    int sum = 0;
    for (std::size_t i = 0; i < a.values.size(); ++i) sum += std::abs(a.values[i] - b.values[i]);
    return sum;
}

/// By distance, from 0 (equal) to 1 (nothing shared). A long sheet is judged by a sample of its lines.
std::vector<double> differences(const std::vector<Brief>& lines) {
    const std::size_t stride = lines.size() / 600 + 1;
    const std::size_t count = lines.size() * 3 / 4 + 2;
    std::vector<int> differing(count);
    std::vector<int> weight(count);
    for (std::size_t step = 0; step * stride < lines.size(); ++step) {
        const std::size_t from = step * stride + step * step % 251 % stride;
        for (std::size_t distance = 1; distance < count && from + distance < lines.size(); ++distance) {
            differing[distance] += difference(lines[from], lines[from + distance]);
            weight[distance] += lines[from].weight + lines[from + distance].weight;
        }
    }
    std::vector<double> shares(count);
    for (std::size_t i = 1; i < count; ++i)
        shares[i] = weight[i] > 0 ? static_cast<double>(differing[i]) / weight[i] : shares[i - 1];
    return shares;
}

}  // namespace

double Likeness::at(int distance) const {
    return distance < std::ssize(by_distance) ? by_distance[static_cast<std::size_t>(distance)] : 0;
}

Likeness likeness_of(const std::vector<Digest>& lines) {
    const std::vector<double> shares = differences(in_bytes(lines));
    std::vector<double> sums(shares.size() + 1);
    std::partial_sum(shares.begin(), shares.end(), sums.begin() + 1);
    std::vector<double> likeness(lines.size() / 2 + 1);
    for (std::size_t distance = 2; distance < likeness.size(); ++distance) {
        const std::size_t begin = distance - distance / 2;
        const std::size_t end = distance + distance / 2 + 1;
        const double usual = (sums[end] - sums[begin]) / static_cast<double>(end - begin);
        if (usual > 0) likeness[distance] = std::max(1 - shares[distance] / usual, -0.5);
    }
    const double mean = sums.back() / static_cast<double>(shares.size() - 1);
    return {likeness, shares[1] < 0.8 * mean || *std::max_element(likeness.begin(), likeness.end()) > 0.3};
}

}  // namespace flipsheet::core::guess

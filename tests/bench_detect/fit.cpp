#include "fit.hpp"

#include "core/base/names.hpp"
#include "core/base/parallel.hpp"
#include "core/slice/islands.hpp"
#include "support/files.hpp"

#include <cmath>
#include <regex>

namespace bench {
namespace {

using guess::Clues;
constexpr std::size_t n = Clues::size;
/// The pull of each weight towards zero.
constexpr double ridge = 0.3;
/// Wrong spans are sampled down to about this many, which leaves the fit unbiased.
constexpr std::size_t sampled_spans = 300;

using Vector = std::array<double, n>;

/// The penalised negative log-likelihood, with its first and second derivatives.
struct Loss {
    double value = 0;
    Vector slope{};
    std::array<Vector, n> curve{};

    void add(const Choice& choice, const Clues& weights) {
        std::vector<double> odds;
        odds.reserve(choice.candidates.size());
        for (const Clues& clues : choice.candidates) odds.push_back(clues.score(weights));
        const double top = *std::max_element(odds.begin(), odds.end());
        const double shortfall = top - odds[0];
        double total = 0;
        for (double& each : odds) total += each = std::exp(each - top);
        const double weight = choice.of->weight;
        value += weight * (std::log(total) + shortfall);
        Vector mean{};
        for (std::size_t k = 0; k < odds.size(); ++k)
            for (std::size_t i = 0; i < n; ++i) mean[i] += odds[k] / total * choice.candidates[k].values[i];
        for (std::size_t i = 0; i < n; ++i) slope[i] += weight * (mean[i] - choice.candidates[0].values[i]);
        for (std::size_t k = 0; k < odds.size(); ++k) {
            if (odds[k] < 1e-4 * total) continue;
            Vector off;
            for (std::size_t i = 0; i < n; ++i) off[i] = choice.candidates[k].values[i] - mean[i];
            for (std::size_t i = 0; i < n; ++i) {
                const double scale = weight * odds[k] / total * off[i];
                for (std::size_t j = 0; j < n; ++j) curve[i][j] += scale * off[j];
            }
        }
    }

    /// Newton's step, by elimination. The ridge keeps every pivot above zero.
    Vector step() const {
        auto rows = curve;
        Vector result = slope;
        for (std::size_t i = 0; i < n; ++i) {
            for (std::size_t k = 0; k < n; ++k) {
                const double factor = k == i ? 0 : rows[k][i] / rows[i][i];
                for (std::size_t j = 0; j < n; ++j) rows[k][j] -= factor * rows[i][j];
                result[k] -= factor * result[i];
            }
        }
        for (std::size_t i = 0; i < n; ++i) result[i] /= rows[i][i];
        return result;
    }
};

Loss loss_of(const std::vector<Choice>& choices, const std::string& left_out, const Clues& weights) {
    Loss loss;
    for (std::size_t i = 0; i < n; ++i) {
        loss.value += ridge / 2 * weights.values[i] * weights.values[i];
        loss.slope[i] = ridge * weights.values[i];
        loss.curve[i][i] = ridge;
    }
    for (const Choice& choice : choices)
        if (choice.of->source != left_out) loss.add(choice, weights);
    return loss;
}

std::vector<Choice> without_empty(std::vector<Choice> choices) {
    std::erase_if(choices, [](const Choice& choice) { return choice.candidates.empty(); });
    return choices;
}

}  // namespace

Case::Case(const Sheet& sheet)
    : name(sheet.name),
      source(sheet.source),
      truth(sheet.truth),
      image(sheet.image),
      survey(guess::survey_of(*sheet.image, detect_background(*sheet.image))) {
    if (truth.kind != Slicing::Kind::islands) return;
    const Slicing found{Slicing::Kind::islands, {}, survey.background.key, survey.background.tolerance};
    std::vector<Rect> rects;
    for (const Cut& cut : find_islands(*keyed(sheet.image, found))) rects.push_back(cut.rect);
    sprites_right = std::is_permutation(rects.begin(), rects.end(), sheet.sprites.begin(), sheet.sprites.end());
}

bool Case::is_right(const Slicing& slicing) const {
    return slicing.kind == truth.kind && slicing.regions.empty() &&
           (truth.kind == Slicing::Kind::islands || slicing.grid == truth.grid);
}

std::vector<Choice> span_choices(const std::vector<Case>& cases) {
    std::vector<Choice> choices(2 * cases.size());
    parallel_for(choices.size(), [&](std::size_t i) {
        const Case& sheet = cases[i / 2];
        if (sheet.truth.kind != Slicing::Kind::grid) return;
        const auto axis = i % 2 == 0 ? &Size::w : &Size::h;
        const guess::Profile& profile = i % 2 == 0 ? sheet.survey.x : sheet.survey.y;
        const Grid& grid = sheet.truth.grid;
        const auto right = guess::span_within(profile.length, grid.cell.*axis, grid.margin.*axis, grid.spacing.*axis);
        const auto spans = guess::spans_of(profile);
        if (std::find(spans.begin(), spans.end(), right) == spans.end()) return;
        choices[i] = {{guess::span_clues(right, profile).clues}, &sheet};
        for (std::size_t k = 0; k < spans.size(); k += spans.size() / sampled_spans + 1)
            if (spans[k] != right) choices[i].candidates.push_back(guess::span_clues(spans[k], profile).clues);
    });
    return without_empty(std::move(choices));
}

std::vector<Choice> slicing_choices(const std::vector<Case>& cases, const Clues& shortlist) {
    std::vector<Choice> choices(cases.size());
    parallel_for(cases.size(), [&](std::size_t i) {
        auto candidates = guess::candidates_of(cases[i].survey, shortlist);
        const auto wrong = std::stable_partition(candidates.begin(), candidates.end(), [&](const auto& candidate) {
            return cases[i].is_right(candidate.slicing);
        });
        if (wrong == candidates.begin()) return;
        choices[i].of = &cases[i];
        for (const guess::Candidate& candidate : candidates) choices[i].candidates.push_back(candidate.clues);
    });
    return without_empty(std::move(choices));
}

Clues fit(const std::vector<Choice>& choices, const std::string& left_out, const Clues& start) {
    Clues weights = start;
    Loss loss = loss_of(choices, left_out, weights);
    for (double share = 1; share > 0.01;) {
        const Vector step = loss.step();
        Clues next = weights;
        for (std::size_t i = 0; i < n; ++i) next.values[i] -= static_cast<float>(share * step[i]);
        const Loss after = loss_of(choices, left_out, next);
        if (std::abs(after.value - loss.value) < 1e-3) break;
        share = after.value < loss.value ? 1 : share / 2;
        if (after.value < loss.value) std::tie(weights, loss) = std::tie(next, after);
    }
    return weights;
}

std::string source_of(const guess::Weights& weights) {
    const std::string header = test::read_file(test::in_repository("editor/core/slice/guess/clues.hpp"));
    const std::regex enumerator{R"(\n    (\w+), +///<)"};
    std::string text = R"(// Written by `bench-detect --fit`: see docs/performance.md.
#include "core/slice/guess/ranking.hpp"

namespace flipsheet::core::guess {

const Weights& fitted_weights() {
    // clang-format off
    static constexpr Weights weights = weights_of({{
)";
    std::size_t i = 0;
    for (std::sregex_iterator name{header.begin(), header.end(), enumerator}; i < n; ++name, ++i)
        text += "        {Clue::" + name->str(1) + ", " + rounded_text(weights.shortlist.values[i], 2) + ", " +
                rounded_text(weights.choice.values[i], 2) + "},\n";
    return text + R"(    }});
    // clang-format on
    return weights;
}

}  // namespace flipsheet::core::guess
)";
}

}  // namespace bench

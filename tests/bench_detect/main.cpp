// bench-detect            prints how often the detector is right, and how long it takes
// bench-detect --fit      first fits the weights and writes them to weights.cpp
// bench-detect --misses   also lists the wrong guesses, and saves the generated ones in ./misses
// bench-detect --quick    leaves out what needs fitting
#include "core/base/names.hpp"
#include "core/base/parallel.hpp"
#include "core/image/png.hpp"
#include "core/slice/guess/layouts.hpp"
#include "core/slice/regions.hpp"
#include "fit.hpp"
#include "support/files.hpp"

#include <ctime>
#include <iostream>
#include <limits>
#include <map>
#include <set>

namespace bench {
namespace {

constexpr std::size_t fitting_sheets = 2000;  ///< From the sprite sets, and as many from the corpus's frames.
constexpr std::size_t padded_sheets = 250;    ///< Likewise.
constexpr std::size_t crowded_sheets = 100;   ///< Likewise.
constexpr std::size_t sheets_of_a_layout = 100;
constexpr std::size_t test_sheets = 1000;
constexpr std::uint32_t test_seed = 1'000'000;
/// How many generated sheets a real one counts for.
constexpr double real_weight = 8;

std::vector<Case> cases_of(std::size_t count, const std::function<Sheet(std::uint32_t)>& sheet) {
    std::vector<Case> cases(count);
    parallel_for(count, [&](std::size_t i) { cases[i] = Case{sheet(static_cast<std::uint32_t>(i))}; });
    return cases;
}

/// The hard sheets that are neither fitted on nor were in view while the rules were written.
bool is_set_aside(const Sheet& sheet) {
    const std::array names{"ghost", "golem", "ripper", "snake", "yog", "pylon", "gnoll", "scorpio", "tengu", "boxed-2"};
    return std::any_of(names.begin(), names.end(),
                       [&](const char* name) { return sheet.name.find(name) != std::string::npos; });
}

struct Share {
    int part = 0;
    int whole = 0;

    void add(bool holds) {
        part += holds ? 1 : 0;
        ++whole;
    }
    std::string text() const {
        if (whole == 0) return "–";
        return rounded_text(100.0 * part / whole, 1) + "% (" + std::to_string(part) + " of " + std::to_string(whole) +
               ")";
    }
};

struct Results {
    std::string title;
    Share grids, offered, irregular, sprites, unsure_wrong, unsure_right, misled, backgrounds;
    std::map<std::string, std::string> misses;
};

Results judge(std::string title, const std::vector<Case>& cases,
              const std::function<const guess::Weights&(const Case&)>& weights) {
    std::vector<Guess> guesses(cases.size());
    parallel_for(cases.size(), [&](std::size_t i) {
        guesses[i] = guess_layout(*cases[i].image, cases[i].survey, weights(cases[i]));
    });
    Results results{std::move(title)};
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const Case& sheet = cases[i];
        const Guess& guess = guesses[i];
        const auto is_right = [&](const Slicing& slicing) { return sheet.is_right(slicing); };
        const bool right = is_right(guess.slicing);
        const auto& others = guess.alternatives;
        const auto other = std::find_if(others.begin(), others.end(), is_right);
        const bool offered = right || (other != others.end() && other - others.begin() < 2);
        const bool grid = sheet.truth.kind == Slicing::Kind::grid;
        (grid ? results.grids : results.irregular).add(right);
        (grid ? results.offered : results.sprites).add(grid ? offered : right && sheet.sprites_right);
        (right ? results.unsure_right : results.unsure_wrong).add(guess.unsure());
        results.misled.add(!right && !guess.unsure());
        results.backgrounds.add(guess.slicing.key == sheet.truth.key);
        if (!right || guess.slicing.key != sheet.truth.key || (!grid && !sheet.sprites_right))
            results.misses[sheet.name] = size_text(sheet.survey.size) + " is " + slicing_flags(sheet.truth) + ", not " +
                                         slicing_flags(guess.slicing) + " (" + rounded_text(guess.confidence, 2) +
                                         (offered ? ")" : ", not offered)");
    }
    return results;
}

void print_table(const std::vector<Results>& columns) {
    std::cout << "| |";
    for (const Results& column : columns) std::cout << ' ' << column.title << " |";
    std::cout << "\n|---|";
    for (std::size_t i = 0; i < columns.size(); ++i) std::cout << "---|";
    for (const auto& [title, share] : {std::pair{"Grids exactly right", &Results::grids},
                                       {"Right grid among the first three", &Results::offered},
                                       {"Irregular sheets seen as such", &Results::irregular},
                                       {"Irregular sheets exactly right", &Results::sprites},
                                       {"Wrong guesses marked unsure", &Results::unsure_wrong},
                                       {"Right guesses marked unsure", &Results::unsure_right},
                                       {"Wrong yet sure", &Results::misled},
                                       {"Background right", &Results::backgrounds}}) {
        std::cout << "\n| " << title << " |";
        for (const Results& column : columns) std::cout << ' ' << (column.*share).text() << " |";
    }
    std::cout << "\n\n";
}

/// A sheet is right here when its frames are exactly the true ones.
void print_layouts(const Cast& cast, const guess::Weights& weights, std::uint32_t first_seed, bool list_misses) {
    std::cout << "| Generated, from seed " << first_seed << " | Exactly right | Wrong yet sure |\n|---|---|---|\n";
    for (const auto& [title, layout] : {std::pair{"Padded textures", Layout::padded},
                                        {"Boxes", Layout::boxed},
                                        {"Captions", Layout::captioned},
                                        {"Two cell sizes, stacked", Layout::two_sizes},
                                        {"Two cell sizes, side by side", Layout::side_by_side},
                                        {"Crowded sprites", Layout::crowded}}) {
        Share right;
        Share misled;
        for (std::uint32_t i = 0; i < sheets_of_a_layout; ++i) {
            const Sheet sheet = laid_out_sheet(cast, layout, first_seed + i);
            const Guess guess =
                guess_layout(*sheet.image, guess::survey_of(*sheet.image, detect_background(*sheet.image)), weights);
            const ImagePtr art = keyed(sheet.image, guess.slicing);
            std::vector<Rect> rects;
            for (const Cut& cut : guess.slicing.kind == Slicing::Kind::grid ? grid_cuts(guess.slicing.grid, art->size())
                                                                            : irregular_cuts(*art, guess.slicing))
                if (!art_bounds(*art, cut.rect).empty()) rects.push_back(cut.rect);
            const bool same =
                std::is_permutation(rects.begin(), rects.end(), sheet.sprites.begin(), sheet.sprites.end());
            right.add(same);
            misled.add(!same && !guess.unsure());
            if (same || !list_misses) continue;
            const std::string name = std::string{title} + ' ' + sheet.name;
            std::cerr << name << ' ' << size_text(art->size()) << " is " << slicing_flags(sheet.truth) << " ("
                      << sheet.sprites.size() << "), not " << slicing_flags(guess.slicing) << " (" << rects.size()
                      << ", " << rounded_text(guess.confidence, 2) << ")\n";
            test::write_file("misses/" + name + ".png", encode_png(*sheet.image));
        }
        std::cout << "| " << title << " | " << right.text() << " | " << misled.text() << " |\n";
    }
    std::cout << '\n';
}

/// Of processor time.
double least_milliseconds(const std::function<void()>& work) {
    double least = std::numeric_limits<double>::max();
    for (int i = 0; i < 9; ++i) {
        const std::clock_t start = std::clock();
        work();
        least = std::min(least, 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    return least;
}

void print_speed(const Cast& cast) {
    const std::string file = encode_png(large_sheet(cast, 2048));
    const ImagePtr sheet = share(decode_art(file));
    const double decode = least_milliseconds([&] { decode_art(file); });
    const double detect = least_milliseconds([&] { detect_slicing(sheet, detect_background(*sheet)); });
    std::cout << "| Sheet | Decode | Detect | Ratio |\n|---|---|---|---|\n| 2048x2048, 1,024 frames | "
              << rounded_text(decode, 1) << " ms | " << rounded_text(detect, 1) << " ms | "
              << rounded_text(detect / decode, 2) << "× |\n";
}

/// The weights that each source is judged by when it is left out, and under "" those fitted on everything.
std::map<std::string, guess::Weights> fit_all(const Cast& cast, const std::vector<Sheet>& corpus,
                                              const std::vector<Case>& real) {
    std::vector<Case> cases = cases_of(fitting_sheets, [&](auto seed) { return generated_sheet(cast, seed); });
    for (Case& sheet : cases_of(padded_sheets, [&](auto seed) { return laid_out_sheet(cast, Layout::padded, seed); }))
        cases.push_back(std::move(sheet));
    // The shortlist sees nothing of the corpus, so that one serves whichever source is left out.
    const guess::Clues shortlist = fit(span_choices(cases));
    const Cast relaid = cast_of(corpus);
    for (Case& sheet : cases_of(fitting_sheets, [&](auto seed) { return generated_sheet(relaid, seed); }))
        cases.push_back(std::move(sheet));
    for (const Cast* from : {&cast, &relaid})
        for (Case& sheet :
             cases_of(crowded_sheets, [&](auto seed) { return laid_out_sheet(*from, Layout::crowded, seed); }))
            cases.push_back(std::move(sheet));
    for (Case& sheet : cases_of(padded_sheets, [&](auto seed) { return laid_out_sheet(relaid, Layout::padded, seed); }))
        cases.push_back(std::move(sheet));
    for (const Sheet& sheet : hard_sheets(test::in_corpus("hard")))
        if (!is_set_aside(sheet) && !sheet.truth.key) cases.emplace_back(sheet).weight = real_weight;
    std::set<std::string> sources;
    for (const Case& sheet : real) {
        cases.emplace_back(sheet).weight = real_weight;
        sources.insert(sheet.source);
    }
    const std::vector<Choice> choices = slicing_choices(cases, shortlist);
    const guess::Clues all = fit(choices);
    std::map<std::string, guess::Weights> weights{{"", {shortlist, all}}};
    for (const std::string& source : sources) weights[source] = {shortlist, fit(choices, source, all)};
    return weights;
}

void run(bool refit, bool list_misses, bool quick) {
    const std::vector<Sheet> corpus = real_sheets(test::in_corpus("sheets"));
    if (refit && corpus.empty()) throw Error(test::in_corpus(), "fitting needs the corpus");
    const Cast cast = cast_of_sprite_sets();
    guess::Weights weights = guess::fitted_weights();
    const auto shipped = [&](const Case&) -> const guess::Weights& { return weights; };
    std::vector<Results> columns;
    if (!corpus.empty()) {
        const std::vector<Case> real = cases_of(corpus.size(), [&](std::size_t i) { return corpus[i]; });
        const auto fitted = quick && !refit ? std::map<std::string, guess::Weights>{} : fit_all(cast, corpus, real);
        if (refit) {
            weights = fitted.at("");
            test::write_file(test::in_repository("editor/core/slice/guess/weights.cpp"), source_of(weights));
        }
        columns.push_back(judge("Corpus", real, shipped));
        if (!fitted.empty())
            columns.push_back(
                judge("Corpus, own source left out", real,
                      [&](const Case& sheet) -> const guess::Weights& { return fitted.at(sheet.source); }));
    }
    for (const bool aside : {false, true}) {
        std::vector<Sheet> hard = hard_sheets(test::in_corpus("hard"));
        std::erase_if(hard, [&](const Sheet& sheet) { return is_set_aside(sheet) != aside; });
        if (!hard.empty())
            columns.push_back(judge(aside ? "Hard, set aside" : "Hard",
                                    cases_of(hard.size(), [&](std::size_t i) { return hard[i]; }), shipped));
    }
    for (const auto& [title, folder] : {std::pair{"Other games", "other_games"}, {"Unseen games", "unseen_games"}}) {
        const std::vector<Sheet> sheets = real_sheets(std::filesystem::path{FLIPSHEET_BENCH_DIR} / folder);
        columns.push_back(judge(title, cases_of(sheets.size(), [&](std::size_t i) { return sheets[i]; }), shipped));
    }
    const auto unseen = [&](std::uint32_t i) { return generated_sheet(cast, test_seed + i); };
    columns.push_back(judge("Generated", cases_of(test_sheets, unseen), shipped));
    print_table(columns);
    for (const std::uint32_t first_seed : {0U, test_seed})
        print_layouts(cast, weights, first_seed, list_misses && first_seed == 0);
    print_speed(cast);
    if (!list_misses) return;
    for (const Results& column : columns)
        for (const auto& [name, miss] : column.misses) std::cout << column.title << ": " << name << ' ' << miss << '\n';
    for (std::uint32_t i = 0; i < test_sheets; ++i)
        if (const Sheet sheet = unseen(i); columns.back().misses.contains(sheet.name))
            test::write_file("misses/" + sheet.name + ".png", encode_png(*sheet.image));
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
    std::set<std::string_view> flags{argv + 1, argv + argc};
    const bool refit = flags.erase("--fit") > 0;
    const bool list_misses = flags.erase("--misses") > 0;
    const bool quick = flags.erase("--quick") > 0;
    try {
        if (!flags.empty()) throw flipsheet::Error("usage: bench-detect [--fit] [--misses] [--quick]");
        bench::run(refit, list_misses, quick);
    } catch (const flipsheet::Error& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}

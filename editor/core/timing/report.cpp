#include "core/timing/report.hpp"

#include "core/base/names.hpp"
#include "core/project/lookup.hpp"

#include <flipsheet/player.hpp>
#include "runtime/base/limits.hpp"
#include "runtime/base/text.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace flipsheet::core {
namespace {

constexpr std::int64_t most_refreshes = 10'000'000;
constexpr std::size_t most_showings = 20'000;
constexpr double second = Time::period::den;

/// A player of the clip's times alone, for that number of passes.
Player lone_player(const Clip& clip, int repeat) {
    Clip bare{clip, clip.name};
    bare.then.clear();
    bare.repeat = repeat;
    for (const Step& step : clip.steps) bare.steps.push_back({{step.hold}, 0});
    return {Atlas{{{}, {Frame{}}, {std::move(bare)}}}, clip.name};
}

Player lone_player(const Clip& clip) { return lone_player(clip, clip.repeat); }

/// Lists showings until `enough`, which also hears how many passes are over, or until the clip ends.
template <class Enough>
std::vector<Showing> list_showings(Player player, const Enough& enough) {
    std::vector<Showing> showings;
    int passes = 0;
    while (!player.finished()) {
        showings.push_back({player.step(), player.time(), player.time() + player.time_left_in_step()});
        passes += player.advance(player.time_left_in_step()).empty() ? 0 : 1;
        if (enough(showings, passes)) break;
    }
    return showings;
}

/// Whether the player is then where it is at the end of its first cycle.
bool ends_cycle(const Player& endless, Time time) {
    return time >= endless.length() && time_in_cycle(endless, time) == time_in_cycle(endless, endless.length());
}

std::vector<Showing> judged_showings(const Clip& clip, double rate, std::optional<Time> window) {
    const Player endless = endless_player(clip);
    const Player player = clip.repeat == 0 ? endless : lone_player(clip);
    return list_showings(player, [&](const std::vector<Showing>& showings, int /*passes*/) {
        const Time end = showings.back().end;
        if (window && end >= *window) return true;
        if (!ends_cycle(endless, end)) return false;
        if (showings.size() >= most_showings) return true;
        if (window) return false;
        const Time looped = end - showings[clip.loop_from].start;
        return end >= std::chrono::seconds{10} ||
               (clip.repeat == 0 && refresh_time(refreshes_before(looped, rate), rate) == looped);
    });
}

/// The hold counts of steps that last equally long but are not held equally long.
std::vector<std::int64_t> uneven_holds(const std::vector<Showing>& showings, double rate) {
    std::map<Time, std::set<std::int64_t>> by_duration;
    for (const Showing& showing : showings)
        by_duration[showing.end - showing.start].insert(refreshes_before(showing.end, rate) -
                                                        refreshes_before(showing.start, rate));
    std::set<std::int64_t> holds;
    for (const auto& [duration, counts] : by_duration)
        if (counts.size() > 1) holds.insert(counts.begin(), counts.end());
    return {holds.begin(), holds.end()};
}

/// `count` refreshes as a frame time, if that can be written in a few digits.
std::optional<TimeSpec> neat_time(std::int64_t count, double rate) {
    const auto refreshes = static_cast<double>(count);
    for (const TimeSpec exact :
         {TimeSpec{rate / refreshes, TimeSpec::Unit::fps}, TimeSpec{1000 * refreshes / rate, TimeSpec::Unit::ms}}) {
        const TimeSpec neat{std::round(exact.amount * 1000) / 1000, exact.unit};
        if (std::abs(neat.amount - exact.amount) < 1e-9) return neat;
    }
    return {};
}

std::vector<TimeSpec> even_times(const Clip& clip, double rate) {
    const auto fits = [&](TimeSpec frame_time) {
        return std::all_of(clip.steps.begin(), clip.steps.end(), [&](const Step& step) {
            const double refreshes = static_cast<double>(step_time(frame_time, step.hold).count()) * rate / second;
            return refreshes > 0.5 && std::abs(refreshes - std::round(refreshes)) < 1e-5;
        });
    };
    const double now = static_cast<double>(step_time(clip.frame_time).count()) * rate / second;
    std::vector<TimeSpec> times;
    for (const int direction : {1, -1}) {
        auto count = static_cast<std::int64_t>(direction > 0 ? std::floor(now) + 1 : std::ceil(now) - 1);
        for (int tries = 0; tries < 12 && count >= 1; ++tries, count += direction) {
            if (const auto time = neat_time(count, rate); time && fits(*time)) {
                times.push_back(*time);
                break;
            }
        }
    }
    return times;
}

}  // namespace

double parse_game_rate(std::string_view text) {
    std::string number = squeezed(text);
    for (const std::string_view unit : {"fps", "hz"})
        if (number.ends_with(unit)) number.resize(number.size() - unit.size());
    if (const auto comma = number.find(','); comma != std::string::npos && number.size() - comma != 4)
        number[comma] = '.';
    const auto rate = parse_number(number);
    if (!rate || *rate < 1 || *rate > 1000)
        throw Error(in_quotes(text) + " is not a game rate: use a number from 1 to 1000");
    return *rate;
}

Time refresh_time(std::int64_t index, double rate) {
    return Time{static_cast<std::int64_t>(std::floor(static_cast<double>(index) * second / rate + 1e-4))};
}

std::int64_t refreshes_before(Time time, double rate) {
    auto count = static_cast<std::int64_t>(static_cast<double>(time.count()) * rate / second);
    while (refresh_time(count, rate) < time) ++count;
    return count;
}

Time last_refresh(Time time, double rate) { return refresh_time(refreshes_before(time + Time{1}, rate) - 1, rate); }

std::vector<Showing> whole_play(const Clip& clip) {
    return list_showings(lone_player(clip), [](const std::vector<Showing>& showings, int /*passes*/) {
        limits::check_steps(showings.size());
        return false;
    });
}

Player endless_player(const Clip& clip) { return lone_player(clip, 0); }

Time time_in_cycle(Player endless, Time time) {
    endless.seek(time);
    return Time{std::llround(endless.progress() * static_cast<double>(endless.length().count()))};
}

std::vector<Showing> first_cycle(const Clip& clip) {
    // A finite ping-pong comes back to its first step; an endless one leaves that to the next cycle.
    if (clip.repeat != 0 && clip.pingpong() && clip.loop_from + 1 < clip.steps.size())
        return list_showings(lone_player(clip), [](const auto& /*showings*/, int passes) { return passes == 2; });
    const Player endless = endless_player(clip);
    return list_showings(
        endless, [&](const auto& showings, int /*passes*/) { return ends_cycle(endless, showings.back().end); });
}

Time cycle_length(const ClipContent& clip) {
    if (!clip.pingpong() || clip.loop_from >= clip.steps.size()) return length_of(clip);
    Clip bare{clip, "clip"};
    bare.repeat = passes_of(clip);
    for (const ProjectStep& step : clip.steps) bare.steps.push_back({{step.hold}, 0});
    return first_cycle(bare).back().end;
}

TimingReport timing_report(const Clip& clip, double rate, std::optional<double> seconds) {
    const auto window = seconds ? std::optional{to_time(std::chrono::duration<double>{*seconds})} : std::nullopt;
    const std::vector<Showing> showings = judged_showings(clip, rate, window);
    Player player = lone_player(clip);
    std::int64_t count = refreshes_before(window.value_or(showings.back().end), rate);
    if (count > most_refreshes && window) throw Error("that is over the limit of 10,000,000 refreshes");
    count = std::min(count, most_refreshes);
    // The last step of a finite clip stays on screen, so it shows even when no refresh falls within its time.
    player.seek(showings.back().end);
    if (!window && player.finished() && refreshes_before(showings.back().start, rate) == count) ++count;
    player.restart();

    TimingReport report;
    std::vector<bool> seen(clip.steps.size());
    for (std::int64_t k = 0; k < count; ++k) {
        report.shown.push_back(player.step());
        seen[player.step()] = true;
        player.advance(refresh_time(k + 1, rate) - refresh_time(k, rate));
    }
    for (std::size_t step = 0; step < seen.size(); ++step)
        if (!seen[step]) report.never_shown.push_back(step);
    report.holds = uneven_holds(showings, rate);
    if (!report.even()) report.even_times = even_times(clip, rate);
    return report;
}

std::string verdict_of(const TimingReport& report, double rate, std::size_t first_step) {
    const std::string at = "At " + rounded_text(rate, 3) + " FPS ";
    if (report.even()) return at + "every step shows, and is held evenly.";
    std::vector<std::string> numbers;
    if (!report.never_shown.empty()) {
        for (const std::size_t step : report.never_shown) numbers.push_back(std::to_string(step + first_step));
        return at + "this clip never shows " + (numbers.size() == 1 ? "step " : "steps ") + listed(numbers, "and", 6) +
               ".";
    }
    if (report.holds.front() == 0) return at + "this clip skips steps on some loops.";
    for (const std::int64_t hold : report.holds) numbers.push_back(std::to_string(hold));
    return at + "this clip holds steps for " + listed(numbers, "or") + " refreshes.";
}

std::string describe(const TimingReport& report, double rate, std::size_t first_step) {
    std::string verdict = verdict_of(report, rate, first_step);
    if (report.even()) return verdict;
    if (report.even_times.empty())
        return verdict + " Holds that are multiples of " + rounded_text(1000 / rate, 2) + " ms would be even.";
    std::vector<std::string> times;
    std::transform(report.even_times.begin(), report.even_times.end(), std::back_inserter(times), spaced_text);
    return verdict + " " + listed(times, "or") + " would be even.";
}

std::string spaced_text(TimeSpec spec) {
    if (spec.unit == TimeSpec::Unit::times) return to_string(spec);
    return number_text(spec.amount) + (spec.unit == TimeSpec::Unit::fps ? " fps" : " ms");
}

double milliseconds(Time time) { return std::chrono::duration<double, std::milli>{time}.count(); }

}  // namespace flipsheet::core

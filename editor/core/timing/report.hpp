// What a game that draws at a fixed rate shows of a clip. Every answer comes from the runtime's player.
#pragma once

#include "core/project/project.hpp"

#include <flipsheet/player.hpp>

namespace flipsheet::core {

/// Reads a game rate such as `60` or `59.94 FPS`. Throws `Error`.
double parse_game_rate(std::string_view text);

/// When refresh `index` is drawn, rounded down to a tick, which leaves it in the same step.
Time refresh_time(std::int64_t index, double rate);
/// How many refreshes are drawn before `time`.
std::int64_t refreshes_before(Time time, double rate);
/// When the refresh that shows at `time` was drawn.
Time last_refresh(Time time, double rate);

/// One stretch of time for which a step shows.
struct Showing {
    std::size_t step = 0;
    Time start;
    Time end;
};

/// A player of the clip's times alone, as if it looped for ever.
Player endless_player(const Clip& clip);
/// Where in its first cycle such a player is at `time`.
Time time_in_cycle(Player endless, Time time);

/// The clip up to where it ends or starts to repeat: every step once, and for ping-pong the way back too.
std::vector<Showing> first_cycle(const Clip& clip);
/// Every pass of a clip that ends. Throws `Error` when that is over the limit of steps.
std::vector<Showing> whole_play(const Clip& clip);

/// How long `first_cycle` takes.
Time cycle_length(const ClipContent& clip);

struct TimingReport {
    std::vector<std::size_t> shown;        ///< The step at each refresh.
    std::vector<std::size_t> never_shown;  ///< Steps that are not among those.
    std::vector<std::int64_t> holds;       ///< The different numbers of refreshes that uneven steps are held for.
    std::vector<TimeSpec> even_times;      ///< The nearest frame times that would be even.

    bool even() const { return never_shown.empty() && holds.empty(); }
};

/// Looks at the clip alone, without what follows it. With no `seconds` it looks until the clip ends or the pattern of
/// refreshes repeats, but past the first cycle for at most ten seconds.
TimingReport timing_report(const Clip& clip, double rate, std::optional<double> seconds = {});

/// The verdict in plain words. Steps are numbered from `first_step`.
std::string verdict_of(const TimingReport& report, double rate, std::size_t first_step);
/// The verdict, and what would be even.
std::string describe(const TimingReport& report, double rate, std::size_t first_step);
/// "12 fps" or "80 ms".
std::string spaced_text(TimeSpec spec);
double milliseconds(Time time);

}  // namespace flipsheet::core

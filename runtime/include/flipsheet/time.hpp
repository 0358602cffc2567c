#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

namespace flipsheet {

/// Holds 1 ms, and one frame at 24, 25, 30, 35, 48, 50, 60, 90, 120 and 144 fps, exactly.
using Time = std::chrono::duration<std::int64_t, std::ratio<1, 705'600'000>>;

/// About a century. Longer times count as this one, so that sums cannot overflow.
inline constexpr Time forever{std::int64_t{1} << 61};

/// Rounds any duration to the nearest `Time`. A negative or non-finite one is zero.
template <class Rep, class Period>
constexpr Time to_time(std::chrono::duration<Rep, Period> duration) noexcept {
    using Ratio = std::ratio_divide<Period, Time::period>;
    if (!(duration.count() > 0)) return {};
    if constexpr (std::is_integral_v<Rep> && Ratio::den == 1) {
        const auto count = static_cast<std::uint64_t>(duration.count());
        return count < forever.count() / Ratio::num ? Time{static_cast<std::int64_t>(count) * Ratio::num} : forever;
    } else {
        const auto count = static_cast<double>(duration.count());
        if (count > std::numeric_limits<double>::max()) return {};
        const double ticks = count * Ratio::num / Ratio::den;
        return ticks < static_cast<double>(forever.count()) ? Time{static_cast<std::int64_t>(2 * ticks + 1) / 2}
                                                            : forever;
    }
}

/// A time as the artist entered it: `12fps`, `80ms` or, for a step's hold, `x2` of its clip's frame time.
struct TimeSpec {
    enum class Unit : std::uint8_t { fps, ms, times };
    double amount = 100;
    Unit unit = Unit::ms;
    bool operator==(const TimeSpec&) const = default;
};

/// The hold of a step that has none of its own.
inline constexpr TimeSpec single_hold{1, TimeSpec::Unit::times};

/// Reads `12fps` or `80ms`, whatever the letter case and spaces. Throws `Error`.
TimeSpec parse_frame_time(std::string_view text);
/// Reads a frame time or a multiple such as `x2`. Throws `Error`.
TimeSpec parse_hold(std::string_view text);
std::string to_string(TimeSpec spec);

/// How long a step shows, rounded once.
Time step_time(TimeSpec frame_time, TimeSpec hold = single_hold) noexcept;

}  // namespace flipsheet

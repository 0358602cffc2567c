// An optional source of `dt`. Measured frame times jitter, which makes a clip whose steps last one refresh skip some
// and double others. This clock hands out whole refresh periods instead.
//
//     flipsheet::Clock clock{60};
//     while (running) hero.advance(clock.tick());
#pragma once

#include <flipsheet/time.hpp>

#include <optional>

namespace flipsheet {

/// Stalls apart, the sum of its ticks stays within a quarter of a period of the time measured.
class Clock {
public:
    /// `rate` is in frames a second; with 0, as SDL reports for an unknown display, nothing is snapped. A frame
    /// longer than `longest`, and than two periods, is a stall, and counts as that long.
    explicit Clock(double rate, Time longest = std::chrono::milliseconds{250}) noexcept;
    void set_rate(double rate) noexcept;

    /// The time to play since the last call, by the system's steady clock. The first call gives zero.
    Time tick() noexcept;
    /// The same, for a game that measures its own frames.
    template <class Rep, class Period>
    Time tick(std::chrono::duration<Rep, Period> measured) noexcept {
        return snap(to_time(measured));
    }

private:
    Time snap(Time measured) noexcept;

    Time period_{};
    Time longest_;
    Time owed_{};  ///< Measured, but not handed out yet; negative when the ticks are ahead.
    std::optional<std::chrono::steady_clock::time_point> last_;
};

}  // namespace flipsheet

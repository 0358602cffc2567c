#include <flipsheet/clock.hpp>

#include <algorithm>
#include <utility>

namespace flipsheet {

Clock::Clock(double rate, Time longest) noexcept : longest_(to_time(longest)) { set_rate(rate); }

void Clock::set_rate(double rate) noexcept {
    period_ = rate > 0 ? step_time({rate, TimeSpec::Unit::fps}) : Time::zero();
}

Time Clock::tick() noexcept {
    const auto now = std::chrono::steady_clock::now();
    return tick(now - std::exchange(last_, now).value_or(now));
}

Time Clock::snap(Time measured) noexcept {
    owed_ += std::min(measured, std::max(longest_, 2 * period_));
    Time dt = std::max(owed_, Time::zero());
    if (period_ > Time::zero()) {
        const Time whole = (dt + period_ / 2) / period_ * period_;
        if (whole > Time::zero() && std::chrono::abs(dt - whole) <= period_ / 4) dt = whole;
    }
    owed_ -= dt;
    return dt;
}

}  // namespace flipsheet

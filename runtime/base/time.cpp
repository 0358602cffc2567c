#include <flipsheet/error.hpp>
#include <flipsheet/time.hpp>
#include "runtime/base/limits.hpp"
#include "runtime/base/text.hpp"

namespace flipsheet {
namespace {

using Unit = TimeSpec::Unit;

TimeSpec parse_time(std::string_view typed, bool is_hold) {
    const auto refuse = [&](const std::string& why) {
        return Error(in_quotes(typed) + " is not a valid time: " + why);
    };
    const std::string examples = is_hold ? "write it as x2, 80ms or 12fps" : "write it as 12fps or 80ms";
    std::string text = squeezed(typed);
    TimeSpec spec;
    if (text.ends_with("fps")) {
        spec.unit = Unit::fps;
        text.resize(text.size() - 3);
    } else if (text.ends_with("ms")) {
        text.resize(text.size() - 2);
    } else if (is_hold && (text.starts_with('x') || text.ends_with('x'))) {
        spec.unit = Unit::times;
        text.erase(text.find('x'), 1);
    } else {
        throw refuse(examples);
    }
    if (const auto comma = text.find(','); comma != std::string::npos) {
        if (text.size() - comma == 4)
            throw refuse("its comma could mark thousands or decimals; use a point or leave it out");
        text[comma] = '.';
    }
    const auto amount = parse_number(text);
    if (!amount) throw refuse(examples);
    if (*amount <= 0) throw refuse("it must be more than zero");
    spec.amount = *amount;
    const Time time = step_time({}, spec);
    if (time < limits::shortest_step || time > limits::longest_step)
        throw refuse("a step lasts from 0.001 ms to one hour");
    return spec;
}

}  // namespace

TimeSpec parse_frame_time(std::string_view text) { return parse_time(text, false); }

TimeSpec parse_hold(std::string_view text) { return parse_time(text, true); }

std::string to_string(TimeSpec spec) {
    if (spec.unit == Unit::times) return "x" + number_text(spec.amount);
    return number_text(spec.amount) + (spec.unit == Unit::fps ? "fps" : "ms");
}

Time step_time(TimeSpec frame_time, TimeSpec hold) noexcept {
    const bool multiple = hold.unit == Unit::times;
    const TimeSpec base = multiple ? frame_time : hold;
    const double second = (multiple ? hold.amount : 1) * Time::period::den;
    const double ticks = base.unit == Unit::fps ? second / base.amount : second / 1000 * base.amount;
    return to_time(std::chrono::duration<double, Time::period>{ticks});
}

}  // namespace flipsheet

// Makes the calls of a conformance case, and writes what the player answers as a line of JSON for each.
#pragma once

#include "pose.hpp"

#include "runtime/base/text.hpp"

#include <flipsheet/event.hpp>

#include <vector>

namespace cases {

/// How many of an update's events and steps are listed.
inline constexpr std::size_t most_listed = 12;

class Call {
public:
    explicit Call(const flipsheet::json::Value& line) {
        for (const flipsheet::json::Value item : line["call"].list()) items_.push_back(item);
    }
    bool is(std::string_view name) const { return text(0) == name; }
    std::string text(std::size_t index) const { return std::string(items_.at(index).text()); }
    double number(std::size_t index) const { return items_.at(index).number(-1e300, 1e300); }
    bool flag(std::size_t index) const { return items_.at(index).flag_or(false); }
    flipsheet::Vec2 vector() const { return {number(1), number(2)}; }
    flipsheet::Pose pose() const { return read_pose(items_.at(3)); }

private:
    std::vector<flipsheet::json::Value> items_;
};

/// The items of a list or an object, as JSON.
using Items = std::vector<std::string>;

std::string joined(const Items& items, std::string_view brackets = "[]");
std::string member(std::string_view key, const std::string& value);
std::string truth(bool value);
/// `start`, and then the numbers.
std::string row(Items start, std::initializer_list<double> numbers);
std::string event_text(flipsheet::Event::Kind kind, const std::string& clip, std::size_t step, const std::string& name,
                       const std::string& value);

void answer_in_cpp(const flipsheet::Atlas& atlas, const flipsheet::json::Value& one_case);
/// C asks for marks by name, so it is given the parsed atlas too, to take the names from.
void answer_in_c(const std::string& text, const flipsheet::Atlas& parsed, const flipsheet::json::Value& one_case);

}  // namespace cases

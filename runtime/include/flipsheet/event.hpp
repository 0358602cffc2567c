#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace flipsheet {

/// Something that a player passed: an event that the artist put on a step, or a notice, which has no name.
struct Event {
    enum class Kind : std::uint8_t {
        authored,
        looped,   ///< A pass ended and another begins.
        finished  ///< The clip has reached its end, or backwards its start, whether or not another follows.
    };
    Kind kind = Kind::authored;
    std::string name;
    std::string value;
    std::string clip;
    std::size_t step = 0;  ///< The step that holds an authored event.
};

}  // namespace flipsheet

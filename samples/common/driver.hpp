// Where the loop gets its time and its input: from a person, or from a script.
#pragma once

#include <flipsheet/time.hpp>

#include <SDL_events.h>

#include <filesystem>
#include <memory>
#include <vector>

namespace sample {

/// An event, and when it happened since the game began.
struct Input {
    flipsheet::Time time;
    SDL_Event event;
};

/// The event of a script's `report` line.
inline constexpr Uint32 report_event = SDL_USEREVENT;

class Driver {
public:
    virtual ~Driver() = default;
    /// Waits for the frame after the one at `now`, and returns its time. Adds what happened in between, in order.
    virtual flipsheet::Time next_frame(flipsheet::Time now, double fps, std::vector<Input>& inputs) = 0;
    /// The clock's reading at the start, to seed random numbers with.
    virtual unsigned seed() const = 0;
};

std::unique_ptr<Driver> make_live_driver();
/// With `quit_at_end` the script's last line ends the game. Throws `flipsheet::Error`, which names the line.
std::unique_ptr<Driver> make_script_driver(const std::filesystem::path& path, bool quit_at_end);

}  // namespace sample

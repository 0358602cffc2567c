// The loop that every sample runs in.
#pragma once

#include "options.hpp"
#include "stage.hpp"

#include <SDL.h>

namespace sample {

using namespace std::chrono_literals;

/// The loop updates the game up to the moment of each input before it hands that over. So the rules see the same
/// times whatever the game rate, and `update` may be called several times for one `draw`.
class Game {
public:
    virtual ~Game() = default;
    virtual void key(SDL_Keycode key, bool down) = 0;
    virtual void click(flipsheet::Vec2 /*at*/) {}
    virtual void update(flipsheet::Time dt) = 0;
    virtual void draw() = 0;
    /// An atlas has been exported again.
    virtual void reloaded() = 0;
    /// The state, as `name=value` words, for scripts.
    virtual std::string report() const = 0;
};

struct Program {
    std::string name;
    std::string about;
    flipsheet::Size size;
    std::function<std::unique_ptr<Game>(Stage&, const Options&)> start;
    bool takes_atlas = false;
};

/// Returns the exit status: 0 done, 1 failed, 2 wrong usage.
int run(int argc, char** argv, const Program& program);

inline double seconds(flipsheet::Time time) { return std::chrono::duration<double>{time}.count(); }

}  // namespace sample

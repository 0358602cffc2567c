#include "driver.hpp"

#include <flipsheet/clock.hpp>

#include <SDL_timer.h>

#include <algorithm>
#include <thread>

namespace sample {
namespace {

class LiveDriver : public Driver {
public:
    flipsheet::Time next_frame(flipsheet::Time now, double fps, std::vector<Input>& inputs) override {
        wait(std::chrono::duration_cast<Steady::duration>(std::chrono::duration<double>{1 / fps}));
        clock_.set_rate(fps);
        const flipsheet::Time until = now + clock_.tick();
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            const std::chrono::milliseconds age{SDL_GetTicks() - event.common.timestamp};
            now = std::max(now, until - flipsheet::to_time(age));
            inputs.push_back({now, event});
        }
        return until;
    }

    unsigned seed() const override { return static_cast<unsigned>(start_.time_since_epoch().count()); }

private:
    using Steady = std::chrono::steady_clock;

    // SDL stamps an event when it fetches it, so fetching while we wait times input more finely than a frame.
    void wait(Steady::duration period) {
        due_ = std::max(due_ + period, Steady::now() - period);
        while (Steady::now() < due_) {
            SDL_PumpEvents();
            std::this_thread::sleep_until(std::min(due_, Steady::now() + std::chrono::milliseconds{2}));
        }
    }

    flipsheet::Clock clock_{0};
    Steady::time_point start_ = Steady::now();
    Steady::time_point due_ = start_;
};

}  // namespace

std::unique_ptr<Driver> make_live_driver() { return std::make_unique<LiveDriver>(); }

}  // namespace sample

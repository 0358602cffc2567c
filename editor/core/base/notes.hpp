#pragma once

#include <flipsheet/error.hpp>

#include <functional>
#include <string>
#include <vector>

namespace flipsheet::core {

/// What a job has to tell its user, short of failing.
struct Notes {
    std::vector<std::string> warnings;
    std::vector<std::string> guesses;  ///< Choices made for the user, with how to pin them.
    std::vector<std::string> remarks;

    void add(const Notes& other) {
        for (const auto list : {&Notes::warnings, &Notes::guesses, &Notes::remarks})
            (this->*list).insert((this->*list).end(), (other.*list).begin(), (other.*list).end());
    }
};

/// Hears how far a long job is, from 0 to 1, on any thread. Returning false cancels the job.
using Progress = std::function<bool(double fraction)>;

class Cancelled : public Error {
public:
    Cancelled() : Error("cancelled") {}
};

inline void report(const Progress& progress, double fraction) {
    if (progress && !progress(fraction)) throw Cancelled();
}

/// The progress of one of `count` equal stages of a job.
inline Progress part_of(const Progress& whole, std::size_t index, std::size_t count) {
    if (!whole) return {};
    return [=](double fraction) { return whole((static_cast<double>(index) + fraction) / static_cast<double>(count)); };
}

}  // namespace flipsheet::core

#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace snake {

/// The best score of each level, kept in the user's data folder as lines such as `normal 12`.
/// A line that cannot be read is passed over, and a file that cannot be written is only reported.
class Scores {
public:
    Scores();
    int best(const std::string& level) const { return best_.contains(level) ? best_.at(level) : 0; }
    /// Saves the score if it is the level's best.
    void record(const std::string& level, int score);

private:
    std::filesystem::path path_;
    std::map<std::string, int> best_;
};

}  // namespace snake

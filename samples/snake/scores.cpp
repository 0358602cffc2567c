#include "scores.hpp"

#include "common/options.hpp"

#include <SDL_filesystem.h>

#include <fstream>
#include <iostream>
#include <sstream>

namespace snake {

Scores::Scores() {
    char* folder = SDL_GetPrefPath("flipsheet", "snake");
    if (folder) path_ = sample::utf8_path(folder) / "scores.txt";
    SDL_free(folder);
    std::ifstream file{path_};
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with("\xEF\xBB\xBF")) line.erase(0, 3);
        std::string level;
        int score = 0;
        if (std::istringstream{line} >> level >> score && score > best(level)) best_[level] = score;
    }
}

void Scores::record(const std::string& level, int score) {
    if (score <= best(level)) return;
    best_[level] = score;
    std::error_code failure;
    if (!path_.empty()) {
        // Written beside the old file, so that a crash cannot cut that short.
        const auto draft = std::filesystem::path{path_} += ".new";
        std::ofstream file{draft};
        for (const auto& [name, points] : best_) file << name << ' ' << points << '\n';
        file.close();
        if (file) std::filesystem::rename(draft, path_, failure);
        if (file && !failure) return;
    }
    std::cerr << "The best score cannot be saved in the user's data folder.\n";
}

}  // namespace snake

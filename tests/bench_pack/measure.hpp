#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace bench {

namespace fs = std::filesystem;

/// One whole process, from a folder of PNG files to pages and JSON in an empty folder.
struct Run {
    double seconds = 0;
    double peak_megabytes = 0;
    double png_megabytes = 0;
    int pages = 0;
    std::int64_t page_area = 0;   ///< Each page counts 2 px more each way, as each sprite does.
    std::int64_t frame_area = 0;  ///< Of the different frames. Only in our own runs.
    double quads = 0;             ///< The mean for a frame. Only from `run_with_defaults`.
};

/// Each empties `output` first.
Run run_ours(const fs::path& input, const fs::path& output, const std::string& effort);
Run run_with_defaults(const fs::path& input, const fs::path& output, bool dice);
Run run_peer(const fs::path& input, const fs::path& output);

/// How long it takes all cores to decode the files in `input` with stb_image, and then to compress the pixels of the
/// pages in `output` with libdeflate at level 6.
double floor_seconds(const fs::path& input, const fs::path& output);

}  // namespace bench

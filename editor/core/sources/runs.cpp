#include "core/sources/runs.hpp"

#include "core/base/names.hpp"
#include "core/clips/clip_names.hpp"

#include "runtime/base/text.hpp"

#include <algorithm>
#include <set>

namespace flipsheet::core {
namespace {

std::string joined(const std::string& folder, const std::string& name) {
    return folder.empty() ? name : folder + "/" + name;
}

std::vector<Run> sheet_runs(const Source& source) {
    std::map<int, Run> lines;
    for (std::size_t i = 0; i < source.frames.size(); ++i) {
        if (!source.frames[i].available()) continue;
        const Cell cell = source.frames[i].cell;
        const int line = source.clip_rule == ClipRule::rows      ? cell.row
                         : source.clip_rule == ClipRule::columns ? cell.column
                                                                 : 0;
        lines[line].frames.push_back(i);
    }
    std::vector<Run> runs;
    for (auto& [line, run] : lines) {
        const auto blank = [&](std::size_t i) { return source.frames[i].picture.blank(); };
        while (!run.frames.empty() && blank(run.frames.back())) run.frames.pop_back();
        if (run.frames.empty()) continue;
        if (source.clip_rule == ClipRule::whole) {
            // Rows are padded to the longest, and that padding is no part of the animation.
            std::map<int, std::size_t> row_ends;
            for (const std::size_t i : run.frames)
                if (!blank(i)) row_ends[source.frames[i].cell.row] = i + 1;
            if (std::any_of(source.frames.begin(), source.frames.end(),
                            [](const SourceFrame& frame) { return frame.cell.column > 0; }))
                std::erase_if(run.frames, [&](std::size_t i) { return i >= row_ends[source.frames[i].cell.row]; });
            run.part = "whole";
            run.name = run.long_name = source.id;
        } else {
            run.part = run.name = (source.clip_rule == ClipRule::rows ? "row" : "column") + std::to_string(line);
            run.long_name = joined(source.id, run.name);
        }
        runs.push_back(std::move(run));
    }
    if (runs.size() == 1) runs[0].grows = true;
    return runs;
}

std::vector<Run> file_runs(const Source& source) {
    std::vector<std::size_t> available;
    std::vector<std::string_view> keys;
    for (std::size_t i = 0; i < source.frames.size(); ++i) {
        if (!source.frames[i].available()) continue;
        available.push_back(i);
        keys.emplace_back(source.frames[i].key);
    }
    std::vector<Run> runs;
    if (source.role && source.is_folder()) {
        if (!available.empty()) runs.push_back({"whole", source.id, source.id, available, true});
        return runs;
    }
    for (NumberedRun& run : numbered_runs(keys, !source.brings_clips())) {
        for (std::size_t& member : run.members) member = available[member];
        const bool nested = run.path.find('/') != std::string::npos;
        const std::string long_name = nested ? run.path : joined(source.id, run.path);
        runs.push_back({run.part, run.path.empty() ? source.id : leaf_of(run.path),
                        run.path.empty() ? source.id : long_name, std::move(run.members), true});
    }
    return runs;
}

}  // namespace

std::vector<Run> runs_of(const Source& source) {
    if (source.clip_rule == ClipRule::none) return {};
    return source.is_sheet() ? sheet_runs(source) : file_runs(source);
}

void place_in_runs(Source& source) {
    const std::vector<Run> runs = file_runs(source);
    for (std::size_t i = 0; i < source.frames.size(); ++i) source.frames[i].cell = {-1, static_cast<int>(runs.size())};
    for (std::size_t row = 0; row < runs.size(); ++row)
        for (std::size_t column = 0; column < runs[row].frames.size(); ++column)
            source.frames[runs[row].frames[column]].cell = {static_cast<int>(column), static_cast<int>(row)};
    int stills = 0;
    for (SourceFrame& frame : source.frames)
        if (frame.cell.column < 0) frame.cell.column = stills++;
}

}  // namespace flipsheet::core

// The `.flipsheet` file, described in docs/file-formats.md.
#pragma once

#include "core/project/project.hpp"

#include <array>

namespace flipsheet::core {

/// The newest that can be read. A project is written in the lowest that holds it.
inline constexpr int project_version = 2;

// Each is indexed by its enumeration.
inline constexpr std::array<std::string_view, 5> image_role_names{"strip", "frame", "still", "animation", "removed"};
inline constexpr std::array<std::string_view, 3> source_kind_names{"sheet", "images", "imported"};
inline constexpr std::array<std::string_view, 3> slicing_kind_names{"grid", "islands", "manual"};
inline constexpr std::array<std::string_view, 4> clip_rule_names{"none", "rows", "columns", "whole"};
inline constexpr std::array<std::string_view, 3> resampling_names{"auto", "smooth", "nearest"};
inline constexpr std::array<std::string_view, 3> frame_state_names{"present", "gone", "unclear"};

bool is_project_file(const fs::path& path);

/// The text of a project that is kept at `path`, against whose real place its paths are relative.
std::string project_text(const Project& project, const fs::path& path);
/// Reads no source, so the frames have no pixels yet. References that dangle are kept. Throws `Error`.
Project parse_project(std::string_view text, const fs::path& path);

void save_project(const Project& project, const fs::path& path);

}  // namespace flipsheet::core

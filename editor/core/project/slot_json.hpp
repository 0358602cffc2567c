// What a project's file holds of its characters: slots, looks, and clips' places in sets.
#pragma once

#include "core/base/json_text.hpp"
#include "core/project/project.hpp"

namespace flipsheet::core {

using WritePath = std::function<std::string(const fs::path&)>;
using ReadPath = std::function<fs::path(const json::Value&)>;

JsonText slots_json(const std::vector<ProjectSlot>& slots, const WritePath& write_path);
std::vector<ProjectSlot> read_slots(const json::Value& list, const ReadPath& read_path);

void write_membership(JsonText& out, const ProjectClip& clip);
void read_membership(const json::Value& value, ProjectClip& clip);

/// Whether it has anything of a whole character's that a version 1 editor would drop.
bool has_character_work(const Project& project);

}  // namespace flipsheet::core

#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace flipsheet {

/// A game's own way to read a whole file, for pack files. It returns nothing when there is no such file.
using ReadFile = std::function<std::optional<std::string>(const std::filesystem::path&)>;

}  // namespace flipsheet

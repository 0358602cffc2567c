// The command line that all samples share.
#pragma once

#include <flipsheet/time.hpp>

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <vector>

namespace sample {

struct Options {
    bool help = false;
    double fps = 60;
    std::optional<flipsheet::Time> seconds;
    std::string screenshot;
    std::string script;
    std::string atlas;
};

struct UsageError : std::runtime_error {
    using runtime_error::runtime_error;
};

extern const char* const options_help;

/// Throws `UsageError`.
Options parse_options(const std::vector<std::string>& arguments, bool takes_atlas);

/// Empty unless all of `text` is a number from `least` to `most`.
std::optional<double> parse_number(const std::string& text, double least, double most);
std::optional<flipsheet::Time> parse_seconds(const std::string& text);

/// A name without its character's: "run" for "fox/run".
inline std::string short_name(const std::string& name) { return name.substr(name.find('/') + 1); }

/// SDL's strings are UTF-8 on every system.
inline std::filesystem::path utf8_path(std::string_view text) { return std::u8string{text.begin(), text.end()}; }

}  // namespace sample

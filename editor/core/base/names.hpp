#pragma once

#include <flipsheet/geometry.hpp>
#include "runtime/import/naming.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace flipsheet::core {

/// Orders runs of digits by value and letters without regard to case: run_2 comes before Run_10.
bool natural_less(std::string_view a, std::string_view b);

bool is_digits(std::string_view text);
std::string trimmed(std::string_view text);
/// Equal for texts that differ only in the case of letters, in any alphabet.
std::string folded_case(std::string_view text);

/// Besides slashes, Windows allows none of these in a file's name.
inline constexpr std::string_view not_in_file_names = ":*?\"<>|";
/// Windows keeps names such as `con`, with any extension.
bool is_device_name(std::string_view file_name);

/// "1 frame", "2 frames".
std::string counted(std::size_t count, std::string_view noun);
/// "a, b and 7 more".
std::string listed(const std::vector<std::string>& items, std::string_view last_joint = "and", std::size_t most = 8);
std::string size_text(Size size);
/// Rounded to at most `decimals` places.
std::string rounded_text(double value, int decimals);
std::string hex_text(std::uint64_t value, int digit_count);

}  // namespace flipsheet::core

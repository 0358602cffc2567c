#pragma once

#include <flipsheet/geometry.hpp>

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

/// Hands out names that differ from all that it has seen.
class UniqueNames {
public:
    bool has(const std::string& name) const { return taken_.contains(name); }
    void add(const std::string& name) { taken_.emplace(name, 1); }
    /// `name`, or `name~2`, `name~3`…
    std::string take(const std::string& name);

private:
    std::unordered_map<std::string, int> taken_;  ///< With the last suffix tried.
};

/// A path such as `hero/run_07.png`, in its parts.
struct NumberedName {
    std::string folder;
    std::string prefix;  ///< Without the separator before the number.
    std::optional<int> number;
};
NumberedName split_number(std::string_view name);

/// "1 frame", "2 frames".
std::string counted(std::size_t count, std::string_view noun);
/// "a, b and 7 more".
std::string listed(const std::vector<std::string>& items, std::string_view last_joint = "and", std::size_t most = 8);
std::string size_text(Size size);
/// Rounded to at most `decimals` places.
std::string rounded_text(double value, int decimals);
std::string hex_text(std::uint64_t value, int digit_count);

}  // namespace flipsheet::core

#include "core/base/names.hpp"

#include "runtime/base/text.hpp"

#include <QString>

#include <algorithm>
#include <cmath>

namespace flipsheet::core {
namespace {

constexpr std::string_view digits = "0123456789";

bool is_digit(char c) { return c >= '0' && c <= '9'; }

int folded(char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : static_cast<unsigned char>(c); }

/// Takes the leading digits off `text`, and returns them without leading zeros.
std::string_view take_number(std::string_view& text) {
    std::string_view number = text.substr(0, text.find_first_not_of(digits));
    text.remove_prefix(number.size());
    number.remove_prefix(std::min(number.find_first_not_of('0'), number.size()));
    return number;
}

}  // namespace

bool natural_less(std::string_view a, std::string_view b) {
    std::string_view left = a;
    std::string_view right = b;
    while (!left.empty() && !right.empty()) {
        if (is_digit(left[0]) && is_digit(right[0])) {
            const std::string_view x = take_number(left);
            const std::string_view y = take_number(right);
            if (x != y) return x.size() != y.size() ? x.size() < y.size() : x < y;
        } else {
            if (folded(left[0]) != folded(right[0])) return folded(left[0]) < folded(right[0]);
            left.remove_prefix(1);
            right.remove_prefix(1);
        }
    }
    return left.size() != right.size() ? left.empty() : a < b;
}

bool is_digits(std::string_view text) { return !text.empty() && std::all_of(text.begin(), text.end(), is_digit); }

std::string trimmed(std::string_view text) {
    const auto first = text.find_first_not_of(" \t\r\n");
    return first == std::string_view::npos
               ? ""
               : std::string(text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first));
}

std::string folded_case(std::string_view text) { return QString::fromUtf8(text).toCaseFolded().toStdString(); }

bool is_device_name(std::string_view file_name) {
    const std::string stem = lower(trimmed(file_name.substr(0, file_name.find('.'))));
    return stem == "con" || stem == "prn" || stem == "aux" || stem == "nul" || stem == "conin$" || stem == "conout$" ||
           (stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && is_digit(stem[3]));
}

std::string counted(std::size_t count, std::string_view noun) {
    return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

std::string listed(const std::vector<std::string>& items, std::string_view last_joint, std::size_t most) {
    std::string text;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i == most) return text + " and " + std::to_string(items.size() - most) + " more";
        if (i > 0) text += i + 1 == items.size() ? ' ' + std::string(last_joint) + " " : ", ";
        text += items[i];
    }
    return text;
}

std::string size_text(Size size) { return std::to_string(size.w) + "x" + std::to_string(size.h); }

std::string rounded_text(double value, int decimals) {
    const double scale = std::pow(10.0, decimals);
    return number_text(std::round(value * scale) / scale);
}

std::string hex_text(std::uint64_t value, int digit_count) {
    std::string text(static_cast<std::size_t>(digit_count), '0');
    for (auto digit = text.rbegin(); digit != text.rend(); ++digit, value >>= 4)
        *digit = "0123456789abcdef"[value & 15];
    return text;
}

}  // namespace flipsheet::core

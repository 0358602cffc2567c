#pragma once

#include <array>
#include <charconv>
#include <optional>
#include <string>
#include <string_view>

namespace flipsheet {

/// The shortest text that reads back as the same number, whatever the locale.
template <class Real>
std::string number_text(Real value) {
    std::array<char, 400> text{};
    return {text.data(),
            std::to_chars(text.data(), text.data() + text.size(), value + 0, std::chars_format::fixed).ptr};
}

/// A finite number that fills `text`, whatever the locale.
std::optional<double> parse_number(std::string_view text);
/// Lowers ASCII letters only.
std::string lower(std::string_view text);
/// In lower case and without spaces, as typed values are compared.
std::string squeezed(std::string_view text);
std::string in_quotes(std::string_view text);

}  // namespace flipsheet

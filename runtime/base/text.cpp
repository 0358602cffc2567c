#include "runtime/base/text.hpp"

#include <cmath>

namespace flipsheet {

std::optional<double> parse_number(std::string_view text) {
    double value = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (failure != std::errc{} || end != text.data() + text.size() || !std::isfinite(value)) return {};
    return value;
}

std::string lower(std::string_view text) {
    std::string result(text);
    for (char& c : result)
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    return result;
}

std::string squeezed(std::string_view text) {
    std::string result = lower(text);
    std::erase_if(result, [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; });
    for (const auto& [from, to] : {std::pair{"\xC2\xA0", ""}, std::pair{"\xC3\x97", "x"}})  // no-break space, ×
        for (auto at = result.find(from); at != std::string::npos; at = result.find(from, at))
            result.replace(at, 2, to);
    return result;
}

std::string in_quotes(std::string_view text) { return '"' + std::string(text) + '"'; }

}  // namespace flipsheet

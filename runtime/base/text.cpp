#include "runtime/base/text.hpp"

#include <cmath>
#include <sstream>

namespace flipsheet {

std::optional<double> parse_number(std::string_view text) {
    // Apple's library has no `from_chars` for doubles, and streams differ in what they take besides these.
    if (text.starts_with('+') || text.find_first_not_of("0123456789.eE+-") != std::string_view::npos) return {};
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    double value = 0;
    if (!(stream >> value) || !stream.eof() || !std::isfinite(value)) return {};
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

#include "core/export/scales.hpp"

#include "core/base/names.hpp"

#include "runtime/base/text.hpp"

#include <algorithm>

namespace flipsheet::core {

std::vector<double> parse_scales(std::string_view text) {
    std::vector<double> scales;
    for (std::size_t start = 0, end = 0; start <= text.size(); start = end + 1) {
        end = std::min(text.find(',', start), text.size());
        const std::string part = trimmed(text.substr(start, end - start));
        const auto scale = parse_number(part);
        if (!scale || *scale < 0.01 || *scale > 16)
            throw Error(in_quotes(part) + " is not a scale from 0.01 to 16; list them as in 1,0.5");
        if (std::count(scales.begin(), scales.end(), *scale) > 0) throw Error(in_quotes(part) + " is listed twice");
        scales.push_back(*scale);
    }
    return scales;
}

std::string scales_text(const std::vector<double>& scales) {
    std::string text;
    for (const double scale : scales) text.append(text.empty() ? "" : ", ").append(number_text(scale));
    return text;
}

fs::path scaled_path(const fs::path& atlas, double scale) {
    const std::string suffix = '@' + number_text(scale) + 'x';
    if (scale == 1 || stem_of(atlas).ends_with(suffix)) return atlas;
    return atlas.parent_path() / from_utf8(stem_of(atlas) + suffix + to_utf8(atlas.extension()));
}

}  // namespace flipsheet::core

#include "core/export/ownership.hpp"

#include "core/base/names.hpp"
#include "core/image/png.hpp"

#include <fstream>

namespace flipsheet::core {
namespace {

bool is_marked_page(const fs::path& path) {
    std::string start(100, '\0');
    std::ifstream{path, std::ios::binary}.read(start.data(), std::ssize(start));
    return has_page_mark(start);
}

}  // namespace

fs::path page_path(const fs::path& atlas, std::size_t page) {
    return fs::path{atlas}.replace_extension(".page" + std::to_string(page) + ".png");
}

bool is_page_name(const fs::path& path) {
    const std::string number = extension_of(path.stem());
    return number.starts_with(".page") && is_digits(number.substr(5)) && extension_of(path) == ".png";
}

bool is_our_page(const fs::path& path) {
    // An optimiser may have taken the mark off.
    return is_page_name(path) &&
           (is_marked_page(path) || is_our_atlas(fs::path{path}.replace_extension().replace_extension(".json")));
}

bool is_our_atlas(const fs::path& path) {
    const auto text = attempt([&] { return read_text_file(path); });
    if (!text) return false;
    const auto has = [&](std::string_view part) { return text->find(part) != std::string::npos; };
    if (has("\"page_hashes\"") && has("\"flipsheet\"")) return true;
    // Not every format has a place for a mark, but each names its first page.
    return has(".page0.png") && !text->starts_with('{') && is_marked_page(page_path(path, 0));
}

}  // namespace flipsheet::core

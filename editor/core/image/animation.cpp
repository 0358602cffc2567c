#include "core/image/animation.hpp"

#include "runtime/base/files.hpp"

#include <fstream>

namespace flipsheet::core {

bool is_animation_file(const std::filesystem::path& path) {
    std::string start(4096, '\0');
    std::ifstream{path, std::ios::binary}.read(start.data(), std::ssize(start));
    const auto has = [&](std::string_view chunk) { return start.find(chunk) != std::string::npos; };
    if (!is_gif(start) && !(is_webp(start) && has("VP8X")) &&
        (!start.starts_with("\x89PNG") || (has("IDAT") && !has("acTL"))))
        return false;
    const auto bytes = attempt([&] { return read_binary_file(path); });
    return bytes && is_animation(*bytes);
}

}  // namespace flipsheet::core

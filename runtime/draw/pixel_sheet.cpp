#include <flipsheet/draw.hpp>

#include "runtime/base/files.hpp"
#include "runtime/base/guarded_reader.hpp"

namespace flipsheet {

PixelSheet::PixelSheet(const std::filesystem::path& path, ReadFile read) : BasicSheet(path, std::move(read)) {
    load_pages();
}

Result<PixelSheet> PixelSheet::try_load(const std::filesystem::path& path, ReadFile read) {
    return attempt([&] { return PixelSheet{path, guarded(std::move(read))}; });
}

void PixelSheet::use_pages(std::size_t count, const DecodePage& decode) {
    std::vector<PageImage> pages(count);
    for (std::size_t i = 0; i < count; ++i) pages[i] = decode(i);
    pages_ = std::move(pages);
}

}  // namespace flipsheet

#include "core/image/spill.hpp"

#include <atomic>
#include <cstdlib>

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace flipsheet::core {
namespace {

/// A process may have only some tens of thousands of mappings, and a project this many images of this size.
constexpr std::size_t least_spilled = std::size_t{256} << 10;

std::atomic<std::size_t> spill_limit = usual_spill_limit;
std::atomic<std::size_t> bytes_in_memory = 0;

struct Uncount {
    void operator()(const Image* image) const {
        bytes_in_memory -= image->pixels().size_bytes();
        delete image;
    }
};

#if __has_include(<sys/mman.h>)

/// The image's destructor is not run, since all that it does is free pixels that were never allocated.
struct Unmap {
    void operator()(Image* image) const {
        munmap(image->row(0), image->pixels().size_bytes());
        std::allocator<Image>{}.deallocate(image, 1);
    }
};

/// The file has no name, so it goes with its mapping, however the program ends.
void* mapped_copy(std::span<const std::byte> bytes) {
    // /tmp is often memory itself.
    const char* folder = std::getenv("TMPDIR");
    std::string name = std::string{folder && *folder ? folder : "/var/tmp"}.append("/flipsheet-XXXXXX");
    const int file = mkstemp(name.data());
    if (file < 0) return nullptr;
    unlink(name.c_str());
    std::size_t done = 0;
    for (ssize_t count = 0; done < bytes.size() && (count = write(file, &bytes[done], bytes.size() - done)) > 0;)
        done += static_cast<std::size_t>(count);
    void* mapping = done == bytes.size() ? mmap(nullptr, done, PROT_READ, MAP_SHARED, file, 0) : MAP_FAILED;
    close(file);
    return mapping == MAP_FAILED ? nullptr : mapping;
}

ImagePtr spilled(const Image& image) {
    void* mapping = mapped_copy(std::as_bytes(image.pixels()));
    if (!mapping) return nullptr;
    Image* place = std::allocator<Image>{}.allocate(1);
    return {std::construct_at(place, Pixels{image.size(), {static_cast<Pixel*>(mapping), {}}}), Unmap{}};
}

void drop_rows(const Image& image) {
    madvise(const_cast<Pixel*>(image.row(0)), image.pixels().size_bytes(), MADV_DONTNEED);
}

#else

struct Unmap {};
ImagePtr spilled(const Image& /*image*/) { return nullptr; }
void drop_rows(const Image& /*image*/) {}

#endif

}  // namespace

void set_spill_limit(std::size_t bytes) { spill_limit = bytes; }

ImagePtr share_or_spill(Image image) {
    const std::size_t bytes = image.pixels().size_bytes();
    if (bytes < least_spilled) return share(std::move(image));
    if (bytes_in_memory + bytes > spill_limit)
        if (ImagePtr kept = spilled(image)) return kept;
    bytes_in_memory += bytes;
    return {new Image{std::move(image)}, Uncount{}};
}

bool is_spilled(const ImagePtr& image) { return std::get_deleter<Unmap>(image) != nullptr; }

void let_go(const ImagePtr& image) {
    if (is_spilled(image)) drop_rows(*image);
}

}  // namespace flipsheet::core

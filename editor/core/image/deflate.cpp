#include "core/image/deflate.hpp"

#include <flipsheet/error.hpp>

#include <libdeflate.h>
#include <zlib.h>

#include <memory>
#include <vector>

namespace flipsheet::core {
namespace {

/// libdeflate always ends its stream, and only inflating finds the bit that says so and the bit where it stops.
void reopen(std::string& stream) {
    z_stream reader{};
    if (inflateInit2(&reader, -MAX_WBITS) != Z_OK) throw std::bad_alloc();
    const std::unique_ptr<z_stream, int (*)(z_stream*)> guard{&reader, inflateEnd};
    auto* bytes = reinterpret_cast<Bytef*>(stream.data());
    reader.next_in = bytes;
    reader.avail_in = static_cast<uInt>(stream.size());
    std::vector<Bytef> ignored(std::size_t{1} << 18);
    std::size_t last_block = 0;
    std::size_t end = 0;
    while (end == 0) {
        reader.next_out = ignored.data();
        reader.avail_out = static_cast<uInt>(ignored.size());
        if (inflate(&reader, Z_BLOCK) != Z_OK) throw Error("a page could not be compressed");
        if ((reader.data_type & 128) == 0) continue;
        ((reader.data_type & 64) != 0 ? end : last_block) =
            reader.total_in * 8 - static_cast<std::size_t>(reader.data_type & 63);
    }
    bytes[last_block / 8] &= static_cast<Bytef>(~(1U << last_block % 8));
    // An empty stored block: three zero bits, the rest of that byte, and a length of zero with its complement.
    if (end % 8 != 0) bytes[end / 8] &= static_cast<Bytef>((1U << end % 8) - 1);
    stream.resize((end + 7) / 8);
    stream.resize((end + 3 + 7) / 8);
    stream.append("\0\0\xFF\xFF", 4);
}

}  // namespace

std::string deflate_band(std::span<const std::uint8_t> bytes, int level, bool last) {
    const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor{
        libdeflate_alloc_compressor(level), libdeflate_free_compressor};
    if (!compressor) throw std::bad_alloc();
    std::string stream(libdeflate_deflate_compress_bound(compressor.get(), bytes.size()), '\0');
    stream.resize(
        libdeflate_deflate_compress(compressor.get(), bytes.data(), bytes.size(), stream.data(), stream.size()));
    if (!last) reopen(stream);
    stream.shrink_to_fit();
    return stream;
}

void inflate_exactly(std::string_view stream, std::span<std::uint8_t> into) {
    const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> reader{
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor};
    if (!reader) throw std::bad_alloc();
    std::size_t used = 0;
    if (libdeflate_zlib_decompress_ex(reader.get(), stream.data(), stream.size(), into.data(), into.size(), &used,
                                      nullptr) != LIBDEFLATE_SUCCESS)
        throw Error("its compressed pixels are damaged, or not of the size that it states");
}

}  // namespace flipsheet::core

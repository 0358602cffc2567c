#include "runtime/base/jpeg_tables.hpp"

#include <flipsheet/error.hpp>

#include <array>
#include <bitset>

namespace flipsheet {
namespace {

/// Goes through a file's segments as stb_image does. Each reader starts after its segment's length.
class JpegTables {
public:
    explicit JpegTables(std::string_view bytes) : bytes_(bytes) {}

    void check() {
        if (byte(0) != 0xFF) return;
        for (std::size_t at = 0; at < bytes_.size(); at = bytes_.find('\xFF', at)) {
            const std::size_t marker = byte(++at);
            if (marker == 0xD9) return;
            // Padding, an FF among the pixels, a restart and the start of the file have no length.
            if (marker == 0xFF || marker == 0 || (marker >= 0xD0 && marker <= 0xD8)) continue;
            const std::size_t end = at + 1 + (byte(at + 1) << 8 | byte(at + 2));
            if (marker == 0xC4) read_codes(at + 3, end);
            if (marker == 0xDB) read_quantisers(at + 3, end);
            if (marker >= 0xC0 && marker <= 0xC2) read_frame(at + 3, marker == 0xC2);
            if (marker == 0xDA && has_frame_ && end <= bytes_.size()) check_scan(at + 3);
            at = end;
        }
    }

private:
    std::size_t byte(std::size_t at) const { return at < bytes_.size() ? static_cast<unsigned char>(bytes_[at]) : 0; }

    void read_codes(std::size_t at, std::size_t end) {
        constexpr std::size_t most_codes = 256;
        constexpr std::size_t header = 17;
        while (at < end) {
            std::size_t count = 0;
            for (std::size_t i = 1; i < header; ++i) count += byte(at + i);
            if (count > most_codes) throw Error("the image is damaged (a table of over 256 codes)");
            codes_.set(byte(at));
            at += header + count;
        }
    }

    void read_quantisers(std::size_t at, std::size_t end) {
        for (; at < end; at += byte(at) >> 4 == 0 ? 65 : 129) quantisers_.set(byte(at) & 15);
    }

    void read_frame(std::size_t at, bool progressive) {
        if (has_frame_) return;
        has_frame_ = true;
        progressive_ = progressive;
        // Of two components with one id, a scan takes the first.
        for (std::size_t i = byte(at + 5); i-- > 0;) quantiser_of_[byte(at + 6 + 3 * i)] = byte(at + 8 + 3 * i);
    }

    void check_scan(std::size_t at) const {
        const std::size_t rest = at + 1 + 2 * byte(at);
        // A progressive scan has either the DC or some AC coefficients, and refines the DC without a table.
        const bool needs_ac = !progressive_ || byte(rest) > 0;
        const bool needs_dc = !progressive_ || (!needs_ac && byte(rest + 2) >> 4 == 0);
        for (std::size_t component = at + 1; component < rest; component += 2) {
            const std::size_t chosen = byte(component + 1);
            if ((needs_dc && !codes_[chosen >> 4]) || (needs_ac && !codes_[16 | (chosen & 15)]) ||
                !quantisers_[quantiser_of_[byte(component)]])
                throw Error("this JPEG lacks a table that it uses, as a frame of a video may; save it as a PNG");
        }
    }

    std::string_view bytes_;
    std::bitset<256> codes_;  ///< The Huffman tables so far: those for DC from 0, and those for AC from 16.
    std::bitset<256> quantisers_;
    std::array<std::size_t, 256> quantiser_of_{};  ///< By a component's id.
    bool has_frame_ = false;
    bool progressive_ = false;
};

}  // namespace

void check_jpeg_tables(std::string_view bytes) { JpegTables{bytes}.check(); }

}  // namespace flipsheet

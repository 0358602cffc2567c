#pragma once

#include "core/base/notes.hpp"
#include "core/image/image.hpp"

struct GifFileType;

namespace flipsheet::core {

/// Writes whole frames, each with a palette of its own.
class GifWriter {
public:
    GifWriter(Size size, bool loops);
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;

    /// Leaves `frame` with the colours that were written. `delay` is in hundredths of a second.
    void add(Image& frame, std::int64_t delay);
    /// The file. Warns of what a GIF could not hold.
    std::string finish(Notes& notes);

private:
    void check(int status) const;

    std::string bytes_;
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> file_;
    bool lost_alpha_ = false;
    bool lost_colours_ = false;
};

}  // namespace flipsheet::core

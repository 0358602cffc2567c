#pragma once

#include "core/base/notes.hpp"

#include <QImage>

#include <memory>

namespace flipsheet::ui {

/// Turns opaque pictures of one size, in `Format_RGBA8888`, into a file that loops. All of it throws `Error`.
class Encoder {
public:
    /// How finely the format tells time.
    struct Clock {
        double ticks_a_second = 1;
        std::int64_t shortest = 1;  ///< Viewers slow down a picture of fewer ticks.
    };

    Encoder() = default;
    Encoder(const Encoder&) = delete;
    Encoder& operator=(const Encoder&) = delete;
    virtual ~Encoder() = default;

    virtual Clock clock() const = 0;
    virtual void add(const QImage& picture, std::int64_t ticks) = 0;
    virtual std::string finish(core::Notes& notes) = 0;
};

std::unique_ptr<Encoder> gif_encoder(QSize size);
std::unique_ptr<Encoder> webp_encoder(QSize size);
/// Both sides must be even. `goes_on` is asked while it waits for ffmpeg, and false cancels.
std::unique_ptr<Encoder> mp4_encoder(QSize size, double rate, std::function<bool()> goes_on);

/// Empty where it is not installed.
QString ffmpeg_program();

}  // namespace flipsheet::ui

// Playing WAV files. It is the only part of the editor that knows SDL.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <vector>

namespace flipsheet::ui {

/// Left and right in turn, at the speaker's rate.
using Sound = std::shared_ptr<const std::vector<std::int16_t>>;

/// Throws `Error`, naming the file.
Sound load_sound(const std::filesystem::path& path);

/// Plays sounds over one another.
class Speaker {
public:
    static constexpr int samples_a_second = 48'000;

    /// Throws `Error` when there is no audio device.
    Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    void play(const Sound& sound);
    void hush();

private:
    struct Device;
    std::unique_ptr<Device> device_;
};

}  // namespace flipsheet::ui

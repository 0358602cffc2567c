#pragma once

#include <SDL_audio.h>

#include <initializer_list>

namespace sample {

/// A tone that slides from one pitch to another, in hertz, as it fades.
struct Tone {
    float from = 0;
    float to = 0;
    float seconds = 0;
    float volume = 0.15F;
};

/// Plays tones one after another. Without a sound device it is silent.
class Speaker {
public:
    Speaker() = default;
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    void open();
    void play(std::initializer_list<Tone> tones) const;

private:
    SDL_AudioDeviceID device_ = 0;
};

}  // namespace sample

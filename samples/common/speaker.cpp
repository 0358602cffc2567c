#include "speaker.hpp"

#include <SDL.h>

#include <cmath>
#include <vector>

namespace sample {
namespace {
constexpr int sample_rate = 44'100;
}

void Speaker::open() {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
    const SDL_AudioSpec wanted{.freq = sample_rate, .format = AUDIO_F32SYS, .channels = 1, .samples = 512};
    device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
}

Speaker::~Speaker() {
    if (device_ != 0) SDL_CloseAudioDevice(device_);
}

void Speaker::play(std::initializer_list<Tone> tones) const {
    if (device_ == 0) return;
    std::vector<float> wave;
    float phase = 0;
    for (const Tone& tone : tones) {
        const auto count = static_cast<int>(tone.seconds * sample_rate);
        for (int i = 0; i < count; ++i) {
            const float part = static_cast<float>(i) / static_cast<float>(count);
            phase = std::fmod(phase + std::lerp(tone.from, tone.to, part) / sample_rate, 1.0F);
            wave.push_back((std::abs(4 * phase - 2) - 1) * tone.volume * (1 - part));
        }
    }
    // A sound that would have to wait long takes the place of those before it.
    if (SDL_GetQueuedAudioSize(device_) > sample_rate / 10 * sizeof(float)) SDL_ClearQueuedAudio(device_);
    SDL_QueueAudio(device_, wave.data(), static_cast<Uint32>(wave.size() * sizeof(float)));
}

}  // namespace sample

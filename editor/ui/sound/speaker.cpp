#include "ui/sound/speaker.hpp"

#include "core/base/disk.hpp"
#include "ui/model/text.hpp"

#ifdef FLIPSHEET_SOUND

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <QFile>

#include <algorithm>
#include <cstring>
#include <mutex>

namespace flipsheet::ui {

Sound load_sound(const fs::path& path) {
    const auto fault = [&](const QString& reason) { return Error(path, reason.toStdString()); };
    constexpr std::int64_t most_bytes = 64 << 20;
    constexpr int most_seconds = 60;
    QFile file{path_text(path)};
    if (!file.exists()) throw fault(tr("the file is missing"));
    if (!file.open(QFile::ReadOnly)) throw fault(file.errorString());
    if (file.size() > most_bytes) throw fault(tr("it is over the limit of 64 MB for a sound"));
    const QByteArray bytes = file.read(most_bytes);
    if (bytes.isEmpty()) throw fault(tr("the file is empty"));

    SDL_AudioSpec spec{};
    Uint8* samples = nullptr;
    Uint32 size = 0;
    if (!SDL_LoadWAV_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1, &spec, &samples, &size))
        throw fault(tr("it is not a WAV file that can be played (%1)").arg(SDL_GetError()));
    const std::unique_ptr<Uint8, void (*)(Uint8*)> loaded{samples, SDL_FreeWAV};
    if (size == 0) throw fault(tr("it holds no sound"));
    if (size > std::int64_t{most_seconds} * spec.freq * spec.channels * SDL_AUDIO_BITSIZE(spec.format) / 8)
        throw fault(tr("it is over the limit of %1 s for a sound").arg(most_seconds));

    const std::unique_ptr<SDL_AudioStream, void (*)(SDL_AudioStream*)> stream{
        SDL_NewAudioStream(spec.format, spec.channels, spec.freq, AUDIO_S16SYS, 2, Speaker::samples_a_second),
        SDL_FreeAudioStream};
    if (!stream || SDL_AudioStreamPut(stream.get(), samples, static_cast<int>(size)) != 0 ||
        SDL_AudioStreamFlush(stream.get()) != 0)
        throw fault(tr("its samples cannot be converted (%1)").arg(SDL_GetError()));
    const int converted = SDL_AudioStreamAvailable(stream.get());
    std::vector<std::int16_t> sound(static_cast<std::size_t>(converted) / sizeof(std::int16_t));
    SDL_AudioStreamGet(stream.get(), sound.data(), converted);
    return std::make_shared<const std::vector<std::int16_t>>(std::move(sound));
}

struct Speaker::Device {
    struct Voice {
        Sound sound;
        std::size_t played = 0;
    };

    /// On SDL's thread.
    static void mix(void* self, Uint8* out, int size) {
        Device& device = *static_cast<Device*>(self);
        std::memset(out, 0, static_cast<std::size_t>(size));
        const std::lock_guard lock{device.mutex};
        for (Voice& voice : device.voices) {
            const std::size_t count =
                std::min(static_cast<std::size_t>(size) / sizeof(std::int16_t), voice.sound->size() - voice.played);
            const void* from = voice.sound->data() + voice.played;
            SDL_MixAudioFormat(out, static_cast<const Uint8*>(from), AUDIO_S16SYS,
                               static_cast<Uint32>(count * sizeof(std::int16_t)), SDL_MIX_MAXVOLUME);
            voice.played += count;
        }
        std::erase_if(device.voices, [](const Voice& voice) { return voice.played == voice.sound->size(); });
    }

    SDL_AudioDeviceID id = 0;
    std::mutex mutex;
    std::vector<Voice> voices;
};

Speaker::Speaker() : device_(std::make_unique<Device>()) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_AudioSpec spec{};
    spec.freq = samples_a_second;
    spec.format = AUDIO_S16SYS;
    spec.channels = 2;
    spec.samples = 512;
    spec.callback = Device::mix;
    spec.userdata = device_.get();
    const bool started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (started) device_->id = SDL_OpenAudioDevice(nullptr, 0, &spec, nullptr, 0);
    if (device_->id == 0) {
        const QString reason = SDL_GetError();
        if (started) SDL_QuitSubSystem(SDL_INIT_AUDIO);
        throw Error(tr("no audio device could be opened (%1)").arg(reason).toStdString());
    }
    SDL_PauseAudioDevice(device_->id, 0);
}

Speaker::~Speaker() {
    SDL_CloseAudioDevice(device_->id);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Speaker::play(const Sound& sound) {
    constexpr std::size_t most_voices = 16;
    const std::lock_guard lock{device_->mutex};
    if (device_->voices.size() == most_voices) device_->voices.erase(device_->voices.begin());
    device_->voices.push_back({sound});
}

void Speaker::hush() {
    const std::lock_guard lock{device_->mutex};
    device_->voices.clear();
}

}  // namespace flipsheet::ui

#else

namespace flipsheet::ui {
namespace {

[[noreturn]] void refuse_for_lack_of_sdl() {
    throw Error(tr("this editor was built without SDL2, which plays its sounds").toStdString());
}

}  // namespace

struct Speaker::Device {};

Sound load_sound(const fs::path& /*path*/) { refuse_for_lack_of_sdl(); }
Speaker::Speaker() { refuse_for_lack_of_sdl(); }
Speaker::~Speaker() = default;
void Speaker::play(const Sound& /*sound*/) { refuse_for_lack_of_sdl(); }
void Speaker::hush() { refuse_for_lack_of_sdl(); }

}  // namespace flipsheet::ui

#endif

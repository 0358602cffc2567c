#include "clips.hpp"

namespace test {

using namespace flipsheet;

Clip clip_of(const std::string& name, std::size_t steps, const Playback& playback) {
    Clip clip{playback, name, std::vector<Step>(steps)};
    for (std::size_t i = 0; i < steps; ++i) {
        clip.steps[i].frame = i;
        clip.steps[i].events = {{name + std::to_string(i)}};
    }
    return clip;
}

Atlas atlas_of(std::vector<Clip> clips) {
    AtlasData data{.clips = std::move(clips)};
    for (const Clip& clip : data.clips)
        while (data.frames.size() < clip.steps.size())
            data.frames.push_back({"f" + std::to_string(data.frames.size())});
    return Atlas{std::move(data)};
}

Player player_of(std::size_t steps, const Playback& playback) {
    return {atlas_of({clip_of("a", steps, playback)}), "a"};
}

QString sequence(Player player, int count) {
    QString letters;
    for (int i = 0; i < count; ++i, player.advance(100ms))
        letters += QChar{(player.finished() ? 'a' : 'A') + static_cast<int>(player.step())};
    return letters;
}

QString events_in(const Passed& passed) {
    std::string text;
    for (const Event& event : passed) {
        text += event.name;
        if (event.kind != Event::Kind::authored)
            text += (event.kind == Event::Kind::looped ? "looped:" : "finished:") + event.clip;
        text += ' ';
    }
    return QString::fromStdString(text);
}

QString steps_in(const Passed& passed) {
    std::string text;
    for (const EnteredStep& step : passed.steps()) text += step.clip->name + std::to_string(step.index) + ' ';
    return QString::fromStdString(text);
}

QString showing(const Player& player) { return QString::fromStdString(player.clip() + std::to_string(player.step())); }

}  // namespace test

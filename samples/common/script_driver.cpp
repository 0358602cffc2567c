#include "driver.hpp"
#include "options.hpp"

#include <flipsheet/error.hpp>

#include <algorithm>
#include <fstream>
#include <iterator>
#include <sstream>

namespace sample {
namespace {

using flipsheet::Error;

SDL_Event key_event(Uint32 type, const std::string& name) {
    SDL_Event event{type};
    event.key.keysym.sym = SDL_GetKeyFromName(name.c_str());
    if (event.key.keysym.sym == SDLK_UNKNOWN)
        throw Error('"' + name + "\" is not a key; keys are named as in SDL: Left, Space, X");
    return event;
}

SDL_Event click_event(const std::vector<std::string>& words) {
    const auto x = parse_number(words[2], 0, 10'000);
    const auto y = parse_number(words[3], 0, 10'000);
    if (!x || !y) throw Error("click takes two numbers, X and Y, from 0 to 10000");
    SDL_Event event{SDL_MOUSEBUTTONDOWN};
    event.button.button = SDL_BUTTON_LEFT;
    event.button.x = static_cast<int>(*x);
    event.button.y = static_cast<int>(*y);
    return event;
}

void read_line(const std::string& line, std::vector<Input>& script) {
    std::istringstream text{line.substr(0, line.find('#'))};
    const std::vector<std::string> words{std::istream_iterator<std::string>{text}, {}};
    if (words.empty()) return;
    const auto time = parse_seconds(words[0]);
    if (!time) throw Error('"' + words[0] + "\" is not a time in seconds, such as 1.5");
    const auto is = [&](const char* action, std::size_t values) {
        return words.size() == 2 + values && SDL_strcasecmp(words[1].c_str(), action) == 0;
    };
    const std::size_t before = script.size();
    if (is("down", 1) || is("press", 1)) script.push_back({*time, key_event(SDL_KEYDOWN, words[2])});
    if (is("up", 1) || is("press", 1)) script.push_back({*time, key_event(SDL_KEYUP, words[2])});
    if (is("click", 2)) script.push_back({*time, click_event(words)});
    if (is("report", 0)) script.push_back({*time, {report_event}});
    if (script.size() == before) throw Error("after the time comes down KEY, up KEY, press KEY, click X Y or report");
}

/// Its clock moves on by one frame each time, without waiting.
class ScriptDriver : public Driver {
public:
    explicit ScriptDriver(std::vector<Input> script) : script_(std::move(script)) {}

    flipsheet::Time next_frame(flipsheet::Time now, double fps, std::vector<Input>& inputs) override {
        const flipsheet::Time until = now + flipsheet::step_time({fps, flipsheet::TimeSpec::Unit::fps});
        while (next_ < script_.size() && script_[next_].time <= until) inputs.push_back(script_[next_++]);
        for (SDL_Event event; SDL_PollEvent(&event) != 0;)
            if (event.type == SDL_QUIT) inputs.push_back({until, event});
        return until;
    }

    unsigned seed() const override { return 0; }

private:
    std::vector<Input> script_;
    std::size_t next_ = 0;
};

}  // namespace

std::unique_ptr<Driver> make_script_driver(const std::filesystem::path& path, bool quit_at_end) {
    std::ifstream file{path};
    std::vector<Input> script;
    int number = 0;
    for (std::string line; std::getline(file, line);) {
        if (++number == 1 && line.starts_with("\xEF\xBB\xBF")) line.erase(0, 3);
        try {
            if (line.find('\0') != std::string::npos) throw Error("this is not UTF-8 text");
            read_line(line, script);
        } catch (const Error& error) {
            throw Error(path, "line " + std::to_string(number), error.reason());
        }
    }
    if (!file.eof()) throw Error(path, "the script cannot be read");
    std::stable_sort(script.begin(), script.end(), [](const Input& a, const Input& b) { return a.time < b.time; });
    if (quit_at_end) script.push_back({script.empty() ? flipsheet::Time{} : script.back().time, {SDL_QUIT}});
    return std::make_unique<ScriptDriver>(std::move(script));
}

}  // namespace sample

#include "game.hpp"

#include "driver.hpp"

#include <SDL.h>

#include <iostream>
#include <sstream>

namespace sample {
namespace {

class Loop {
public:
    Loop(Stage& stage, Game& game) : stage_(stage), game_(game) {}

    void run(Driver& driver, flipsheet::Time end) {
        std::vector<Input> inputs;
        while (!quit_) {
            if (stage_.reload()) game_.reloaded();
            inputs.clear();
            const flipsheet::Time until = std::min(driver.next_frame(now_, stage_.fps(), inputs), end);
            for (const Input& input : inputs) {
                if (quit_ || input.time > until) break;
                update_until(input.time);
                handle(input.event);
            }
            if (!quit_) update_until(until);
            quit_ = quit_ || now_ == end;
            stage_.begin_picture();
            game_.draw();
            stage_.show_picture();
        }
    }

    /// Prints the state, unless a script has only just asked for it.
    void report_last() const {
        if (!reported_) report();
    }

private:
    void report() const { std::cout << format("time=%.3f ", seconds(now_)) << game_.report() << std::endl; }

    void update_until(flipsheet::Time time) {
        if (time == now_) return;
        game_.update(time - now_);
        now_ = time;
        reported_ = false;
    }

    void handle(const SDL_Event& event) {
        if (event.type != SDL_QUIT) reported_ = event.type == report_event;
        switch (event.type) {
            case SDL_QUIT: quit_ = true; break;
            case SDL_RENDER_DEVICE_RESET: stage_.restore_textures(); break;
            case SDL_MOUSEBUTTONDOWN: game_.click({event.button.x, event.button.y}); break;
            case SDL_KEYUP: game_.key(event.key.keysym.sym, false); break;
            case SDL_KEYDOWN:
                if (event.key.repeat == 0) press(event.key.keysym.sym);
                break;
            case report_event: report(); break;
            default: break;
        }
    }

    void press(SDL_Keycode key) {
        if (key == SDLK_ESCAPE) {
            quit_ = true;
        } else if (key == SDLK_f) {
            stage_.set_fps(stage_.fps() < 30 || stage_.fps() >= 144 ? 30 : stage_.fps() < 60 ? 60 : 144);
        } else {
            game_.key(key, true);
        }
    }

    Stage& stage_;
    Game& game_;
    flipsheet::Time now_{};
    bool quit_ = false;
    bool reported_ = false;
};

/// On Linux SDL asks /proc, which a bare root lacks. There the folder is the one that the command was found in.
std::filesystem::path folder_of_program(const std::string& command) {
    if (const std::unique_ptr<char, void (*)(void*)> known{SDL_GetBasePath(), SDL_free}; known)
        return utf8_path(known.get());
    const char* const path = SDL_getenv("PATH");
    std::istringstream folders{path && command.find('/') == std::string::npos ? path : "."};
    std::error_code failure;
    for (std::string folder; std::getline(folders, folder, ':');)
        if (const auto file = std::filesystem::canonical(utf8_path(folder) / utf8_path(command), failure); !failure)
            return file.parent_path();
    throw flipsheet::Error("cannot find the program's own folder; start it by its full path");
}

void play(const Program& program, const Options& options, const std::string& command) {
    const bool scripted = !options.script.empty();
    const auto driver = scripted ? make_script_driver(utf8_path(options.script), !options.seconds) : make_live_driver();
    Stage stage{program.name, program.size, options.fps, driver->seed(), folder_of_program(command)};
    const std::unique_ptr<Game> game = program.start(stage, options);
    Loop loop{stage, *game};
    loop.run(*driver, options.seconds.value_or(flipsheet::forever));
    if (scripted) loop.report_last();
    if (!options.screenshot.empty()) stage.save_picture(options.screenshot);
}

}  // namespace

int run(int argc, char** argv, const Program& program) {
    try {
        const Options options = parse_options({argv + 1, argv + argc}, program.takes_atlas);
        if (options.help) {
            std::cout << "Usage: " << program.name << (program.takes_atlas ? " [ATLAS.json]" : "") << " [OPTION]...\n\n"
                      << program.about << "\nF switches between 30, 60 and 144 FPS. Escape quits.\n\n"
                      << options_help;
        } else {
            play(program, options, argv[0]);
        }
        return 0;
    } catch (const UsageError& error) {
        std::cerr << program.name << ": " << error.what() << ". See --help.\n";
        return 2;
    } catch (const flipsheet::Error& error) {
        std::cerr << program.name << ": " << error.what() << '\n';
        return 1;
    }
}

}  // namespace sample

#include "options.hpp"

#include <cstdlib>

namespace sample {

const char* const options_help = R"(Options:
  --fps N                Draw N frames a second, from 1 to 1000 (60).
  --seconds S            Quit after S seconds.
  --screenshot FILE.bmp  Save the last picture.
  --script FILE          Take the clock and the input from a file, and print the game's state at its end. Each
                         line is a time in seconds and one of: down KEY, up KEY, press KEY, click X Y, report.
)";

std::optional<double> parse_number(const std::string& text, double least, double most) {
    char* end = nullptr;
    const double number = std::strtod(text.c_str(), &end);
    if (text.empty() || *end != '\0' || !(number >= least && number <= most)) return {};
    return number;
}

std::optional<flipsheet::Time> parse_seconds(const std::string& text) {
    const auto seconds = parse_number(text, 0, 1e9);
    if (!seconds) return {};
    return flipsheet::to_time(std::chrono::duration<double>{*seconds});
}

Options parse_options(const std::vector<std::string>& arguments, bool takes_atlas) {
    Options options;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const std::string& argument = arguments[i];
        const std::size_t equals = argument.find('=');
        const std::string flag = argument.substr(0, equals);
        const auto value = [&] {
            std::string text;
            if (equals != std::string::npos) {
                text = argument.substr(equals + 1);
            } else if (++i < arguments.size()) {
                text = arguments[i];
            }
            if (text.empty()) throw UsageError(flag + " needs a value");
            return text;
        };
        if (flag == "--help" || flag == "-h") {
            options.help = true;
        } else if (flag == "--fps") {
            const std::string text = value();
            const auto fps = parse_number(text, 1, 1000);
            if (!fps) throw UsageError("--fps takes a number from 1 to 1000, not " + text);
            options.fps = *fps;
        } else if (flag == "--seconds") {
            const std::string text = value();
            options.seconds = parse_seconds(text);
            if (!options.seconds) throw UsageError("--seconds takes a time such as 2.5, not " + text);
        } else if (flag == "--screenshot") {
            options.screenshot = value();
        } else if (flag == "--script") {
            options.script = value();
        } else if (takes_atlas && options.atlas.empty() && !argument.starts_with('-')) {
            options.atlas = argument;
        } else {
            throw UsageError("unexpected argument " + argument);
        }
    }
    return options;
}

}  // namespace sample

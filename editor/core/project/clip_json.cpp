#include "core/project/clip_json.hpp"

#include "core/pack/page_format.hpp"
#include "core/project/marks.hpp"
#include "runtime/atlas/atlas_json.hpp"
#include "runtime/base/limits.hpp"

namespace flipsheet::core {

void write_playback(JsonText& clip, const Playback& playback) {
    clip.text("frame_time", to_string(playback.frame_time))
        .text("direction", choice_name(playback.direction, direction_names));
    if (playback.loop_from > 0) clip.number("loop_from", playback.loop_from);
    clip.text_if("then", playback.then).flag_if("additive", playback.additive);
    if (playback.ground_speed != 0) clip.number("ground_speed", playback.ground_speed);
}

std::string step_json(std::string_view frame, const StepSettings& settings) {
    JsonText step = JsonText::object();
    write_settings(step.text_if("frame", frame), settings);
    return step.line();
}

std::string to_json(const PackOptions& options) {
    return JsonText::object()
        .number("padding", options.padding)
        .number("extrude", options.extrude)
        .number("border", options.border)
        .flag("trim", options.trim)
        .flag("bleed", options.bleed)
        .flag("rotate", options.rotate)
        .flag("power_of_two", options.power_of_two)
        .number("max_size", options.max_size)
        .text("effort", choice_name(options.effort, effort_names))
        .flag("used_only", options.used_only)
        .flag_if("dice", options.dice)
        .flag_if("premultiply", options.premultiply)
        .text_if("image", options.image == PageFormat::png ? "" : choice_name(options.image, page_format_names))
        .block();
}

PackOptions read_pack_options(const json::Value& value) {
    PackOptions options;
    options.padding = value["padding"].integer_or(options.padding, 0, widest_gap);
    options.extrude = value["extrude"].integer_or(options.extrude, 0, widest_gap);
    options.border = value["border"].integer_or(options.border, 0, widest_gap);
    options.trim = value["trim"].flag_or(options.trim);
    options.bleed = value["bleed"].flag_or(options.bleed);
    options.rotate = value["rotate"].flag_or(options.rotate);
    options.power_of_two = value["power_of_two"].flag_or(options.power_of_two);
    options.max_size = value["max_size"].integer_or(options.max_size, 1, limits::image_side);
    options.effort = read_choice(value["effort"], effort_names, options.effort);
    options.used_only = value["used_only"].flag_or(options.used_only);
    options.dice = value["dice"].flag_or(options.dice);
    options.premultiply = value["premultiply"].flag_or(options.premultiply);
    options.image = read_choice(value["image"], page_format_names, options.image);
    return options;
}

}  // namespace flipsheet::core

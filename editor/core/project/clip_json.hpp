// The parts that a project file and an atlas write alike.
#pragma once

#include "core/base/json_text.hpp"
#include "core/pack/options.hpp"

#include <flipsheet/atlas.hpp>

namespace flipsheet::core {

/// Adds all but `repeat`, which they spell differently.
void write_playback(JsonText& clip, const Playback& playback);
std::string step_json(std::string_view frame, const StepSettings& settings);

std::string to_json(const PackOptions& options);
PackOptions read_pack_options(const json::Value& value);

/// The position of a value's text among `names`; `otherwise` when it is absent.
template <class Enum, std::size_t Count>
Enum read_choice(const json::Value& value, const std::array<std::string_view, Count>& names, Enum otherwise) {
    if (!value) return otherwise;
    std::string known;
    for (std::size_t i = 0; i < Count; ++i) {
        if (names[i] == squeezed(value.text())) return static_cast<Enum>(i);
        known.append(i == 0 ? "" : ", ").append(names[i]);
    }
    value.fail(in_quotes(value.text()) + " is not one of " + known);
}

template <class Enum, std::size_t Count>
std::string_view choice_name(Enum value, const std::array<std::string_view, Count>& names) {
    return names[static_cast<std::size_t>(value)];
}

}  // namespace flipsheet::core

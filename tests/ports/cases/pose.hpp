#pragma once

#include "runtime/atlas/atlas_json.hpp"

#include <flipsheet/space.hpp>

namespace cases {

/// A pose as docs/conformance.md writes it.
inline flipsheet::Pose read_pose(const flipsheet::json::Value& given) {
    const auto number_or = [&](const char* key, double otherwise) {
        return static_cast<float>(given[key] ? given[key].number(-1e6, 1e6) : otherwise);
    };
    return {given["flip_x"].flag_or(false),
            given["flip_y"].flag_or(false),
            number_or("scale", 1),
            number_or("rotation", 0),
            given["snap"].flag_or(true),
            given["stretch"] ? flipsheet::read_vec2(given["stretch"]) : flipsheet::Vec2{1, 1}};
}

}  // namespace cases

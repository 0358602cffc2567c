#pragma once

#include <flipsheet/time.hpp>

#include <cstddef>
#include <cstdint>

namespace flipsheet::limits {

inline constexpr int image_side = 32'767;
inline constexpr std::int64_t image_pixels = std::int64_t{1} << 28;
inline constexpr std::int64_t project_pixels = std::int64_t{1} << 31;
inline constexpr std::size_t frames = 200'000;
inline constexpr std::size_t steps = 200'000;
inline constexpr std::size_t text_bytes = std::size_t{256} << 20;
inline constexpr std::size_t image_bytes = (std::size_t{1} << 31) - 1;
inline constexpr std::size_t nesting = 64;
inline constexpr int repeat = 1'000'000;
inline constexpr int coordinate = 1'000'000;
inline constexpr Time shortest_step{705};  // 0.001 ms
inline constexpr Time longest_step = std::chrono::hours{1};

/// Each throws an `Error` that names the limit.
void check_image(std::int64_t width, std::int64_t height);
void check_frames(std::size_t count);
void check_steps(std::size_t count);

}  // namespace flipsheet::limits

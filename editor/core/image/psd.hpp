// A Photoshop file, as the flattened picture that it holds beside its layers.
#pragma once

#include "core/image/image.hpp"

namespace flipsheet::core {

inline bool is_psd(std::string_view bytes) { return bytes.starts_with("8BPS"); }
/// Both throw `Error`.
Size probe_psd(std::string_view bytes);
Image decode_psd(std::string_view bytes);

}  // namespace flipsheet::core

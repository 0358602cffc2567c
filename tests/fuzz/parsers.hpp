#pragma once

#include <string_view>

namespace test {

/// Gives `bytes` to the parser that a folder of `inputs` is named after, and uses the result as the product would.
/// Returns whether they were accepted. Any failure other than a refusal is a fault.
bool try_parser(std::string_view parser, std::string_view bytes);

}  // namespace test

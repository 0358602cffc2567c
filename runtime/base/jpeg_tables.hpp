#pragma once

#include <string_view>

namespace flipsheet {

/// stb_image 2.27 writes past the end of a JPEG's Huffman table that claims over 256 codes, and takes whatever is in
/// memory for a table that the file lacks. This throws `Error` for both, and passes a file that is no JPEG.
void check_jpeg_tables(std::string_view bytes);

}  // namespace flipsheet

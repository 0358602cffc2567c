// What the files that a command writes mean to whoever reads them, apart from the layout of pages and from PNG bytes.
#pragma once

#include "support/files.hpp"

namespace test {

/// One line for each fact in a folder's files. Paths below `root` are given from there.
QStringList facts_in(const fs::path& folder, const fs::path& root);

}  // namespace test

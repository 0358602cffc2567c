#pragma once

#include "sheets.hpp"

namespace test {

struct CorpusSheet {
    fs::path path;
    core::SlicingOptions truth;
    int frames = 0;  ///< The cells that are not empty.
};

/// The sheets of the corpus that are grids.
std::vector<CorpusSheet> corpus_grids();

}  // namespace test

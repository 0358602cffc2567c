#pragma once

#include "core/slice/guess/survey.hpp"

namespace flipsheet::core::guess {

/// The thin lines of one colour that an artist has ruled between or round the cells.
struct Guides {
    std::vector<int> columns;
    std::vector<int> rows;

    bool empty() const { return columns.empty() && rows.empty(); }
};

/// `survey` is of the sheet with its guides still in it.
Guides find_guides(const Image& sheet, const Survey& survey);

}  // namespace flipsheet::core::guess

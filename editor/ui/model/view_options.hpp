#pragma once

#include <QColor>
#include <QImage>

#include <array>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace flipsheet::ui {

struct MarkKind;

enum class PivotScope : std::uint8_t { frame, clip, all };
enum class Backdrop : std::uint8_t { checker, colour, picture };
enum class Tab : std::uint8_t { sheet, step, atlas, side_by_side, stage };

inline constexpr std::array<double, 6> usual_rates{15, 24, 30, 60, 120, 144};

/// How the project is looked at. None of it is in the project's file.
struct ViewOptions {
    Tab tab = Tab::sheet;
    PivotScope pivot_scope = PivotScope::frame;
    bool onion = false;
    bool flip = false;
    bool compare = false;
    bool pivot = true;
    std::set<const MarkKind*> hidden_marks;
    Backdrop backdrop = Backdrop::checker;
    QColor colour{0x5b, 0x8f, 0xb9};
    QImage picture;
    std::vector<double> rates{30, 60};           ///< Shown under the timeline and compared, beside the game rate.
    std::map<std::string, std::string> wearing;  ///< By slot, the look that the preview wears.
    std::string skin;                            ///< Empty for the project's own art.
    bool all_facings = false;
};

}  // namespace flipsheet::ui

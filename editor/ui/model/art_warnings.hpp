#pragma once

#include "core/project/project.hpp"

#include <QStringList>

namespace flipsheet::ui {

/// Keeps the warnings about the art, so that each export can repeat them. A source holds those that reading it gives.
/// Those that came with opening it, or with a change to it, would otherwise be said only once.
class ArtWarnings {
public:
    /// `source` is the one that they are about, as it is now. An undo to an earlier reading of it hides them.
    void add(const core::Project& project, const std::string& source, const std::vector<core::Note>& warnings);
    /// All that hold for the project, each once.
    QStringList of(const core::Project& project) const;
    /// An export has shown them.
    void mark_shown();
    /// Saving accepts the changes, as it does for the command line: those that an export has shown are dropped.
    void drop_shown();

    /// What the latest look through the packs' folders found. It holds until the next.
    std::vector<core::Note> of_packs;

private:
    struct Kept {
        std::string source;  ///< Empty for the project as a whole.
        std::chrono::steady_clock::time_point read_at;
        QString text;
        bool shown = false;
    };
    std::vector<Kept> kept_;
};

}  // namespace flipsheet::ui

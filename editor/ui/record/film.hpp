// Something that moves, and saving it as a GIF, a WebP or an MP4.
#pragma once

#include "core/base/disk.hpp"
#include "core/base/notes.hpp"

#include <flipsheet/time.hpp>

#include <QSize>

class QPainter;

namespace flipsheet::ui {

class Session;

struct Film {
    QSize size;  ///< In the painter's units.
    double pixel_ratio = 1;
    Time length{};
    std::vector<double> rates;  ///< The picture changes only at the refreshes of these game rates.
    double speed = 1;           ///< Below 1 is slow motion.
    /// Fills the whole picture. It runs on another thread, so it must own what it uses.
    std::function<void(QPainter&, Time)> paint;
};

/// The current clip at each compared rate, side by side, as the preview shows it.
Film compare_film(Session& session);

/// Throws `Error` unless the name is of a format that can be written here.
void check_film_name(const core::fs::path& path);
/// The bytes of the file, in the format that its name asks for. Warns of pictures that the format is too slow for.
std::string encode_film(const Film& film, const core::fs::path& path, core::Notes& notes,
                        const core::Progress& progress = {});

}  // namespace flipsheet::ui

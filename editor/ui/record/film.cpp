#include "ui/record/film.hpp"

#include "core/timing/report.hpp"
#include "ui/model/text.hpp"
#include "ui/record/encoders.hpp"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <set>

namespace flipsheet::ui {
namespace {

constexpr int longest_film_seconds = 300;

double seconds_on_film(const Film& film, Time time) { return core::milliseconds(time) / 1000 / film.speed; }

std::vector<Time> refreshes_of(const Film& film) {
    std::set<Time> times;
    for (const double rate : film.rates)
        for (std::int64_t i = 0, count = core::refreshes_before(film.length, rate); i < count; ++i)
            times.insert(core::refresh_time(i, rate));
    return {times.begin(), times.end()};
}

/// A whole multiple of the highest game rate, so that its refreshes are even, and from 60 up, so that the end is near.
double video_rate(const Film& film) {
    const double highest = *std::max_element(film.rates.begin(), film.rates.end());
    return std::min(highest * std::ceil(59.9 / highest), 240.0);
}

QImage picture_at(const Film& film, QSize pixels, Time time) {
    QImage picture{pixels, QImage::Format_RGB32};
    if (picture.isNull()) throw std::bad_alloc();
    picture.setDevicePixelRatio(film.pixel_ratio);
    picture.fill(Qt::black);
    QPainter painter{&picture};
    film.paint(painter, time);
    painter.end();
    return picture;
}

/// Ends each picture on the tick nearest to its true end, so that errors do not add up. One that is too short for the
/// format borrows a tick from the next or, if that is not enough, gives its time to the next.
class Splicer {
public:
    Splicer(Encoder& encoder, double seconds) : encoder_(&encoder), clock_(encoder.clock()), total_(tick_at(seconds)) {}

    void add(const QImage& picture, double end_seconds) {
        ++pictures_;
        std::int64_t end = tick_at(end_seconds);
        if (end > held_until_ && end + 1 == held_until_ + clock_.shortest && end < total_) ++end;
        if (end - held_until_ < clock_.shortest) return;
        if (kept_++ > 0) write_held();
        held_ = picture;
        held_until_ = end;
    }

    /// `last` stands in when the whole film is too short for the format.
    void finish(const QImage& last, core::Notes& notes) {
        if (kept_ == 0) held_ = last;
        held_until_ = std::max(total_, clock_.shortest);
        write_held();
        const int dropped = pictures_ - std::max(kept_, 1);
        if (dropped == 0) return;
        const QString text =
            tr("this format shows at most %1 pictures a second, so it leaves out %2 of %3 and keeps the total time; "
               "record in slow motion to keep them all");
        const auto most = static_cast<int>(clock_.ticks_a_second / static_cast<double>(clock_.shortest));
        notes.warnings.emplace_back(text.arg(most).arg(dropped).arg(pictures_).toStdString());
    }

private:
    std::int64_t tick_at(double seconds) const { return std::llround(seconds * clock_.ticks_a_second); }

    void write_held() {
        encoder_->add(held_.convertToFormat(QImage::Format_RGBA8888), held_until_ - written_);
        written_ = held_until_;
    }

    Encoder* encoder_;
    Encoder::Clock clock_;
    std::int64_t total_;
    QImage held_;  ///< Not written yet, since the last picture takes what time is left over.
    std::int64_t written_ = 0;
    std::int64_t held_until_ = 0;

    int pictures_ = 0;
    int kept_ = 0;
};

}  // namespace

void check_film_name(const fs::path& path) {
    const std::string extension = core::extension_of(path);
    if (extension != ".gif" && extension != ".webp" && extension != ".mp4")
        refuse(tr("A recording's name ends in .gif, .webp or .mp4."));
    if (extension == ".mp4" && ffmpeg_program().isEmpty())
        refuse(tr("An MP4 needs the program ffmpeg, which is not on the PATH. Install it, or record a GIF or a WebP."));
}

std::string encode_film(const Film& film, const fs::path& path, core::Notes& notes, const core::Progress& progress) {
    check_film_name(path);
    if (const double seconds = seconds_on_film(film, film.length); seconds > longest_film_seconds)
        refuse(tr("This recording would last %1 s, and the limit is %2 s. Play it faster, or record a shorter clip.")
                   .arg(decimal(seconds, 1))
                   .arg(longest_film_seconds));
    // Video has no odd sides.
    const QSize whole = film.size * film.pixel_ratio;
    const QSize pixels{whole.width() / 2 * 2, whole.height() / 2 * 2};
    double done = 0;
    const auto goes_on = [&] { return !progress || progress(done); };
    const std::string extension = core::extension_of(path);
    const auto encoder = extension == ".gif"    ? gif_encoder(pixels)
                         : extension == ".webp" ? webp_encoder(pixels)
                                                : mp4_encoder(pixels, video_rate(film), goes_on);
    Splicer splicer{*encoder, seconds_on_film(film, film.length)};
    const std::vector<Time> times = refreshes_of(film);
    QImage showing = picture_at(film, pixels, {});
    for (std::size_t i = 1; i < times.size(); ++i) {
        done = static_cast<double>(i) / static_cast<double>(times.size());
        core::report(progress, done);
        QImage next = picture_at(film, pixels, times[i]);
        if (next != showing) splicer.add(std::exchange(showing, std::move(next)), seconds_on_film(film, times[i]));
    }
    splicer.add(showing, seconds_on_film(film, film.length));
    splicer.finish(showing, notes);
    return encoder->finish(notes);
}

}  // namespace flipsheet::ui

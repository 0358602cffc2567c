#include "ui/record/encoders.hpp"

#include "core/formats/gif_write.hpp"
#include "ui/model/text.hpp"

#include <QFile>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <webp/encode.h>
#include <webp/mux.h>

#include <cstring>

namespace flipsheet::ui {
namespace {

class GifEncoder : public Encoder {
public:
    explicit GifEncoder(Size size) : frame_(size), writer_(size, true) {}

    Clock clock() const override { return {100, 2}; }

    void add(const QImage& picture, std::int64_t ticks) override {
        std::memcpy(frame_.row(0), picture.constBits(), frame_.pixels().size_bytes());
        writer_.add(frame_, ticks);
    }

    std::string finish(core::Notes& notes) override { return writer_.finish(notes); }

private:
    core::Image frame_;
    core::GifWriter writer_;
};

class WebpEncoder : public Encoder {
public:
    explicit WebpEncoder(QSize size)
        : encoder_(WebPAnimEncoderNew(size.width(), size.height(), nullptr), WebPAnimEncoderDelete) {
        if (!encoder_ || !WebPConfigInit(&config_) || !WebPConfigLosslessPreset(&config_, 1))
            refuse(tr("a WebP of this size cannot be made"));
    }

    // Browsers show a picture of 10 ms or less for 100.
    Clock clock() const override { return {1000, 11}; }

    void add(const QImage& picture, std::int64_t ticks) override {
        WebPPicture frame;
        check(WebPPictureInit(&frame));
        const std::unique_ptr<WebPPicture, void (*)(WebPPicture*)> pixels{&frame, WebPPictureFree};
        frame.use_argb = 1;
        frame.width = picture.width();
        frame.height = picture.height();
        check(WebPPictureImportRGBX(&frame, picture.constBits(), static_cast<int>(picture.bytesPerLine())));
        check(WebPAnimEncoderAdd(encoder_.get(), &frame, now_, &config_));
        now_ += static_cast<int>(ticks);
    }

    std::string finish(core::Notes& /*notes*/) override {
        WebPData data{};
        const std::unique_ptr<WebPData, void (*)(WebPData*)> bytes{&data, WebPDataClear};
        check(WebPAnimEncoderAdd(encoder_.get(), nullptr, now_, nullptr));
        check(WebPAnimEncoderAssemble(encoder_.get(), &data));
        return {data.bytes, data.bytes + data.size};
    }

private:
    void check(int succeeded) const {
        if (succeeded == 0) refuse(tr("the WebP could not be made: %1").arg(WebPAnimEncoderGetError(encoder_.get())));
    }

    std::unique_ptr<WebPAnimEncoder, void (*)(WebPAnimEncoder*)> encoder_;
    WebPConfig config_{};
    int now_ = 0;
};

/// Pipes the pictures to ffmpeg, which writes into a folder of its own.
class Mp4Encoder : public Encoder {
public:
    Mp4Encoder(QSize size, double rate, std::function<bool()> goes_on) : rate_(rate), goes_on_(std::move(goes_on)) {
        if (!folder_.isValid()) refuse(tr("there is no temporary folder for ffmpeg: %1").arg(folder_.errorString()));
        // With no codec named, it takes H.264 where it has that, and MPEG-4 otherwise; -crf and -q:v are for one each.
        const QString arguments = QStringLiteral(
            "-loglevel error -f rawvideo -pix_fmt rgba -s %1x%2 -framerate %3 -i pipe:0 "
            "-pix_fmt yuv420p -colorspace smpte170m -crf 14 -q:v 2 -movflags +faststart");
        ffmpeg_.start(ffmpeg_program(), arguments.arg(size.width()).arg(size.height()).arg(rate).split(' ') << file());
        if (!ffmpeg_.waitForStarted()) fail();
    }

    ~Mp4Encoder() override {
        ffmpeg_.kill();
        ffmpeg_.waitForFinished();
    }

    Clock clock() const override { return {rate_, 1}; }

    void add(const QImage& picture, std::int64_t ticks) override {
        for (; ticks > 0; --ticks) {
            if (ffmpeg_.state() != QProcess::Running) fail();
            ffmpeg_.write(static_cast<const char*>(static_cast<const void*>(picture.constBits())),
                          picture.sizeInBytes());
            while (is_busy() && ffmpeg_.bytesToWrite() > 0) ffmpeg_.waitForBytesWritten(patience);
        }
    }

    std::string finish(core::Notes& /*notes*/) override {
        ffmpeg_.closeWriteChannel();
        while (is_busy()) ffmpeg_.waitForFinished(patience);
        QFile made{file()};
        if (ffmpeg_.exitStatus() != QProcess::NormalExit || ffmpeg_.exitCode() != 0 || !made.open(QFile::ReadOnly))
            fail();
        return made.readAll().toStdString();
    }

private:
    static constexpr int patience = 100;  ///< Milliseconds between looks at whether it has been cancelled.

    QString file() const { return folder_.filePath("film.mp4"); }

    bool is_busy() const {
        if (!goes_on_()) throw core::Cancelled();
        return ffmpeg_.state() == QProcess::Running;
    }

    [[noreturn]] void fail() {
        const QString said = QString::fromLocal8Bit(ffmpeg_.readAllStandardError()).trimmed().section('\n', 0, 0);
        refuse(tr("ffmpeg could not make the MP4 (%1). Record a GIF or a WebP instead.")
                   .arg(said.isEmpty() ? ffmpeg_.errorString() : said));
    }

    double rate_;
    std::function<bool()> goes_on_;
    QTemporaryDir folder_;
    QProcess ffmpeg_;
};

}  // namespace

std::unique_ptr<Encoder> gif_encoder(QSize size) {
    return std::make_unique<GifEncoder>(Size{size.width(), size.height()});
}

std::unique_ptr<Encoder> webp_encoder(QSize size) { return std::make_unique<WebpEncoder>(size); }

std::unique_ptr<Encoder> mp4_encoder(QSize size, double rate, std::function<bool()> goes_on) {
    return std::make_unique<Mp4Encoder>(size, rate, std::move(goes_on));
}

QString ffmpeg_program() { return QStandardPaths::findExecutable("ffmpeg"); }

}  // namespace flipsheet::ui

#include "ui/files/recovery.hpp"

#include "core/base/writing.hpp"
#include "core/project/project_file.hpp"
#include "ui/model/wording.hpp"

#include <QDir>
#include <QGuiApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

namespace flipsheet::ui {
namespace {

constexpr std::chrono::seconds autosave_delay{2};

QDir recovery_folder() { return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"; }

/// Written after the copy, and removed before it, so a copy that has a label is whole.
fs::path label_path(const fs::path& copy) { return fs::path{copy}.replace_extension(".label"); }

std::shared_ptr<QLockFile> lock_for(const fs::path& copy) {
    auto lock = std::make_shared<QLockFile>(path_text(copy) + ".lock");
    lock->setStaleLockTime(0);  // Stale only once its process is gone.
    return lock->tryLock() ? lock : nullptr;
}

}  // namespace

void Recovery::Left::discard() const {
    std::error_code ignored;
    fs::remove(label_path(copy), ignored);
    fs::remove(copy, ignored);
}

Recovery::Recovery(Session& session, std::function<QByteArray()> on_disk)
    : session_(&session), on_disk_(std::move(on_disk)) {
    own_.copy = path_of(recovery_folder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".flipsheet"));
    timer_.setSingleShot(true);
    timer_.callOnTimeout(this, &Recovery::autosave);
    connect(&session.document(), &Document::state_changed, this, &Recovery::follow_document);
}

Recovery::~Recovery() { own_.discard(); }

void Recovery::follow_document() {
    if (!session_->document().modified()) {
        timer_.stop();
        own_.discard();
    } else if (!timer_.isActive() || QGuiApplication::mouseButtons() != Qt::NoButton) {
        // Not started again by each edit, or steady work would never be saved; but a drag that moves must not stutter.
        timer_.start(autosave_delay);
    }
}

void Recovery::autosave() {
    try {
        save_now();
    } catch (const Error& error) {
        session_->notify({tr("Your work is not being autosaved: %1").arg(words_for(error)), Notice::Level::warning});
    }
}

void Recovery::save_now() {
    const Document& document = session_->document();
    recovery_folder().mkpath(".");
    if (!own_.lock) own_.lock = lock_for(own_.copy);
    const QJsonObject label{
        {"path", path_text(document.path())},
        {"folder", path_text(document.folder())},
        {"title", document.title()},
        {"on_disk", QString{on_disk_()}},
    };
    core::write_files({{own_.copy, core::project_text(document.project(), own_.copy)},
                       {label_path(own_.copy), QJsonDocument{label}.toJson().toStdString()}});
}

std::vector<Recovery::Left> Recovery::left_behind() {
    std::vector<Left> found;
    for (const QFileInfo& file : recovery_folder().entryInfoList({"*.label"}, QDir::Files, QDir::Time)) {
        const fs::path copy = path_of(file.filePath()).replace_extension(".flipsheet");
        QFile text{file.filePath()};
        auto lock = lock_for(copy);
        if (!lock || !text.open(QIODevice::ReadOnly)) continue;
        const QJsonDocument label = QJsonDocument::fromJson(text.readAll());
        found.push_back({
            .copy = copy,
            .path = path_of(label["path"].toString()),
            .folder = path_of(label["folder"].toString()),
            .title = label["title"].toString(),
            .on_disk = label["on_disk"].toString().toLatin1(),
            .lock = std::move(lock),
        });
    }
    return found;
}

}  // namespace flipsheet::ui

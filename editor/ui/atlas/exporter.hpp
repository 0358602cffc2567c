#pragma once

#include "core/export/export.hpp"
#include "ui/widgets/commands.hpp"

namespace flipsheet::ui {

/// Keeps a packed atlas in step with the project, off the interface thread, and writes it when asked.
class Exporter : public QObject {
    Q_OBJECT
public:
    Exporter(Commands& commands, QWidget& window);

    /// The latest that could be packed; null when the project cannot be.
    const std::shared_ptr<const core::PackedAtlas>& atlas() const { return atlas_; }
    const QString& problem() const { return problem_; }
    /// Size, fullness and merged duplicates, in one line.
    QString summary() const;
    fs::path target() const;
    void export_now(bool force = false);

Q_SIGNALS:
    void packed();

private:
    void repack();
    void export_as();
    void export_to(const fs::path& path, bool force);
    void render_clip();

    Session* session_;
    QWidget* window_;
    QTimer delay_;
    std::shared_ptr<Jobs::Job> packing_;
    std::shared_ptr<const core::PackedAtlas> atlas_;
    std::shared_ptr<const core::Pages> pages_;
    std::shared_ptr<std::mutex> writing_ = std::make_shared<std::mutex>();
    std::shared_ptr<Jobs::Job> exporting_;
    std::uint64_t generation_ = 0;
    QString problem_;
};

}  // namespace flipsheet::ui

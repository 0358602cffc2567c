#pragma once

#include "core/export/export.hpp"
#include "ui/widgets/commands.hpp"

namespace flipsheet::ui {

bool exports_on_save(const Session& session);
void set_export_on_save(Session& session, bool on);

struct ExportActions {
    QAction* export_now = nullptr;
    QAction* export_as = nullptr;
    QAction* on_save = nullptr;
};

/// Keeps a packed atlas in step with the project, off the interface thread, and writes it when asked.
class Exporter : public QObject {
    Q_OBJECT
public:
    explicit Exporter(Commands& commands);
    const ExportActions& actions() const { return actions_; }

    /// The latest that could be packed; null when the project cannot be.
    const std::shared_ptr<const core::PackedAtlas>& atlas() const { return atlas_; }
    const QString& problem() const { return problem_; }
    /// Size, fullness and merged duplicates, in one line.
    QString summary() const;
    fs::path target() const;
    void export_now();
    /// Exports, if the project asks for that at each save.
    void follow_save();

Q_SIGNALS:
    void packed();

private:
    void add_commands(Commands& commands);
    void follow_edit();
    void repack();
    void show_packed(const std::shared_ptr<const core::PackedAtlas>& atlas, const QString& problem);
    void export_as();
    /// Of the files that another tool wrote, it replaces only those of `may_replace`, and asks about any others.
    void export_to(const fs::path& path, const std::vector<fs::path>& may_replace);
    void ask_to_replace(const fs::path& path, std::vector<fs::path> agreed, const std::vector<fs::path>& foreign);
    void tell_exported(const fs::path& path, const core::PackedAtlas& atlas, QStringList warnings,
                       const QStringList& remarks);
    void tell_not_exported(const QString& reason, bool about_a_file);
    void tell_done(const QString& done, const QStringList& warnings, const QStringList& remarks);
    Notice::Offer offer_elsewhere();
    void ask_to_render();
    void render_clip(const std::string& clip, const fs::path& path, int scale);

    Session* session_;
    QWidget* window_;
    ExportActions actions_;
    QTimer delay_;
    std::shared_ptr<Jobs::Job> packing_;
    std::shared_ptr<const core::PackedAtlas> atlas_;
    std::shared_ptr<const core::Pages>
        pages_;          ///< The last that were packed, to be used again while the pictures stay.
    core::Cast others_;  ///< The projects that share the atlas, as they were when last read.
    std::shared_ptr<std::mutex> writing_ = std::make_shared<std::mutex>();
    std::shared_ptr<Jobs::Job> exporting_;
    std::uint64_t generation_ = 0;
    QString problem_;
};

}  // namespace flipsheet::ui

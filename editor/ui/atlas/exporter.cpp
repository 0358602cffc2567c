#include "ui/atlas/exporter.hpp"

#include "core/formats/formats.hpp"
#include "core/formats/render.hpp"
#include "ui/files/dialogs.hpp"

namespace flipsheet::ui {
namespace {

constexpr std::chrono::milliseconds repack_delay{200};

Notice outcome(QString text, const core::Notes& notes) {
    for (const auto* lines : {&notes.warnings, &notes.remarks})
        for (const std::string& line : *lines) text += "; " + qt(line);
    return {text, notes.warnings.empty() ? Notice::Level::plain : Notice::Level::warning};
}

}  // namespace

Exporter::Exporter(Commands& commands, QWidget& window) : session_(&commands.session()), window_(&window) {
    delay_.setSingleShot(true);
    delay_.callOnTimeout(this, &Exporter::repack);
    connect(&session_->document(), &Document::changed, this, [this] {
        if (packing_) packing_->cancelled = true;
        delay_.start(repack_delay);
        if (std::exchange(generation_, session_->document().generation()) == session_->document().generation()) return;
        atlas_.reset();
        problem_.clear();
        Q_EMIT packed();
    });
    const auto has_art = [this] { return !session_->project().sources.empty(); };
    commands.add(Section::file_export,
                 {"export", tr("&Export"), tr("Write the atlas where it went last time, or else beside the art"),
                  "Ctrl+E", [this] { export_now(); }, has_art});
    commands.add(Section::file_export, {"export_as", tr("Export &To…"), tr("Choose where the atlas goes, and write it"),
                                        "Ctrl+Shift+E", [this] { export_as(); }, has_art});
    commands.add(Section::file_export, {"export_on_save",
                                        tr("Export on Sa&ve"),
                                        tr("Write the atlas each time the project is saved"),
                                        {},
                                        [this] {
                                            session_->edit(tr("Export on save"), [](core::Project& project) {
                                                project.output.on_save ^= true;
                                            });
                                        },
                                        {},
                                        [this] { return session_->project().output.on_save; }});
    commands.add(Section::file_export, {"render",
                                        tr("Save Clip as &GIF or Strip…"),
                                        tr("Write the current clip as a GIF or a PNG strip"),
                                        {},
                                        [this] { render_clip(); },
                                        [this] { return session_->clip() != nullptr; }});
}

void Exporter::repack() {
    if (session_->project().sources.empty()) {
        atlas_.reset();
        Q_EMIT packed();
        return;
    }
    packing_ = session_->jobs().run(
        {}, [this, project = session_->project(), earlier = pages_](const core::Progress& progress) -> Jobs::Finish {
            const auto result = attempt([&] {
                return std::make_shared<const core::PackedAtlas>(core::pack_project(project, earlier, progress));
            });
            return [this, result] {
                atlas_ = result ? *result : nullptr;
                if (atlas_) pages_ = atlas_->pages;
                problem_ = result ? QString{} : qt(result.error().what());
                Q_EMIT packed();
            };
        });
}

QString Exporter::summary() const {
    if (!atlas_) return problem_.isEmpty() ? QString{} : tr("Cannot export yet: see Packed atlas");
    const core::Pages& pages = *atlas_->pages;
    double covered = 0;
    double all = 0;
    for (std::size_t i = 0; i < pages.images().size(); ++i) {
        const auto area = static_cast<double>(core::area(pages.images()[i]->size()));
        covered += area * pages.fullness(i);
        all += area;
    }
    QString text = pages.images().size() == 1 ? tr("Atlas %1").arg(size_label(pages.images()[0]->size()))
                                              : tr("Atlas of %1 pages").arg(pages.images().size());
    text += tr(" · %1% full").arg(static_cast<int>(100 * covered / all));
    if (pages.merged() > 0)
        text += pages.merged() == 1 ? tr(" · 1 duplicate merged") : tr(" · %1 duplicates merged").arg(pages.merged());
    return text;
}

fs::path Exporter::target() const {
    const core::Project& project = session_->project();
    const fs::path& file = session_->document().path();
    if (project.sources.empty()) return {};
    if (!file.empty()) return core::output_path(project, file);
    // A folder of strips is named after the folder, not after its first strip.
    const fs::path& first = project.sources[0]->path;
    const bool from_folder = path_text(first.parent_path().filename()) == session_->document().title();
    return core::output_path(project, from_folder ? first.parent_path() : first);
}

void Exporter::export_now(bool force) { export_to(target(), force); }

void Exporter::export_as() {
    const core::Writer& writer = core::writer_named(session_->project().output.format);
    const fs::path path =
        ask_where_to_save(window_, tr("Export"), target(), qt(writer.title) + " (*" + qt(writer.extension) + ")");
    if (path.empty()) return;
    session_->edit(tr("Choose where to export"), [&](core::Project& project) { project.output.path = path; });
    export_to(path, core::path_exists(path));  // The dialog has asked about replacing it.
}

void Exporter::export_to(const fs::path& path, bool force) {
    core::Project project = session_->project();
    project.output.path = path;
    if (exporting_) exporting_->cancelled = true;
    core::ExportOptions options{force, false, session_->document().path(), pages_};
    core::Notes notes;
    for (const auto& source : project.sources)
        if (session_->is_outdated(*source))
            notes.warnings.push_back(
                tr("its art is older than %1, which F5 reloads").arg(path_text(source->path.filename())).toStdString());
    exporting_ = session_->jobs().run(
        tr("Exporting"),
        [this, project, options, notes, writing = writing_](const core::Progress& progress) mutable -> Jobs::Finish {
            const std::scoped_lock one_at_a_time{*writing};
            options.progress = progress;
            const fs::path target = project.output.path;
            const Notice::Offer elsewhere{tr("Export To…"), [this] { export_as(); }};
            try {
                const core::Exported exported = core::export_project(project, options, notes);
                const Notice notice =
                    outcome(tr("Exported %1: %2").arg(path_text(target), qt(core::describe(exported.atlas))), notes);
                return [this, notice, pages = exported.atlas.pages] {
                    pages_ = pages;
                    session_->notify(notice);
                };
            } catch (const core::WouldReplace& error) {
                const Notice notice{tr("Not exported: %1 was not written by Flipsheet.").arg(path_text(error.file())),
                                    Notice::Level::error,
                                    {{tr("Replace it"), [this, target] { export_to(target, true); }}, elsewhere}};
                return [this, notice] { session_->notify(notice); };
            } catch (const Error& error) {
                Notice notice{tr("Not exported: %1").arg(qt(error.what())), Notice::Level::error};
                if (!error.file().empty()) notice.offers.push_back(elsewhere);
                return [this, notice] { session_->notify(notice); };
            }
        });
}

void Exporter::render_clip() {
    const std::string clip = session_->selection().clip;
    const fs::path path = ask_where_to_save(window_, tr("Save Clip"),
                                            target().parent_path() / path_of(qt(clip).replace('/', '-') + ".gif"),
                                            tr("GIF or PNG strip (*.gif *.png)"));
    if (path.empty()) return;
    Q_EMIT session_->asked(tr("Scale"), "1", [this, clip, path](const QString& text) {
        const int scale = parse_whole(text, 1, 64);
        session_->jobs().run(
            tr("Rendering"), [=, this, project = session_->project()](const core::Progress&) -> Jobs::Finish {
                for (const fs::path& source : core::source_files(project))
                    if (core::same_file(source, path))
                        throw Error(path, tr("this is one of the sources, which are never written to").toStdString());
                core::Notes notes;
                core::save_file(path, (core::extension_of(path) == ".gif" ? core::render_gif : core::render_strip)(
                                          project, clip, scale, notes));
                return
                    [this, notice = outcome(tr("Saved %1").arg(path_text(path)), notes)] { session_->notify(notice); };
            });
    });
}

}  // namespace flipsheet::ui

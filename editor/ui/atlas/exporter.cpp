#include "ui/atlas/exporter.hpp"

#include "core/base/writing.hpp"
#include "core/export/render.hpp"
#include "ui/clips/wearing.hpp"
#include "ui/files/dialogs.hpp"
#include "ui/model/wording.hpp"

namespace flipsheet::ui {
namespace {

constexpr std::chrono::milliseconds repack_delay{200};

bool has_art(const Session& session) { return !session.project().sources.empty(); }

void switch_export_on_save(Session& session) { set_export_on_save(session, !exports_on_save(session)); }

/// What is doubtful about a source as it is now, beyond what reading it has said.
QStringList doubts_about(const Session& session, const core::Source& source) {
    const QString name = path_text(source.path.filename());
    QStringList lines;
    if (session.is_outdated(source)) lines += tr("its art is older than %1, which F5 reloads").arg(name);
    if (const core::Guess* guess = session.guess(source.id);
        guess && guess->unsure() && guess->slicing == source.slicing)
        lines +=
            tr("%1: its slicing is an unsure guess; pick another below the sheet, or hide those to keep it").arg(name);
    if (source.image && source.slicing.kind == core::Slicing::Kind::grid)
        if (const core::Leftover leftover = core::leftover_of(source.slicing.grid, *source.image); leftover.has_art)
            lines += words_for(core::Note{core::name_of(source.path) + ": " + core::describe(leftover),
                                          core::Note::Kind::leftover_art});
    const auto is_blank = [](const core::SourceFrame& frame) { return frame.picture.blank(); };
    if (source.image && std::all_of(source.frames.begin(), source.frames.end(), is_blank))
        lines += tr("%1: the image is blank").arg(name);
    return lines;
}

/// The projects of `files`, of which only those that are not `open` are read.
core::Cast reopened(const core::Cast& open, const std::vector<fs::path>& files) {
    core::Cast others;
    core::Notes told_by_the_export;
    for (const fs::path& file : files) {
        const auto known = std::find_if(open.begin(), open.end(), [&](const auto& one) { return one.file == file; });
        others.push_back(known != open.end() ? *known : core::open_character(file, told_by_the_export));
    }
    return others;
}

}  // namespace

bool exports_on_save(const Session& session) { return session.project().output.on_save; }

void set_export_on_save(Session& session, bool on) {
    session.edit(tr("Export on save"), [&](core::Project& project) { project.output.on_save = on; });
}

Exporter::Exporter(Commands& commands) : session_(&commands.session()), window_(commands.window()) {
    add_commands(commands);
    delay_.setSingleShot(true);
    delay_.callOnTimeout(this, &Exporter::repack);
    connect(&session_->document(), &Document::changed, this, &Exporter::follow_edit);
}

void Exporter::add_commands(Commands& commands) {
    const Command export_command{
        .id = "export",
        .text = tr("&Export"),
        .tip = tr("Write the atlas where it went last time, or else beside the art"),
        .keys = "Ctrl+E",
        .run = std::bind_front(&Exporter::export_now, this),
        .enabled = has_art,
    };
    actions_.export_now = commands.add(Section::file_export, export_command);
    const Command export_as_command{
        .id = "export_as",
        .text = tr("Export &To…"),
        .tip = tr("Choose where the atlas goes, and write it"),
        .keys = "Ctrl+Shift+E",
        .run = std::bind_front(&Exporter::export_as, this),
        .enabled = has_art,
    };
    actions_.export_as = commands.add(Section::file_export, export_as_command);
    const Command export_on_save_command{
        .id = "export_on_save",
        .text = tr("Export on Sa&ve"),
        .tip = tr("Write the atlas each time the project is saved"),
        .run = switch_export_on_save,
        .checked = exports_on_save,
    };
    actions_.on_save = commands.add(Section::file_export, export_on_save_command);
    const Command render_command{
        .id = "render",
        .text = tr("Save Clip as &GIF or Strip…"),
        .tip = tr("Write the current clip as a GIF or a PNG strip"),
        .run = std::bind_front(&Exporter::ask_to_render, this),
        .enabled = has_clip,
    };
    commands.add(Section::file_export, render_command);
}

/// The last atlas stays in view until the next is packed, unless it is another project's.
void Exporter::follow_edit() {
    if (packing_) packing_->cancelled = true;
    delay_.start(repack_delay);
    if (!became(generation_, session_->document().generation())) return;
    atlas_.reset();
    others_.clear();
    problem_.clear();
    Q_EMIT packed();
}

void Exporter::follow_save() {
    if (exports_on_save(*session_)) session_->attempt([this] { export_now(); });
}

void Exporter::repack() {
    if (!has_art(*session_)) {
        atlas_.reset();
        Q_EMIT packed();
        return;
    }
    core::Cast cast{{session_->document().path(), session_->project()}};
    const auto work = [this, cast, others = others_, earlier = pages_](const core::Progress& progress) mutable {
        std::shared_ptr<const core::PackedAtlas> atlas;
        QString problem;
        try {
            others = reopened(others, cast[0].project.output.with);
            cast.insert(cast.end(), others.begin(), others.end());
            atlas = std::make_shared<const core::PackedAtlas>(core::pack_cast(cast, earlier, progress));
            atlas->pages->images();  // Painted here, off the interface thread.
        } catch (const Error& error) {
            problem = words_for(error);
        }
        return Jobs::Finish{[=, this] {
            others_ = others;
            show_packed(atlas, problem);
        }};
    };
    packing_ = session_->jobs().run({}, work);
}

void Exporter::show_packed(const std::shared_ptr<const core::PackedAtlas>& atlas, const QString& problem) {
    atlas_ = atlas;
    if (atlas_) pages_ = atlas_->pages;
    problem_ = problem;
    Q_EMIT packed();
}

QString Exporter::summary() const {
    if (!atlas_) return problem_.isEmpty() ? QString{} : tr("Cannot export yet: see Packed atlas");
    const core::Pages& pages = *atlas_->pages;
    double covered = 0;
    double all = 0;
    for (std::size_t i = 0; i < pages.sizes().size(); ++i) {
        const auto area = static_cast<double>(core::area(pages.sizes()[i]));
        covered += area * pages.fullness(i);
        all += area;
    }
    QString text = pages.sizes().size() == 1 ? tr("Atlas %1").arg(size_label(pages.sizes()[0]))
                                             : tr("Atlas of %1 pages").arg(pages.sizes().size());
    text += tr(" · %1% full").arg(static_cast<int>(100 * covered / all));
    if (pages.merged() > 0)
        text += pages.merged() == 1 ? tr(" · 1 duplicate merged") : tr(" · %1 duplicates merged").arg(pages.merged());
    return text;
}

fs::path Exporter::target() const { return session_->document().export_path(); }

void Exporter::export_now() { export_to(target(), {}); }

void Exporter::export_as() {
    const fs::path path = ask_where_to_export(window_, tr("Export"), target(), session_->project());
    if (path.empty()) return;
    session_->edit(tr("Choose where to export"), [&](core::Project& project) { project.output.path = path; });
    // The dialog has asked about replacing that file, but not about its pages.
    export_to(path, core::path_exists(path) ? std::vector{path} : std::vector<fs::path>{});
}

void Exporter::export_to(const fs::path& path, const std::vector<fs::path>& may_replace) {
    if (exporting_) exporting_->cancelled = true;
    core::Project project = session_->project();
    project.output.path = path;
    core::ExportOptions options{
        .project_file = session_->document().path(), .earlier = pages_, .may_replace = may_replace};
    QStringList warnings = session_->art_warnings().of(project);
    for (const auto& source : project.sources) warnings += doubts_about(*session_, *source);

    const auto work = [=, this, writing = writing_](const core::Progress& progress) mutable -> Jobs::Finish {
        const std::scoped_lock one_at_a_time{*writing};
        options.progress = progress;
        core::Notes notes;
        try {
            const core::Exported exported = core::export_project(project, options, notes);
            for (std::size_t i = 1; i < exported.sizes.size(); ++i)
                notes.remarks.emplace_back(
                    tr("also %1").arg(path_text(exported.sizes[i].first.filename())).toStdString());
            return [=, this] {
                tell_exported(exported.sizes[0].first, exported.atlas, warnings + words_for(notes.warnings),
                              words_for(notes.remarks));
            };
        } catch (const core::WouldReplace& error) {
            return [=, this] { ask_to_replace(path, may_replace, error.files()); };
        } catch (const Error& error) {
            return std::bind_front(&Exporter::tell_not_exported, this, words_for(error), !error.file().empty());
        }
    };
    exporting_ = session_->jobs().run(tr("Exporting"), work);
}

void Exporter::tell_exported(const fs::path& path, const core::PackedAtlas& atlas, QStringList warnings,
                             const QStringList& remarks) {
    pages_ = atlas.pages;
    // The export has read the other projects afresh, so the view does too.
    if (!std::exchange(others_, {}).empty()) delay_.start(repack_delay);
    session_->art_warnings().mark_shown();
    warnings.removeDuplicates();
    // The line is cut short where it does not fit, so a warning is not put behind a long path.
    const QString done = warnings.isEmpty() ? tr("Exported %1: %2").arg(path_text(path), qt(core::describe(atlas)))
                                            : tr("Exported %1").arg(path_text(path.filename()));
    tell_done(done, warnings, remarks);
}

void Exporter::tell_done(const QString& done, const QStringList& warnings, const QStringList& remarks) {
    const QStringList lines = warnings + remarks;
    if (warnings.isEmpty()) return session_->notify({(QStringList{done} + lines).join("; ")});
    const QString count = warnings.size() == 1 ? tr("a warning") : tr("%1 warnings").arg(warnings.size());
    session_->notify({.text = tr("%1, with %2: %3").arg(done, count, lines.join("; ")),
                      .level = Notice::Level::warning,
                      .offers = {{tr("Read all"), [this, lines] { show_lines(window_, tr("Warnings"), lines); }}}});
}

void Exporter::tell_not_exported(const QString& reason, bool about_a_file) {
    Notice notice{tr("Not exported: %1").arg(reason), Notice::Level::error};
    if (about_a_file) notice.offers.push_back(offer_elsewhere());
    session_->notify(notice);
}

void Exporter::ask_to_replace(const fs::path& path, std::vector<fs::path> agreed,
                              const std::vector<fs::path>& foreign) {
    core::Names names;
    for (const fs::path& file : foreign) names.push_back(core::name_of(agreed.emplace_back(file)));
    const bool one = foreign.size() == 1;
    const QString text = one ? tr("Not exported: %1 was not written by Flipsheet.")
                             : tr("Not exported: %1 were not written by Flipsheet.");
    const Notice::Offer replace{one ? tr("Replace it") : tr("Replace them"),
                                [this, path, agreed] { export_to(path, agreed); }};
    session_->notify({.text = text.arg(list_label(names, 4)),
                      .level = Notice::Level::error,
                      .offers = {replace, offer_elsewhere()}});
}

Notice::Offer Exporter::offer_elsewhere() {
    return {tr("Export To…"), [this] { export_as(); }};
}

void Exporter::ask_to_render() {
    const std::string clip = session_->selection().clip;
    const fs::path suggestion = target().parent_path() / path_of(qt(clip).replace('/', '-') + ".gif");
    const fs::path path = ask_where_to_save(window_, tr("Save Clip"), suggestion, tr("GIF or PNG strip (*.gif *.png)"));
    if (path.empty()) return;
    Q_EMIT session_->asked(tr("Scale"), "1", [this, clip, path](const QString& text) {
        render_clip(clip, path, parse_whole(text, 1, core::largest_scale));
    });
}

void Exporter::render_clip(const std::string& clip, const fs::path& path, int scale) {
    const auto work = [=, this, project = session_->project(), wearing = session_->view().wearing,
                       skin = session_->view().skin](const core::Progress& progress) -> Jobs::Finish {
        refuse_to_replace_art(project, path);
        const auto render = core::extension_of(path) == ".gif" ? core::render_gif : core::render_strip;
        core::Notes notes;
        const std::string bytes = render(as_worn(project, wearing, skin, notes), clip, scale, notes);
        core::report(progress, 1);  // The last chance to cancel.
        core::save_file(path, bytes);
        return [=, this] {
            tell_done(tr("Saved %1").arg(path_text(path)), words_for(notes.warnings), words_for(notes.remarks));
        };
    };
    session_->jobs().run(tr("Rendering"), work);
}

}  // namespace flipsheet::ui

#include "ui/clips/clips_panel.hpp"
#include "ui/clips/wearing.hpp"
#include "ui/look/theme.hpp"
#include "ui/model/wording.hpp"
#include "ui/widgets/controls.hpp"

#include <QDropEvent>
#include <QMimeData>
#include <QTabBar>

namespace flipsheet::ui {
namespace {

RowList::Row describe_source(const Session& session, const std::string& id) {
    const auto index = core::find_source(session.project(), id);
    if (!index) return {};
    const core::Source& source = *session.project().sources[*index];
    RowList::Row made{path_text(source.path.filename())};
    if (source.role && source.is_folder() && !source.files.empty()) {
        const auto name = [](const std::string& file) { return qt(file).section('/', -1); };
        made.title = source.files.size() == 1 ? name(source.files[0])
                                              : tr("%1 to %2").arg(name(source.files[0]), name(source.files.back()));
    }
    std::size_t count = 0;
    for (const core::SourceFrame& frame : source.frames)
        if (frame.available() && !frame.picture.blank() && count++ == 0) made.picture = frame.picture;
    made.detail =
        source.image ? tr("%1 · %2").arg(size_label(source.image->size()), frames_label(count)) : frames_label(count);
    if (source.role == core::ImageRole::still && count > 0)
        made.detail = tr("%1 · still").arg(size_label(made.picture.size));
    const QStringList problems{source.offer ? tr("It no longer fits its grid.") : qt(source.problem)};
    made.problem = (problems + words_for(source.warnings)).join('\n').trimmed();
    return made;
}

void show_sources(const Session& session, RowList* list) {
    core::Names ids;
    for (const auto& source : session.project().sources) ids.push_back(source->id);
    const int rows_in_view = std::clamp(static_cast<int>(ids.size()), 1, 3);
    list->setMinimumHeight(rows_in_view * RowList::row_height + 2);
    list->show_rows(ids, {session.selection().source}, session.selection().source);
}

RowList* source_list(Session& session) {
    auto* list = new RowList{std::bind_front(describe_source, std::cref(session))};
    describe(list, {"sources", tr("Sources"),
                    tr("The files that the frames come from. They are watched, and never written to.")});
    follow(session, list, [&session, list] { show_sources(session, list); });
    QObject::connect(list, &RowList::chosen, list, [&session](const core::Names& /*selected*/, const std::string& id) {
        session.select_source(id);
        session.turn_to(Tab::sheet);
    });
    return list;
}

/// Takes the art that is dropped on it as looks.
class WearingPage : public QWidget {
public:
    WearingPage(Session& session, SlotList* list) : session_(&session) {
        column(this, {list}, {0, 4, 0, 0});
        setAcceptDrops(true);
    }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override {
        event->setDropAction(Qt::CopyAction);  // Accepting a move would have the file manager delete the art.
        event->setAccepted(!art_in(*event).empty());
    }
    void dropEvent(QDropEvent* event) override {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        session_->act([&] { add_looks(*session_, art_in(*event)); });
    }

private:
    static std::vector<fs::path> art_in(const QDropEvent& event) {
        std::vector<fs::path> paths;
        for (const QUrl& url : event.mimeData()->urls())
            if (url.isLocalFile()) paths.push_back(core::full_path(path_of(url.toLocalFile())));
        return paths;
    }

    Session* session_;
};

/// The Wearing tab is there only once the project has looks or skins, or the user has asked for it.
class ArtTabs : public QWidget {
public:
    ArtTabs(Commands& commands, QAction* add, const QList<QAction*>& on_source)
        : session_(&commands.session()),
          title_(label(ui::tr("SOURCES"), "heading")),
          tabs_(tab_bar(
              {"art_tabs", ui::tr("Wearing or sources"), ui::tr("What the character wears (W), or its sources")})),
          slots_(new SlotList{*session_}),
          wearing_(new WearingPage{*session_, slots_}),
          sources_(source_list(*session_)),
          add_source_(icon_button(add, Icon::plus)) {
        const LookActions looks = add_look_commands(commands, *slots_, [this] { ask_for_wearing(); });
        add_look_ = icon_button(looks.add, Icon::plus);
        offer_on_right_click(sources_, on_source + QList<QAction*>{nullptr, looks.layers_to_slots});
        tabs_->setFont(small_font(true));
        tabs_->addTab(ui::tr("WEARING"));
        tabs_->addTab(ui::tr("SOURCES"));
        title_->setIndent(10);
        column(this, {row({title_, tabs_, nullptr, add_look_, add_source_}, {2, 4, 6, 0}, 0), wearing_, sources_});
        connect(tabs_, &QTabBar::currentChanged, this, &ArtTabs::show_tab);
        follow(*session_, this, &ArtTabs::follow_project);
        show_tab();
    }

private:
    void ask_for_wearing() {
        asked_ = true;
        tabs_->setCurrentIndex(0);
        show_tab();
        slots_->setFocus();
    }

    void follow_project() {
        const core::Project& project = session_->project();
        if (became(generation_, session_->document().generation())) {
            asked_ = false;
            looks_ = 0;
            tabs_->setCurrentIndex(1);
        }
        std::size_t looks = 0;
        for (const core::ProjectSlot& slot : project.slots) looks += slot.looks.size();
        if (std::exchange(looks_, looks) < looks) tabs_->setCurrentIndex(0);
        asked_ = asked_ || looks > 0 || !project.skins.empty();
        show_tab();
    }

    void show_tab() {
        const bool wearing = asked_ && tabs_->currentIndex() == 0;
        title_->setVisible(!asked_);
        tabs_->setVisible(asked_);
        sources_->setVisible(!wearing);
        add_source_->setVisible(!wearing);
        wearing_->setVisible(wearing);
        add_look_->setVisible(wearing);
    }

    Session* session_;
    QLabel* title_;
    QTabBar* tabs_;
    SlotList* slots_;
    QWidget* wearing_;
    RowList* sources_;
    QWidget* add_source_;
    QWidget* add_look_ = nullptr;
    bool asked_ = false;
    std::size_t looks_ = 0;
    std::uint64_t generation_ = 0;
};

}  // namespace

QWidget* sources_panel(Commands& commands, QAction* add, const QList<QAction*>& on_source) {
    return new ArtTabs{commands, add, on_source};
}

}  // namespace flipsheet::ui

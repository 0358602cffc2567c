// The engine is not part of a project: it sets the project's options, and the last one chosen is remembered.
#include "core/base/names.hpp"
#include "core/export/engines.hpp"
#include "ui/atlas/settings_rows.hpp"

#include <QApplication>
#include <QClipboard>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QSettings>

namespace flipsheet::ui {
namespace {

QStringList engine_titles() {
    QStringList titles;
    for (const core::Engine& engine : core::engines()) titles += qt(engine.title);
    return titles;
}

/// The one last chosen if it reads the project's format, and else the first that does. Both kinds of JSON count alike.
const core::Engine& engine_of(const Session& session, const QString& chosen) {
    const core::Engine* found = nullptr;
    for (const core::Engine& engine : core::engines())
        if (session.project().output.format.starts_with(engine.format) && (!found || qt(engine.title) == chosen))
            found = &engine;
    return found ? *found : core::engines()[0];
}

QString lacks_text(const Session& session, const core::Engine& engine) {
    const std::vector<std::string> beyond = core::beyond_engine(session.project().output, engine);
    if (beyond.empty()) return {};
    return tr("%1 cannot use %2. Choose the engine again to switch that off.")
        .arg(qt(engine.title), qt(core::listed(beyond, tr("or").toStdString())));
}

QPlainTextEdit* lines_box() {
    auto* lines = new QPlainTextEdit;
    describe(lines, {"loading_lines", tr("Loading lines"), tr("The lines that load this atlas in the chosen engine")});
    lines->setReadOnly(true);
    lines->setFocusPolicy(Qt::ClickFocus);
    lines->setFrameShape(QFrame::NoFrame);
    lines->setLineWrapMode(QPlainTextEdit::NoWrap);
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPixelSize(11);
    lines->setFont(font);
    lines->setFixedHeight(5 * QFontMetrics{font}.lineSpacing() + 16);
    return lines;
}

}  // namespace

EngineWidgets engine_widgets(Session& session, const Exporter& exporter) {
    const auto chosen = std::make_shared<QString>(QSettings{}.value("engine").toString());
    QLabel* lacks = label({}, "warning");
    lacks->setObjectName("engine_lacks");
    lacks->setWordWrap(true);
    QPlainTextEdit* lines = lines_box();
    const About copy{"copy_lines", tr("Copy"), tr("Copy these lines")};
    QWidget* strip =
        row({lines, button(session, copy, [lines] { QApplication::clipboard()->setText(lines->toPlainText()); })},
            {4, 0, 8, 0});
    stretch(strip, lines);
    strip->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    const auto refresh = [=, &session, &exporter] {
        const core::Engine& engine = engine_of(session, *chosen);
        lacks->setText(lacks_text(session, engine));
        lacks->setHidden(lacks->text().isEmpty());
        const auto target = attempt([&] { return exporter.target(); });
        strip->setHidden(!target || !exporter.atlas());
        if (strip->isHidden()) return;
        const AtlasData& atlas = exporter.atlas()->compiled.data;
        lines->setPlainText(qt(core::loading_lines(engine, session.project().output, *target, atlas)));
    };
    const auto read = [=, &session] { return static_cast<int>(&engine_of(session, *chosen) - core::engines().data()); };
    const auto write = [=, &session](int index) {
        const core::Engine& engine = core::engines()[static_cast<std::size_t>(index)];
        QSettings{}.setValue("engine", *chosen = qt(engine.title));
        session.edit(tr("Engine"), [&](core::Project& project) { core::suit_to_engine(project.output, engine); });
        refresh();
    };
    const Choice choice{
        .about = {"engine", tr("Engine"), tr("Sets the format and the options that your game's engine needs")},
        .options = engine_titles,
        .read = read,
        .write = write,
    };
    QObject::connect(&exporter, &Exporter::packed, strip, refresh);
    lacks->hide();
    strip->hide();
    return {stacked({drop_down(session, choice), lacks}, {}, 4), strip};
}

}  // namespace flipsheet::ui

#include "ui/window/parts.hpp"

#include <QMainWindow>
#include <QScreen>
#include <QSettings>
#include <QSplitter>

namespace flipsheet::ui {

void save_layout(const QMainWindow& window, const QList<QSplitter*>& splitters, Session& session) {
    QSettings settings;
    settings.setValue("geometry", window.saveGeometry());
    for (const QSplitter* splitter : splitters)
        settings.setValue("split/" + splitter->objectName(), splitter->saveState());
    settings.setValue("game_rate", session.transport().game_rate());
    settings.setValue("rates", QVariantList{session.view().rates.begin(), session.view().rates.end()});
}

void restore_layout(QMainWindow& window, const QList<QSplitter*>& splitters, Session& session) {
    const QSettings settings;
    if (!window.restoreGeometry(settings.value("geometry").toByteArray())) {
        constexpr QSize wanted{1440, 900};
        constexpr QSize title_bar{0, 60};
        window.resize(wanted.boundedTo(window.screen()->availableSize() - title_bar));
    }
    for (QSplitter* splitter : splitters)
        splitter->restoreState(settings.value("split/" + splitter->objectName()).toByteArray());
    const auto as_rate = [](const QVariant& value) { return std::clamp(value.toDouble(), 1.0, 1000.0); };
    session.transport().set_game_rate(as_rate(settings.value("game_rate", session.transport().game_rate())));
    session.change_view([&](ViewOptions& view) {
        if (!settings.contains("rates")) return;
        view.rates.clear();
        for (const QVariant& rate : settings.value("rates").toList()) view.rates.push_back(as_rate(rate));
    });
}

}  // namespace flipsheet::ui

#include "support/files.hpp"
#include "support/suite.hpp"
#include "ui/look/theme.hpp"

#include <QApplication>

int main(int argc, char** argv) {
    // Settings and autosaves stay out of the user's own. A child that a test starts shares its parent's.
    const test::Scratch home;
    if (!qEnvironmentVariableIsSet("FLIPSHEET_TEST_CHILD"))
        for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
            qputenv(name, test::qt(home.path()).toUtf8());
    qputenv("SDL_VIDEODRIVER", "dummy");
    const QApplication application{argc, argv};
    QApplication::setOrganizationName("flipsheet");
    QApplication::setApplicationName("flipsheet-editor");
    flipsheet::ui::apply_saved_theme();
    return test::run_suites(argc, argv);
}

#include "support/suite.hpp"

#include <QCoreApplication>
#include <QFileInfo>

#include <cstdio>
#include <map>

namespace test {
namespace {

auto& suites() {
    static std::map<QString, std::unique_ptr<QObject> (*)()> all;
    return all;
}

constexpr int skipped_status = 77;
bool skipped = false;

bool may_skip() { return qgetenv("FLIPSHEET_NO_SKIPS") != "ON"; }

}  // namespace

bool add_suite(const char* file, std::unique_ptr<QObject> (*make)()) noexcept {
    return suites().emplace(QFileInfo(file).baseName().remove("_test"), make).second;
}

void skip(const char* reason, const char* file, int line) {
    skipped = true;
    (may_skip() ? QTest::qSkip : QTest::qFail)(reason, file, line);
}

int run_suites(int argc, char** argv) {
    if (argc == 3 && std::string_view{argv[1]} == "--skip") {
        std::puts(argv[2]);
        return may_skip() ? skipped_status : 1;
    }
    QStringList arguments(argv, argv + argc);
    const QString wanted = argc > 1 ? arguments.takeAt(1) : QString{};
    if (argc > 1 && !suites().contains(wanted)) qFatal("There is no suite named %s.", qPrintable(wanted));
    int failures = 0;
    for (const auto& [name, make] : suites())
        if (argc == 1 || name == wanted) failures += QTest::qExec(make().get(), arguments);
    return failures > 0 ? 1 : skipped ? skipped_status : 0;
}

}  // namespace test

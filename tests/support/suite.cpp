#include "support/suite.hpp"

#include <QCoreApplication>
#include <QFileInfo>

#include <map>

namespace test {
namespace {

auto& suites() {
    static std::map<QString, std::unique_ptr<QObject> (*)()> all;
    return all;
}

}  // namespace

bool add_suite(const char* file, std::unique_ptr<QObject> (*make)()) noexcept {
    return suites().emplace(QFileInfo(file).baseName().remove("_test"), make).second;
}

int run_suites(int argc, char** argv) {
    QStringList arguments(argv, argv + argc);
    const QString wanted = argc > 1 ? arguments.takeAt(1) : QString{};
    if (argc > 1 && !suites().contains(wanted)) qFatal("There is no suite named %s.", qPrintable(wanted));
    int failures = 0;
    for (const auto& [name, make] : suites())
        if (argc == 1 || name == wanted) failures += QTest::qExec(make().get(), arguments);
    return failures == 0 ? 0 : 1;
}

}  // namespace test

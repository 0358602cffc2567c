// A test program holds many Qt Test classes, one to a file. `player_test.cpp` ends with
//
//     FLIPSHEET_SUITE(PlayerTest)
//     #include "player_test.moc"
//
// and runs as `test-runtime player [Qt Test's arguments]`.
#pragma once

#include <flipsheet/error.hpp>

#include <QTest>

#include <memory>

namespace test {

bool add_suite(const char* file, std::unique_ptr<QObject> (*make)()) noexcept;
/// Runs the suite that the first argument names, or all when there is none.
int run_suites(int argc, char** argv);

/// The message of the `flipsheet::Error` that `work` throws.
template <class Work>
QString error_of(const Work& work) {
    try {
        work();
    } catch (const flipsheet::Error& error) {
        return QString::fromUtf8(error.what());
    }
    return "(no error)";
}

}  // namespace test

#define FLIPSHEET_SUITE(Suite)                                                                           \
    [[maybe_unused]] static const bool suite_added_##Suite /* NOLINT(readability-identifier-naming) */ = \
        test::add_suite(__FILE__, [] { return std::unique_ptr<QObject>{std::make_unique<Suite>()}; });

/// Checks that a QString holds some text, and shows it when it does not.
#define VERIFY_HAS(text, part)                                       \
    do {                                                             \
        const QString whole_text = QString{} + (text);               \
        QVERIFY2(whole_text.contains(part), qPrintable(whole_text)); \
    } while (false)

#define VERIFY_FAILS(statement, part) VERIFY_HAS(test::error_of([&] { statement; }), part)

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
#include <string>
#include <vector>

namespace test {

bool add_suite(const char* file, std::unique_ptr<QObject> (*make)()) noexcept;
/// Runs the suite that the first argument names, or all when there is none. Returns 1 after a failure, and else 77
/// when a test was skipped, which CTest reports as such. `--skip REASON` runs nothing, and counts as a skip.
int run_suites(int argc, char** argv);
/// Skips the current test or, with FLIPSHEET_NO_SKIPS=ON, fails it.
void skip(const char* reason, const char* file, int line);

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

template <class Note>
std::vector<std::string> texts_of(const std::vector<Note>& notes) {
    std::vector<std::string> texts;
    texts.reserve(notes.size());
    for (const Note& note : notes) texts.push_back(note.text);
    return texts;
}

}  // namespace test

#define FLIPSHEET_SUITE(Suite)                                                                           \
    [[maybe_unused]] static const bool suite_added_##Suite /* NOLINT(readability-identifier-naming) */ = \
        test::add_suite(__FILE__, [] { return std::unique_ptr<QObject>{std::make_unique<Suite>()}; });

// Qt's own would leave the exit status at 0.
#undef QSKIP
#define QSKIP(reason) return test::skip(reason, __FILE__, __LINE__)

/// Checks that a QString holds some text, and shows it when it does not.
#define VERIFY_HAS(text, part)                                       \
    do {                                                             \
        const QString whole_text = QString{} + (text);               \
        QVERIFY2(whole_text.contains(part), qPrintable(whole_text)); \
    } while (false)

#define VERIFY_FAILS(statement, part) VERIFY_HAS(test::error_of([&] { statement; }), part)

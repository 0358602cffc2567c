// The release's command lines, against what the release's own program wrote. Later releases may add, never take away.
#include "meaning.hpp"
#include "support/suite.hpp"

#include "runtime/atlas/atlas_json.hpp"

#include <QProcess>

using namespace flipsheet;
using namespace test;

class CommandsTest : public QObject {
    Q_OBJECT

    const fs::path frozen_ = in_repository("tests/fixtures/release-0.1");

    /// Returns once `--watch` has exported and is still running.
    static void watch(const QStringList& arguments, const fs::path& folder) {
        QProcess process;
        process.setWorkingDirectory(qt(folder));
        process.start(qt(in_bin("flipsheet")), arguments);
        QVERIFY(QTest::qWaitFor([&] { return fs::exists(folder / "out/a.json"); }, 60'000));
        QCOMPARE(process.state(), QProcess::Running);
        process.kill();
        process.waitForFinished();
    }

    /// The layout is free, within what the packing flags ask.
    static void check_layout(const QStringList& arguments, const Atlas& atlas) {
        const auto flag = [&](const char* name, int usual) {
            return arguments.contains(name) ? arguments[arguments.indexOf(name) + 1].toInt() : usual;
        };
        const int extrude = flag("--extrude", 1);
        const auto grown = [](const Rect& rect, int by) {
            return Rect{rect.x - by, rect.y - by, rect.w + 2 * by, rect.h + 2 * by};
        };
        for (const Frame& frame : atlas.frames()) {
            if (frame.rect.empty()) continue;
            const Size page = atlas.pages()[frame.page].size;
            QVERIFY(std::max(page.w, page.h) <= flag("--max-size", 4096));
            QVERIFY(!arguments.contains("--pot") || ((page.w & (page.w - 1)) == 0 && (page.h & (page.h - 1)) == 0));
            QVERIFY(arguments.contains("--rotate") || !frame.rotated);
            QVERIFY(lies_within(grown(stored_rect(frame), extrude + flag("--border", 0)), page));
            for (const Frame& other : atlas.frames())
                QVERIFY(other.page != frame.page || other.rect == frame.rect ||
                        !grown(stored_rect(frame), 2 * extrude + flag("--padding", 0)).overlaps(stored_rect(other)));
        }
    }

private Q_SLOTS:
    void a_released_command_line_does_what_it_did_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QStringList>("arguments");
        for (const QString& line : QString::fromStdString(read_file(frozen_ / "commands.txt")).split('\n')) {
            const QStringList words = line.simplified().split(' ');
            if (words.size() > 2 && words[0] != "#")
                QTest::newRow(qPrintable(words[0])) << words[1].toInt() << words.mid(2);
        }
    }

    void a_released_command_line_does_what_it_did() {
        QFETCH(const int, status);
        QFETCH(const QStringList, arguments);
        const Scratch scratch;
        const fs::path folder = fs::canonical(scratch.path());
        fs::copy(frozen_ / "inputs", folder, fs::copy_options::recursive);
        fs::copy(in_repository("tests/fixtures/v1"), folder / "v1", fs::copy_options::recursive);
        fs::create_directory(folder / "out");
        if (arguments.contains("--watch")) {
            watch(arguments, folder);
        } else {
            const Outcome outcome = run("flipsheet", arguments, folder);
            QVERIFY2(outcome.status == status, qPrintable(outcome.err));
            if (arguments.contains("--json")) write_file(folder / "out/printed", outcome.out.toStdString());
        }

        const fs::path results = frozen_ / "results" / QTest::currentDataTag();
        if (!fs::exists(results)) {
            QVERIFY(fs::is_empty(folder / "out"));
            return;
        }
        const QStringList today = facts_in(folder / "out", folder);
        const QStringList released = facts_in(results, folder);
        QVERIFY(!released.isEmpty());
        for (const QString& fact : released) QVERIFY2(today.contains(fact), qPrintable("No longer true: " + fact));
        if (fs::exists(results / "a.json") && !arguments[1].startsWith("v1/"))
            check_layout(arguments, Atlas::load(folder / "out/a.json"));
    }

    void other_pixels_are_other_facts() {
        const auto facts = [&](const char* name, const char* about) {
            return facts_in(frozen_ / "results" / name, frozen_).filter(about);
        };
        QCOMPARE(facts("json", "frame hero_0"), facts("pages", "frame hero_0"));
        QVERIFY(facts("json", "frame hero_0") != facts("skin", "frame hero_0"));
        QVERIFY(facts("json", "clip run, step 0") != facts("skin", "clip run, step 0"));
        VERIFY_HAS(facts("json", "clip hit, step 0").join(""), "56448000 ticks, 126 pixels");
        QVERIFY(facts("godot3", "SubResource").isEmpty() && facts("godot4", "SubResource").isEmpty());
    }
};

FLIPSHEET_SUITE(CommandsTest)
#include "commands_test.moc"

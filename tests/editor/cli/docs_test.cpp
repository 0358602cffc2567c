// The manual says what the program does.
#include "terminal.hpp"

#include <QRegularExpression>
#include <QStandardPaths>

using namespace test;

class DocsTest : public Terminal {
    Q_OBJECT

    /// The first group of each match.
    static QStringList found(const QString& text, const QString& pattern) {
        QStringList parts;
        const QRegularExpression expression{pattern, QRegularExpression::DotMatchesEverythingOption};
        for (const auto& match : expression.globalMatch(text)) parts << match.captured(1);
        return parts;
    }

    static QStringList blocks(const std::string& page, const QString& language) {
        return found(text_of(in_repository("docs/" + page)), "```" + language + "\n(.*?)```");
    }

    QStringList commands() const {
        return found(cli("--help").out.section("Subcommands:", 1).section("Examples:", 0, 0), "\n  (\\w+) ");
    }

    /// The schemas allow keys that they do not know. Here they do not, so that every key written is described.
    Outcome validate(const std::string& schema, const QString& file) const {
        const std::string text = read_file(in_repository("docs/schemas/" + schema + ".schema.json"));
        write_file(at("schema.json"),
                   replaced(text, "\"properties\"", R"("additionalProperties": false, "properties")"));
        return shell("jsonschema --instance " + file + " schema.json");
    }

private Q_SLOTS:
    void init() { start_afresh(); }

    void the_examples_run_and_print_what_the_page_says() {
        NEEDS_POSIX();
        write_sheet(at("hero-red.png"), "ABCD/EFG.");
        write_sheet(at("frames/run_1.png"), "a");
        write_sheet(at("frames/run_2.png"), "b");
        write_sheet(at("pack/run.png"), "abcd");
        for (const QString& script : blocks("command-line.md", "sh")) VERIFY_DONE(shell(script));
        QCOMPARE(atlas_letters(at("out/hero-red.json")), "run=ABCD hit=EFFG");
        const QStringList sessions = blocks("command-line.md", "console");
        QVERIFY(!sessions.empty());
        for (const QString& session : sessions)
            QCOMPARE(shell(session.section('\n', 0, 0).mid(2)).out, session.section('\n', 1));
    }

    void every_command_and_flag_is_in_the_manual_and_the_man_page() {
        QVERIFY(commands().contains("export"));
        for (const char* page : {"docs/command-line.md", "editor/packaging/flipsheet.1"}) {
            const QString text = text_of(in_repository(page)).remove('\\');
            QStringList words = commands();
            for (const QString& command : commands()) words += found(cli(command + " --help").out, "\n  (--[a-z-]+)");
            for (const QString& word : words) QVERIFY2(text.contains(word), qPrintable(word + " is not in " + page));
        }
    }

    void the_example_project_exports() {
        write_file(at("hero.flipsheet"), blocks("file-formats.md", "json").at(0).toStdString());
        VERIFY_DONE(cli("export hero.flipsheet --strict"));
        QCOMPARE(atlas_letters(at("hero.json")), "run=ab");
    }

    void real_files_fit_their_schemas() {
        NEEDS_POSIX();
        if (QStandardPaths::findExecutable("jsonschema").isEmpty()) QSKIP("Python's jsonschema is not installed.");
        fs::copy(in_repository("tests/fixtures/v1"), at("v1"), fs::copy_options::recursive);
        VERIFY_DONE(
            shell("flipsheet slice v1/hero.flipsheet -o saved.flipsheet;"
                  "flipsheet export saved.flipsheet -o pages.json;"
                  "flipsheet export saved.flipsheet --max-size 512 --format json-array -o array.json"));
        VERIFY_DONE(validate("project", "v1/hero.flipsheet --instance saved.flipsheet"));
        fs::copy(in_repository("tests/fixtures/v2"), at("v2"), fs::copy_options::recursive);
        VERIFY_DONE(validate("project", "v2/hero.flipsheet --instance v2/character.flipsheet"));
        VERIFY_DONE(validate("atlas", "v2/atlas/game.json --instance v2/atlas/game@0.5x.json"));
        VERIFY_DONE(validate("atlas", "v1/atlas/hero.json --instance pages.json --instance array.json"));
        fs::copy(in_repository("samples/art"), at("art"), fs::copy_options::recursive);
        VERIFY_DONE(cli(
            "export saved.flipsheet art/fox.flipsheet --dice --premultiply --image webp --scale 1,0.75 -o game.json"));
        VERIFY_DONE(validate("atlas", "game.json --instance game@0.75x.json"));
        QCOMPARE(validate("atlas", "saved.flipsheet").status, 1);
        write_file(at("bad.flipsheet"), replaced(read_file(at("saved.flipsheet")), "12.5fps", "fast"));
        QCOMPARE(validate("project", "bad.flipsheet").status, 1);
    }
};

FLIPSHEET_SUITE(DocsTest)
#include "docs_test.moc"

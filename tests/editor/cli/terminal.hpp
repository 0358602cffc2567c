#pragma once

#include "core/base/system.hpp"
#include "editor/core/kit/sheets.hpp"
#include "support/suite.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace test {

/// A user at a terminal, in a new folder for each test. It holds `hero.png`, with the 16x16 cells "abcd/efg.".
class Terminal : public QObject {
protected:
    void start_afresh() { write_sheet(folder_.emplace() / "hero.png", "abcd/efg."); }
    fs::path at(std::string_view name) const { return *folder_ / name; }
    QString files() const { return files_in(folder_->path()); }

    /// Arguments are separated by spaces, and grouped by double quotes.
    Outcome cli(const QString& arguments) const {
        return run("flipsheet", QProcess::splitCommand(arguments), folder_->path());
    }

    /// Runs a POSIX shell script, with our programs on the path. It stops at the first failure. See NEEDS_POSIX.
    Outcome shell(const QString& script) const {
        return run("/bin/sh", {"-ec", script}, folder_->path(),
                   {"PATH=" + qt(in_bin({})) + ":" + qEnvironmentVariable("PATH")});
    }

    /// On Windows the program expands them itself.
    Outcome with_wildcards(const QString& arguments) const {
        return core::on_windows ? cli(arguments) : shell("flipsheet " + arguments);
    }

    /// What a command prints, as JSON.
    QJsonValue json(const QString& arguments) const {
        return QJsonDocument::fromJson(cli(arguments).out.toUtf8()).object();
    }

    /// A list or an object on one line, without quotes.
    static QString compact(const QJsonValue& value) {
        const QJsonDocument document =
            value.isArray() ? QJsonDocument{value.toArray()} : QJsonDocument{value.toObject()};
        return QString{document.toJson(QJsonDocument::Compact)}.remove('"');
    }

private:
    std::optional<Scratch> folder_;
};

}  // namespace test

#define VERIFY_DONE(command)                                                  \
    do {                                                                      \
        const test::Outcome outcome = (command);                              \
        QVERIFY2(outcome.status == 0, qPrintable(outcome.out + outcome.err)); \
    } while (false)

/// Checks the exit status and the message, and that no result is printed.
#define VERIFY_REFUSED(command, expected_status, message) \
    do {                                                  \
        const test::Outcome outcome = (command);          \
        VERIFY_HAS(outcome.err, message);                 \
        QCOMPARE(outcome.status, expected_status);        \
        QCOMPARE(outcome.out, "");                        \
    } while (false)

// The fuzzer's starting points and its reduced findings. A file named `bad-*` must be refused, any other accepted.
#include "fuzz/parsers.hpp"
#include "support/files.hpp"
#include "support/suite.hpp"

class ReplayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void each_input_is_accepted_or_refused_as_its_name_says_data() {
        QTest::addColumn<QString>("file");
        for (const auto& entry : test::fs::recursive_directory_iterator{test::in_repository("tests/fuzz/inputs")})
            if (entry.is_regular_file())
                QTest::newRow(qPrintable(test::qt(entry.path()).section('/', -2))) << test::qt(entry.path());
    }

    void each_input_is_accepted_or_refused_as_its_name_says() {
        QFETCH(QString, file);
        const std::string parser = file.section('/', -2, -2).toStdString();
        QCOMPARE(test::try_parser(parser, test::read_file(file.toStdU16String())),
                 !file.section('/', -1).startsWith("bad-"));
    }
};

FLIPSHEET_SUITE(ReplayTest)
#include "replay_test.moc"

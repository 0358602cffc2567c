#include "play.hpp"

namespace test {

QString State::operator[](const QString& name) const {
    return (" " + line).section(" " + name + "=", 1).section(' ', 0, 0);
}

Outcome Arcade::run(const std::string& game, const QStringList& arguments, const QStringList& environment) const {
    return test::run("flipsheet-" + game, arguments, folder.path(),
                     QStringList{"XDG_DATA_HOME=" + qt(folder / "data")} + environment);
}

QList<State> Arcade::play(const std::string& game, const QString& script, int fps, const QStringList& arguments) const {
    write_file(folder / "script.txt", script.toStdString());
    const Outcome outcome = run(game, QStringList{"--script", "script.txt", "--fps", QString::number(fps)} + arguments);
    QTest::qVerify(outcome.status == 0, "the game ends well", qPrintable(outcome.err), __FILE__, __LINE__);
    QList<State> states;
    for (const QString& line : outcome.out.split('\n', Qt::SkipEmptyParts)) states.push_back({line.trimmed()});
    // So that a game that said too little fails its checks instead of crashing them.
    states.resize(std::max(states.size(), script.count("report")));
    return states.isEmpty() ? QList<State>(1) : states;
}

QList<State> Arcade::play_at_every_rate(const std::string& game, const QString& script) const {
    QList<State> first;
    for (const int fps : {30, 60, 144}) {
        fs::remove_all(folder / "data");
        const QList<State> states = play(game, script, fps);
        if (first.isEmpty()) first = states;
        for (int i = 0; i < first.size(); ++i)
            QTest::qCompare(states.value(i).line, first[i].line, qPrintable(QString::number(fps) + " FPS"), "30 FPS",
                            __FILE__, __LINE__);
    }
    return first;
}

}  // namespace test

// Plays scripts through the sample programs.
#pragma once

#include "support/files.hpp"
#include "support/suite.hpp"

namespace test {

/// One line that a game reported: `name=value` words.
struct State {
    QString line;
    QString operator[](const QString& name) const;
    double number(const QString& name) const { return (*this)[name].toDouble(); }
};

class Arcade {
public:
    /// Runs `flipsheet-GAME` in a folder that also holds its user's data.
    Outcome run(const std::string& game, const QStringList& arguments, const QStringList& environment = {}) const;
    /// A line for each `report`, and one for the end. It fails the test unless the game ends well.
    QList<State> play(const std::string& game, const QString& script, int fps, const QStringList& arguments = {}) const;
    /// As `play`, and fails the test unless 30, 60 and 144 FPS give the same lines. Each starts with no saved data.
    QList<State> play_at_every_rate(const std::string& game, const QString& script) const;

    Scratch folder;
};

}  // namespace test

/// Checks that a state has each of some `name=value` words.
#define VERIFY_STATE(state, words) \
    for (const QString& word : QString{words}.split(' ')) VERIFY_HAS(" " + (state).line + " ", " " + word + " ")

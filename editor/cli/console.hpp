// Results go to standard output, and all else to standard error.
#pragma once

#include "core/base/notes.hpp"

namespace flipsheet::cli {

void print(const std::string& line);
void print_notes(const core::Notes& notes);
/// Help, as it is. After a wrong command line it goes to standard error.
void print_usage(const std::string& text, bool wrong);
void print_error(const std::string& message);
void print_error(const std::exception& error);

/// Shows how far a long job is, when standard error is a terminal. It clears its line when it goes.
class ProgressLine {
public:
    ProgressLine();
    ~ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    core::Progress progress;
};

/// Prints a job's notes when the job ends, also if it fails, since they may say why.
struct NotePrinter {
    const core::Notes& notes;
    ~NotePrinter() { print_notes(notes); }
};

}  // namespace flipsheet::cli

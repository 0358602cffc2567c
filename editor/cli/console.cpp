#include "cli/console.hpp"

#include <chrono>
#include <cstdio>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace flipsheet::cli {
namespace {

bool on_terminal() { return isatty(fileno(stderr)) != 0; }

void print_to(std::FILE* stream, const std::string& line) {
    std::fwrite(line.data(), 1, line.size(), stream);
    std::fputc('\n', stream);
    std::fflush(stream);
}

}  // namespace

void print(const std::string& line) {
    print_to(stdout, line);
    if (std::ferror(stdout)) throw Error("standard output cannot be written");
}

void print_notes(const core::Notes& notes) {
    for (const std::string& line : notes.remarks) print_to(stderr, "note: " + line);
    for (const std::string& line : notes.guesses) print_to(stderr, "guess: " + line);
    for (const std::string& line : notes.warnings) print_to(stderr, "warning: " + line);
}

void print_error(const std::string& message) { print_to(stderr, "error: " + message); }

ProgressLine::ProgressLine() {
    if (!on_terminal()) return;
    progress = [quiet_until = std::chrono::steady_clock::now() + std::chrono::milliseconds{300}](double fraction) {
        if (std::chrono::steady_clock::now() > quiet_until)
            std::fprintf(stderr, "\rExporting %3d%%", static_cast<int>(fraction * 100));
        return true;
    };
}

ProgressLine::~ProgressLine() {
    if (progress) std::fputs("\r              \r", stderr);
}

}  // namespace flipsheet::cli

#include "cli/console.hpp"

#include <chrono>
#include <cstdio>

#ifdef _WIN32
#include <QString>

#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace flipsheet::cli {
namespace {

#ifdef _WIN32

/// Null when the stream goes to a file or a pipe.
HANDLE console_of(std::FILE* stream) {
    const HANDLE handle = GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) ? handle : nullptr;
}

bool on_terminal() { return console_of(stderr) != nullptr; }

/// A console gets characters, whatever its code page. Anything else gets the same bytes as on other systems.
void write_to(std::FILE* stream, const std::string& text) {
    if (const HANDLE console = console_of(stream)) {
        const QString wide = QString::fromStdString(text);
        WriteConsoleW(console, wide.utf16(), static_cast<DWORD>(wide.size()), nullptr, nullptr);
    } else {
        _setmode(_fileno(stream), _O_BINARY);
        std::fwrite(text.data(), 1, text.size(), stream);
    }
}

#else

bool on_terminal() { return isatty(fileno(stderr)) != 0; }

void write_to(std::FILE* stream, const std::string& text) { std::fwrite(text.data(), 1, text.size(), stream); }

#endif

void print_to(std::FILE* stream, const std::string& line) {
    write_to(stream, line + '\n');
    std::fflush(stream);
}

std::string remedy_for(const core::Note& note) {
    using enum core::Note::Kind;
    switch (note.kind) {
        case leftover_art: return "; --keep-partial keeps it";
        case unsliced_sheet: return ", open it by itself or give --sheets";
        case new_grid:
            return "; accept the new one in the editor" + (note.flags.empty() ? "" : " (" + note.flags + ")");
        case left_out_captions: return "; --keep-captions keeps such parts";
        case unused_frames: return "; --used-only leaves them out";
        case too_many_pages: return "; raise --max-size";
        case foreign_file: return "; --force replaces it";
        case plain:
        case blank_sheet:
        case leftover_pixels: break;
    }
    return {};
}

std::string words_for(const core::Note& note) { return note.text + remedy_for(note); }

}  // namespace

void print(const std::string& line) {
    print_to(stdout, line);
    if (std::ferror(stdout)) throw Error("standard output cannot be written");
}

void print_notes(const core::Notes& notes) {
    for (const core::Note& note : notes.remarks) print_to(stderr, "note: " + words_for(note));
    for (const core::Note& note : notes.guesses) print_to(stderr, "guess: " + words_for(note));
    for (const core::Note& note : notes.warnings) print_to(stderr, "warning: " + words_for(note));
}

void print_usage(const std::string& text, bool wrong) { write_to(wrong ? stderr : stdout, text); }
void print_error(const std::string& message) { print_to(stderr, "error: " + message); }
void print_error(const std::exception& error) { print_error(core::message_of(error, words_for)); }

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

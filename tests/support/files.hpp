#pragma once

#include <QProcessEnvironment>
#include <QTemporaryDir>

#include <filesystem>
#include <string>

namespace test {

namespace fs = std::filesystem;

/// A folder that is removed with everything in it.
class Scratch {
public:
    fs::path path() const { return folder_.path().toStdU16String(); }
    /// `name` is UTF-8.
    fs::path operator/(std::string_view name) const;

private:
    QTemporaryDir folder_;
};

/// Makes its folder too, and returns `path`.
fs::path write_file(const fs::path& path, std::string_view bytes);
std::string read_file(const fs::path& path);
/// With forward slashes.
QString qt(const fs::path& path);

fs::path in_repository(const fs::path& path);
/// Below the corpus of real files: `../shared/corpus`, or where FLIPSHEET_CORPUS says.
fs::path in_corpus(const fs::path& path = {});
/// Below the folder of built programs.
fs::path in_bin(const fs::path& path);

struct Outcome {
    int status = 0;  ///< -1 when it crashed or did not end.
    QString out;
    QString err;
};

/// Runs one of our programs in `folder`, under SDL's dummy drivers. Each of `environment` is NAME=VALUE.
Outcome run(const std::string& program, const QStringList& arguments, const fs::path& folder,
            const QStringList& environment = {});

}  // namespace test

/// For a test that uses a POSIX shell, makes links, maps files, or reads a file that is still being written.
#ifdef Q_OS_WIN
#define NEEDS_POSIX() QSKIP("It needs a POSIX system.")
#else
#define NEEDS_POSIX() static_cast<void>(0)
#endif

#define NEEDS_CORPUS() \
    if (!std::filesystem::exists(test::in_corpus())) QSKIP("The corpus of real files is not here.")

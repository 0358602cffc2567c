#include "support/files.hpp"

#include "runtime/base/files.hpp"

#include <QProcess>

#include <fstream>

namespace test {

fs::path Scratch::operator/(std::string_view name) const { return path() / flipsheet::from_utf8(name); }

fs::path write_file(const fs::path& path, std::string_view bytes) {
    fs::create_directories(path.parent_path());
    std::ofstream{path, std::ios::binary} << bytes;
    return path;
}

std::string read_file(const fs::path& path) { return flipsheet::read_binary_file(path); }

QString qt(const fs::path& path) { return QString::fromStdU16String(path.generic_u16string()); }

fs::path in_repository(const fs::path& path) { return fs::absolute(FLIPSHEET_SOURCE_DIR) / path; }

fs::path in_corpus(const fs::path& path) {
    const fs::path corpus =
        qEnvironmentVariable("FLIPSHEET_CORPUS", qt(in_repository("../shared/corpus"))).toStdU16String();
    return fs::absolute(corpus / path).lexically_normal();
}

fs::path in_bin(const fs::path& path) { return FLIPSHEET_BIN_DIR / path; }

Outcome run(const std::string& program, const QStringList& arguments, const fs::path& folder,
            const QStringList& environment) {
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const QString& setting : QStringList{"SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy"} + environment)
        variables.insert(setting.section('=', 0, 0), setting.section('=', 1));
    QProcess process;
    process.setProcessEnvironment(variables);
    process.setWorkingDirectory(qt(folder));
    process.start(qt(in_bin(program)), arguments);
    const bool ended = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

}  // namespace test

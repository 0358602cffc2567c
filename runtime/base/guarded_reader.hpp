#pragma once

#include <flipsheet/error.hpp>
#include <flipsheet/read_file.hpp>

namespace flipsheet {

/// `read`, with whatever it throws turned into an `Error` that names the file: for loaders that promise not to throw.
inline ReadFile guarded(ReadFile read) {
    if (!read) return {};
    return [read = std::move(read)](const std::filesystem::path& path) {
        try {
            return read(path);
        } catch (const Error&) {
            throw;
        } catch (const std::exception& error) {
            throw Error(path, std::string("cannot be read: ") + error.what());
        } catch (...) {
            throw Error(path, "cannot be read: the game's reader threw an exception");
        }
    };
}

}  // namespace flipsheet

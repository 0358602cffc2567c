#pragma once

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

namespace flipsheet {

/// Why loading or saving failed. `what()` reads "file: place: reason", without the parts that are empty.
class Error : public std::runtime_error {
public:
    explicit Error(std::string reason) : Error({}, {}, std::move(reason)) {}
    Error(std::filesystem::path file, std::string reason) : Error(std::move(file), {}, std::move(reason)) {}
    Error(std::filesystem::path file, std::string place, std::string reason);

    const std::filesystem::path& file() const { return file_; }
    const std::string& place() const { return place_; }
    const std::string& reason() const { return reason_; }

private:
    std::filesystem::path file_;
    std::string place_;
    std::string reason_;
};

/// What `try_load` returns: a value, or the error that `load` would have thrown. Test it before using either.
template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : value_(std::move(value)) {}
    Result(Error error) : error_(std::move(error)) {}

    explicit operator bool() const { return value_.has_value(); }
    T& operator*() { return *value_; }
    const T& operator*() const { return *value_; }
    T* operator->() { return &*value_; }
    const T* operator->() const { return &*value_; }
    const Error& error() const { return *error_; }

private:
    std::optional<T> value_;
    std::optional<Error> error_;
};

}  // namespace flipsheet

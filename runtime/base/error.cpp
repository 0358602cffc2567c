#include <flipsheet/error.hpp>
#include "runtime/base/files.hpp"

namespace flipsheet {
namespace {

std::string lead(const std::string& part) { return part.empty() ? part : part + ": "; }

}  // namespace

Error::Error(std::filesystem::path file, std::string place, std::string reason)
    : std::runtime_error(lead(to_utf8(file)) + lead(place) + reason),
      file_(std::move(file)),
      place_(std::move(place)),
      reason_(std::move(reason)) {}

}  // namespace flipsheet

#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace flipsheet::detail {

/// Finds a name's position in a list. It is one flat table because `std::unordered_map`, whose nodes miss the cache,
/// makes loading a large atlas slower per frame than a small one. The names must outlive it.
class NameIndex {
public:
    /// `most` names may be added.
    explicit NameIndex(std::size_t most = 0) : cells_(std::bit_ceil(most + most / 2 + 1)) { names_.reserve(most); }

    /// Gives the name the next position. Returns false when an earlier one has that name, which `find` then gives.
    bool add(std::string_view name) {
        const std::uint32_t hash = hash_of(name);
        Cell& cell = cells_[cell_for(name, hash)];
        names_.push_back(name);
        if (cell.number != 0) return false;
        cell = {hash, static_cast<std::uint32_t>(names_.size())};
        return true;
    }

    std::optional<std::size_t> find(std::string_view name) const noexcept {
        const std::uint32_t number = cells_[cell_for(name, hash_of(name))].number;
        return number == 0 ? std::nullopt : std::optional<std::size_t>{number - 1};
    }

private:
    struct Cell {
        std::uint32_t hash = 0;
        std::uint32_t number = 0;  ///< The position plus one; zero when the cell is free.
    };

    static std::uint32_t hash_of(std::string_view name) noexcept {
        return static_cast<std::uint32_t>(std::hash<std::string_view>{}(name));
    }

    std::size_t cell_for(std::string_view name, std::uint32_t hash) const noexcept {
        for (std::size_t at = hash;; ++at) {
            at &= cells_.size() - 1;
            const Cell& cell = cells_[at];
            if (cell.number == 0 || (cell.hash == hash && names_[cell.number - 1] == name)) return at;
        }
    }

    std::vector<Cell> cells_;
    std::vector<std::string_view> names_;
};

}  // namespace flipsheet::detail

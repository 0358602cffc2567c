// What names say: which differ, and which are numbered alike and so make a clip.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace flipsheet {

/// Hands out names that differ from all that it has seen.
class UniqueNames {
public:
    bool has(const std::string& name) const { return taken_.contains(name); }
    void add(const std::string& name) { taken_.emplace(name, 1); }
    /// `name`, or `name~2`, `name~3`…
    std::string take(const std::string& name);

private:
    std::unordered_map<std::string, int> taken_;  ///< With the last suffix tried.
};

/// A path such as `hero/run_07.png`, in its parts.
struct NumberedName {
    std::string folder;
    std::string prefix;  ///< Without the separator before the number.
    std::optional<int> number;
};
NumberedName split_number(std::string_view name);

struct NumberedRun {
    std::string part;                  ///< Unique among the runs, and the same whatever members come and go.
    std::string path;                  ///< `hero/run`. Empty when the names say nothing, as in `frame1`, `frame2`.
    std::vector<std::size_t> members;  ///< Positions in the list of names, in play order.
};
/// Among `loose_files`, those of the top folder make a run even when they have no numbers.
std::vector<NumberedRun> numbered_runs(const std::vector<std::string_view>& names, bool loose_files);

}  // namespace flipsheet

#include "core/project/sets.hpp"

#include "runtime/base/text.hpp"

#include <algorithm>
#include <unordered_map>

namespace flipsheet::core {
namespace {

constexpr std::string_view word_gaps = " _-./";

/// By `Facing`, with the gaps between words left out.
constexpr std::array<std::string_view, facing_count> facing_words{
    " right east e r ",     " downright rightdown frontright southeast se ",
    " down south front s ", " downleft leftdown frontleft southwest sw ",
    " left west w l ",      " upleft leftup backleft northwest nw ",
    " up north back n ",    " upright rightup backright northeast ne "};
constexpr std::size_t longest_facing_word = 11;

std::optional<Facing> facing_called(std::string_view words) {
    std::string word = lower(words);
    std::erase_if(word, [](char c) { return word_gaps.find(c) != std::string_view::npos; });
    word = ' ' + word + ' ';
    for (std::size_t i = 0; i < facing_count && word.size() > 2; ++i)
        if (facing_words[i].find(word) != std::string_view::npos) return static_cast<Facing>(i);
    return {};
}

bool starts_a_word(std::string_view name, std::size_t at) {
    const auto is_gap = [](char c) { return word_gaps.find(c) != std::string_view::npos; };
    const auto is_capital = [](char c) { return c >= 'A' && c <= 'Z'; };
    return !is_gap(name[at]) && (is_gap(name[at - 1]) || (is_capital(name[at]) && !is_capital(name[at - 1])));
}

/// `jump_up` and `jump_down` are two actions, so a pair is a set only from left to right.
bool is_likely_set(const ClipSet& set, bool by_hand) {
    const auto count = facing_count - static_cast<std::size_t>(std::count(set.clips.begin(), set.clips.end(), ""));
    if (count != 2 || by_hand) return count >= 2;
    for (std::size_t i = 0; i < facing_count; ++i)
        if (const auto other = static_cast<std::size_t>(mirrored(static_cast<Facing>(i))); other != i)
            if (!set.clips[i].empty() && !set.clips[other].empty()) return true;
    return false;
}

}  // namespace

std::optional<Membership> membership_by_name(std::string_view clip) {
    for (std::size_t at = clip.size() > longest_facing_word ? clip.size() - longest_facing_word : 1; at < clip.size();
         ++at) {
        if (!starts_a_word(clip, at)) continue;
        const std::size_t end = clip.find_last_not_of(word_gaps, at - 1);
        if (const auto facing = facing_called(clip.substr(at)); facing && end != std::string_view::npos)
            return Membership{std::string(clip.substr(0, end + 1)), *facing};
    }
    const std::size_t start = clip.rfind('/') + 1;
    for (std::size_t at = std::min(start + longest_facing_word + 2, clip.size()); at-- > start + 2;)
        if (const auto facing = starts_a_word(clip, at) ? facing_called(clip.substr(start, at - start)) : std::nullopt)
            return Membership{std::string(clip.substr(0, start)).append(clip.substr(at)), *facing};
    return {};
}

std::vector<ClipSet> find_sets(const Project& project) {
    std::vector<ClipSet> sets;
    std::vector<std::array<bool, facing_count>> by_hand;
    std::unordered_map<std::string, std::size_t> places;
    for (const auto& clip : project.clips) {
        const auto member = clip->member ? clip->member : membership_by_name(clip->name);
        if (!member || member->set.empty()) continue;
        const auto [place, added] = places.emplace(member->set, sets.size());
        if (added) {
            sets.push_back({member->set});
            by_hand.emplace_back();
        }
        const auto facing = static_cast<std::size_t>(member->facing);
        std::string& held = sets[place->second].clips[facing];
        if (!held.empty() && (!clip->member || by_hand[place->second][facing])) continue;
        held = clip->name;
        by_hand[place->second][facing] = clip->member.has_value();
    }
    std::vector<ClipSet> kept;
    for (std::size_t i = 0; i < sets.size(); ++i)
        if (is_likely_set(sets[i], by_hand[i] != std::array<bool, facing_count>{})) kept.push_back(std::move(sets[i]));
    return kept;
}

std::optional<SetPlace> set_of(const Project& project, std::string_view clip) {
    const auto found =
        std::find_if(project.clips.begin(), project.clips.end(), [&](const auto& one) { return one->name == clip; });
    if (found == project.clips.end() || (!(*found)->member && !membership_by_name(clip))) return {};
    for (ClipSet& set : find_sets(project))
        for (std::size_t i = 0; i < facing_count; ++i)
            if (set.clips[i] == clip) return SetPlace{std::move(set), static_cast<Facing>(i)};
    return {};
}

Facing mirrored(Facing facing) {
    return static_cast<Facing>((facing_count + facing_count / 2 - static_cast<std::size_t>(facing)) % facing_count);
}

}  // namespace flipsheet::core

#include <flipsheet/outfit.hpp>

#include <algorithm>
#include <functional>

namespace flipsheet {
namespace {

template <class Item>
const Item* item_named(const std::vector<Item>& items, std::string_view name) noexcept {
    const auto found = std::find_if(items.begin(), items.end(), [&](const Item& item) { return item.name == name; });
    return found == items.end() ? nullptr : &*found;
}

}  // namespace

Outfit::Outfit(Atlas atlas, std::string_view character) : atlas_(std::move(atlas)), prefix_(character) {
    if (!prefix_.empty()) prefix_ += '/';
}

const OutfitSlot* Outfit::find_slot(std::string_view name) const noexcept {
    for (const OutfitSlot& slot : atlas_.slots())
        if (slot.name.starts_with(prefix_) && std::string_view{slot.name}.substr(prefix_.size()) == name) return &slot;
    return item_named(atlas_.slots(), name);
}

bool Outfit::wear(std::string_view slot, std::string_view look) {
    const OutfitSlot* place = find_slot(slot);
    const Look* wanted = place && !look.empty() ? item_named(place->looks, look) : nullptr;
    if (!place || (!wanted && !look.empty())) return false;
    auto choice = std::find_if(choices_.begin(), choices_.end(), [&](const Choice& it) { return it.slot == place; });
    if (choice == choices_.end()) choice = choices_.insert(choice, {place->name, {}, place});
    choice->look_name = look;
    choice->look = wanted;
    sort();
    return true;
}

std::string_view Outfit::look(std::string_view slot) const noexcept {
    const OutfitSlot* place = find_slot(slot);
    const Look* worn = place ? worn_in(*place) : nullptr;
    return worn ? std::string_view{worn->name} : std::string_view{};
}

void Outfit::rebind(const Atlas& atlas) noexcept {
    if (atlas == atlas_) return;
    atlas_ = atlas;
    for (Choice& choice : choices_) {
        choice.slot = item_named(atlas_.slots(), choice.slot_name);
        choice.look = choice.slot ? item_named(choice.slot->looks, choice.look_name) : nullptr;
    }
    sort();
}

const Look* Outfit::worn_in(const OutfitSlot& slot) const noexcept {
    for (const Choice& choice : choices_)
        if (choice.slot_name == slot.name) return item_named(slot.looks, choice.look_name);
    return nullptr;
}

void Outfit::sort() noexcept {
    std::sort(choices_.begin(), choices_.end(),
              [](const Choice& a, const Choice& b) { return std::less<>{}(a.slot, b.slot); });
}

}  // namespace flipsheet

// Builds JSON text with one item to a line, which keeps files readable and lets git merge them.
#pragma once

#include <flipsheet/geometry.hpp>
#include "runtime/base/json.hpp"
#include "runtime/base/text.hpp"

#include <string>
#include <vector>

namespace flipsheet::core {

/// The members of an object or a list. Every value is JSON text already, except for `text`'s.
class JsonText {
public:
    static JsonText object() { return JsonText{"{}"}; }
    static JsonText list() { return JsonText{"[]"}; }

    JsonText& add(std::string value);
    JsonText& set(std::string_view key, const std::string& value) { return add(json::quote(key) + ": " + value); }
    JsonText& text(std::string_view key, std::string_view value) { return set(key, json::quote(value)); }
    JsonText& flag(std::string_view key, bool value) { return set(key, value ? "true" : "false"); }
    template <class Number>
    JsonText& number(std::string_view key, Number value) {
        return set(key, json_number(value));
    }
    /// These leave out a key whose value is empty or false.
    JsonText& text_if(std::string_view key, std::string_view value) { return value.empty() ? *this : text(key, value); }
    JsonText& flag_if(std::string_view key, bool value) { return value ? flag(key, true) : *this; }

    bool empty() const { return members_.empty(); }
    /// All on one line.
    std::string line() const;
    /// A member to a line.
    std::string block() const;

    template <class Number>
    static std::string json_number(Number value) {
        if constexpr (std::is_integral_v<Number>) {
            return std::to_string(value);
        } else {
            return number_text(value);
        }
    }

private:
    explicit JsonText(std::string_view brackets) : brackets_(brackets) {}

    std::string_view brackets_;
    std::vector<std::string> members_;
};

template <class... Numbers>
std::string json_numbers(Numbers... numbers) {
    JsonText list = JsonText::list();
    (list.add(JsonText::json_number(numbers)), ...);
    return list.line();
}

inline std::string to_json(Vec2 point) { return json_numbers(point.x, point.y); }
inline std::string to_json(Size size) { return json_numbers(size.w, size.h); }
template <class T>
std::string to_json(const BasicRect<T>& rect) {
    return json_numbers(rect.x, rect.y, rect.w, rect.h);
}
JsonText json_strings(const std::vector<std::string>& strings);

}  // namespace flipsheet::core

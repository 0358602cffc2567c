// JSON as our readers need it: in file order, at linear cost, within the limits, and with errors that name the place.
#pragma once

#include <flipsheet/error.hpp>

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>

namespace flipsheet::json {

enum class Kind : std::uint8_t { absent, null, boolean, number, string, array, object };

class Document;

/// A view of one value. A key that is not there gives an absent value, which fails only when it is read.
class Value {
public:
    class Iterator {
    public:
        Iterator(const Document* document, std::uint32_t index) : document_(document), index_(index) {}
        Value operator*() const { return {document_, index_}; }
        Iterator& operator++();
        bool operator==(const Iterator&) const = default;

    private:
        const Document* document_;
        std::uint32_t index_;
    };

    Kind kind() const;
    /// False when absent or null.
    explicit operator bool() const { return kind() > Kind::null; }
    /// `key` must outlive the result.
    Value operator[](std::string_view key) const;
    std::string_view key() const;

    /// The members of an array or an object, in file order. An absent value has none.
    Iterator begin() const;
    Iterator end() const;
    std::size_t size() const;
    /// Itself, after checking that it is an array or absent.
    Value list() const;

    std::string_view text() const;
    std::string text_or(std::string_view otherwise = {}) const { return std::string(*this ? text() : otherwise); }
    bool flag_or(bool otherwise) const;
    double number(double least, double most) const;
    int integer(int least, int most) const;
    int integer_or(int otherwise, int least, int most) const { return *this ? integer(least, most) : otherwise; }

    /// Reads the text with `parse`, and adds this value's place to its error.
    template <class Parse>
    auto parsed(const Parse& parse) const {
        const std::string_view source = text();
        try {
            return parse(source);
        } catch (const Error& error) {
            fail(error.reason());
        }
    }

    [[noreturn]] void fail(const std::string& reason) const;

private:
    friend class Document;
    Value(const Document* document, std::uint32_t index, std::string_view missing = {})
        : document_(document), index_(index), missing_(missing) {}
    void expect(Kind wanted, const char* name) const;

    const Document* document_;
    std::uint32_t index_;       ///< When absent, its owner's.
    std::string_view missing_;  ///< The key that was not there.
};

class Document {
public:
    /// Throws `Error`.
    explicit Document(std::string_view text);
    Value root() const { return {this, 0}; }

private:
    friend class Value;
    class Builder;

    struct Text {
        std::uint32_t start = 0;
        std::uint32_t length = 0;
    };
    /// Nodes are in file order, so a container's descendants follow it.
    struct Node {
        Text key;
        Text text;
        double number = 0;  ///< Also a flag, or the number of members.
        std::uint32_t end = 0;
        Kind kind = Kind::null;
    };
    std::string_view view(Text text) const { return std::string_view{strings_}.substr(text.start, text.length); }

    std::deque<Node> nodes_;
    std::string strings_;
};

/// `text` as a JSON string, quotes included. Bytes that are not UTF-8 become U+FFFD.
std::string quote(std::string_view text);

}  // namespace flipsheet::json

#include "runtime/base/json.hpp"
#include "runtime/base/text.hpp"

#include <cmath>

namespace flipsheet::json {

Value::Iterator& Value::Iterator::operator++() {
    index_ = document_->nodes_[index_].end;
    return *this;
}

Kind Value::kind() const { return missing_.empty() ? document_->nodes_[index_].kind : Kind::absent; }

Value Value::operator[](std::string_view key) const {
    if (kind() == Kind::absent) return *this;
    if (*this) expect(Kind::object, "an object");
    for (const Value member : *this)
        if (member.key() == key) return member;
    return {document_, index_, key};
}

std::string_view Value::key() const { return document_->view(document_->nodes_[index_].key); }

Value::Iterator Value::begin() const {
    if (!*this) return end();
    if (kind() != Kind::object) expect(Kind::array, "a list");
    return {document_, index_ + 1};
}

Value::Iterator Value::end() const { return {document_, document_->nodes_[index_].end}; }

std::size_t Value::size() const {
    return kind() >= Kind::array ? static_cast<std::size_t>(document_->nodes_[index_].number) : 0;
}

Value Value::list() const {
    if (*this) expect(Kind::array, "a list");
    return *this;
}

std::string_view Value::text() const {
    expect(Kind::string, "text");
    return document_->view(document_->nodes_[index_].text);
}

bool Value::flag_or(bool otherwise) const {
    if (!*this) return otherwise;
    expect(Kind::boolean, "true or false");
    return document_->nodes_[index_].number != 0;
}

double Value::number(double least, double most) const {
    expect(Kind::number, "a number");
    const double value = document_->nodes_[index_].number;
    if (value < least || value > most)
        fail(number_text(value) + " is not from " + number_text(least) + " to " + number_text(most));
    return value;
}

int Value::integer(int least, int most) const {
    const double value = number(least, most);
    if (value != std::floor(value)) fail(number_text(value) + " is not a whole number");
    return static_cast<int>(value);
}

void Value::expect(Kind wanted, const char* name) const {
    if (kind() == Kind::absent) fail("it is missing");
    if (kind() != wanted) fail(std::string("it must be ") + name);
}

void Value::fail(const std::string& reason) const {
    std::string place;
    const auto add_key = [&](std::string_view key) { place.append(place.empty() ? "" : ".").append(key); };
    for (std::uint32_t at = 0; at != index_;) {
        const Kind owner = document_->nodes_[at].kind;
        std::size_t position = 0;
        for (++at; document_->nodes_[at].end <= index_; at = document_->nodes_[at].end) ++position;
        const Value member{document_, at};
        if (owner == Kind::object) {
            add_key(member.key());
        } else {
            // A name says more than a position does.
            const bool named = member.kind() == Kind::object && member["name"].kind() == Kind::string;
            place += "[" + (named ? in_quotes(member["name"].text()) : std::to_string(position)) + "]";
        }
    }
    if (!missing_.empty()) add_key(missing_);
    throw Error({}, place, reason);
}

}  // namespace flipsheet::json

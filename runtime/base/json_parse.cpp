#include "runtime/base/json.hpp"
#include "runtime/base/limits.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace flipsheet::json {
namespace {

/// An atlas's longest list holds an entry for each step and each frame.
constexpr std::size_t most_members = limits::frames + limits::steps;
/// Room for the largest atlas, at 1 GiB of nodes.
constexpr std::size_t most_values = std::size_t{1} << 25;

Error syntax_error(std::string_view text, std::size_t position, std::string message) {
    const auto line_at = [&](std::size_t at) {
        const std::string_view before = text.substr(0, at);
        return "line " + std::to_string(std::count(before.begin(), before.end(), '\n') + 1);
    };
    if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) return Error("the file is empty");
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
        return Error("the file is in UTF-16; save it as UTF-8");
    if (const auto mark = text.find("\n<<<<<<<"); mark != std::string_view::npos)
        return {{}, line_at(mark + 1), "the file has merge-conflict marks; resolve the conflict first"};
    if (position > text.size()) return {{}, line_at(position), "the JSON is cut off"};
    if (const auto dash = message.find(" - "); dash != std::string::npos) message.erase(0, dash + 3);
    if (const auto echo = message.find("; last read"); echo != std::string::npos) message.erase(echo);
    return {{}, line_at(position - 1), "not valid JSON: " + message};
}

}  // namespace

class Document::Builder {
public:
    Builder(Document& document, std::string_view text) : document_(document), text_(text) {}

    bool null() { return add(Kind::null, 0); }
    bool boolean(bool value) { return add(Kind::boolean, value ? 1 : 0); }
    bool number_integer(std::int64_t value) { return add(Kind::number, static_cast<double>(value)); }
    bool number_unsigned(std::uint64_t value) { return add(Kind::number, static_cast<double>(value)); }
    bool number_float(double value, const std::string& /*text*/) { return add(Kind::number, value); }
    bool binary(nlohmann::json::binary_t& /*value*/) { return null(); }
    bool string(const std::string& value) { return add(Kind::string, 0, store(value)); }
    bool key(const std::string& name) {
        key_ = store(name);
        return true;
    }
    bool start_object(std::size_t /*size*/) { return open(Kind::object); }
    bool start_array(std::size_t /*size*/) { return open(Kind::array); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }
    bool parse_error(std::size_t position, const std::string& /*token*/, const std::exception& error) const {
        throw syntax_error(text_, position, error.what());
    }

private:
    Text store(const std::string& value) {
        const Text text{static_cast<std::uint32_t>(document_.strings_.size()),
                        static_cast<std::uint32_t>(value.size())};
        document_.strings_ += value;
        return text;
    }

    bool add(Kind kind, double number, Text text = {0, 0}) {
        if (!open_.empty() && ++open_.back()->number > most_members)
            throw Error("a list in the file is over the limit of 200,000 frames and 200,000 steps");
        if (++count_ > most_values) throw Error("the file is over the limit of 2^25 JSON values");
        document_.nodes_.push_back({std::exchange(key_, {}), text, number, count_, kind});
        return true;
    }

    bool open(Kind kind) {
        if (open_.size() == limits::nesting) throw Error("the JSON is nested over the limit of 64 deep");
        add(kind, 0);
        open_.push_back(&document_.nodes_.back());
        return true;
    }

    bool close() {
        open_.back()->end = count_;
        open_.pop_back();
        return true;
    }

    Document& document_;
    std::string_view text_;
    std::vector<Node*> open_;
    Text key_;
    std::uint32_t count_ = 0;
};

Document::Document(std::string_view text) {
    if (text.size() > limits::text_bytes) throw Error("the text is over the limit of 256 MB");
    Builder builder{*this, text};
    nlohmann::json::sax_parse(text, &builder);
}

std::string quote(std::string_view text) {
    const auto plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    if (std::all_of(text.begin(), text.end(), plain)) return '"' + std::string(text) + '"';
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace flipsheet::json

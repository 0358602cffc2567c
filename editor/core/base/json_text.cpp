#include "core/base/json_text.hpp"

namespace flipsheet::core {

JsonText& JsonText::add(std::string value) {
    members_.push_back(std::move(value));
    return *this;
}

std::string JsonText::line() const {
    std::string out(1, brackets_[0]);
    for (const std::string& member : members_) out.append(out.size() > 1 ? ", " : "").append(member);
    out += brackets_[1];
    return out;
}

std::string JsonText::block() const {
    if (members_.empty()) return line();
    std::string out(1, brackets_[0]);
    for (std::string_view member : members_) {
        out += out.size() > 1 ? ",\n  " : "\n  ";
        for (auto end = member.find('\n'); end != std::string_view::npos; end = member.find('\n')) {
            out.append(member.substr(0, end)).append("\n  ");
            member.remove_prefix(end + 1);
        }
        out += member;
    }
    out.append("\n").push_back(brackets_[1]);
    return out;
}

JsonText json_strings(const std::vector<std::string>& strings) {
    JsonText list = JsonText::list();
    for (const std::string& string : strings) list.add(json::quote(string));
    return list;
}

}  // namespace flipsheet::core

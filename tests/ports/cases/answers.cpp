// case-answers cpp|c CASES.json answers each call, and case-answers refuse ATLASES.json gives the error for each text.
#include "answers.hpp"

#include "runtime/base/files.hpp"

#include <cstdio>

namespace cases {

std::string joined(const Items& items, std::string_view brackets) {
    std::string text(1, brackets[0]);
    for (const std::string& item : items) text += (text.size() > 1 ? "," : "") + item;
    return text + brackets[1];
}

std::string member(std::string_view key, const std::string& value) { return flipsheet::json::quote(key) + ':' + value; }

std::string truth(bool value) { return value ? "true" : "false"; }

std::string row(Items start, std::initializer_list<double> numbers) {
    for (const double number : numbers) start.push_back(flipsheet::number_text(number));
    return joined(start);
}

std::string event_text(flipsheet::Event::Kind kind, const std::string& clip, std::size_t step, const std::string& name,
                       const std::string& value) {
    using Kind = flipsheet::Event::Kind;
    if (kind != Kind::authored) return flipsheet::json::quote(clip + (kind == Kind::looped ? ":looped" : ":finished"));
    return flipsheet::json::quote(clip + ':' + std::to_string(step) + ':' + name + ':' + value);
}

}  // namespace cases

int main(int argc, char** argv) try {
    using namespace flipsheet;
    const std::string_view mode = argc == 3 ? argv[1] : "";
    if (mode != "cpp" && mode != "c" && mode != "refuse") throw Error("usage: case-answers cpp|c|refuse FILE");
    const std::filesystem::path path = argv[2];
    const json::Document file{read_text_file(path)};
    if (mode == "refuse") {
        for (const json::Value item : file.root().list()) {
            const auto atlas = Atlas::try_parse(item["text"].text());
            std::puts(json::quote(atlas ? "" : atlas.error().what()).c_str());
        }
        return 0;
    }
    const std::string text = read_text_file(path.parent_path() / file.root()["atlas"].text());
    const Atlas atlas = Atlas::parse(text);
    for (const json::Value one_case : file.root()["cases"].list())
        mode == "c" ? cases::answer_in_c(text, atlas, one_case) : cases::answer_in_cpp(atlas, one_case);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}

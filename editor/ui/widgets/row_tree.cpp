#include "ui/widgets/row_tree.hpp"

namespace flipsheet::ui {

std::vector<TreeLine> tree_lines(const core::Names& names) {
    // Deeper slashes stay in a row's title, which bounds the work for a name.
    constexpr int deepest = 12;
    struct Node {
        TreeLine line;
        std::vector<std::size_t> children;
    };
    std::vector<Node> nodes(1);
    std::unordered_map<std::string, std::size_t> folders;
    for (const std::string& name : names) {
        std::size_t parent = 0;
        int depth = 0;
        for (auto slash = name.find('/', 1); slash < name.size() - 1 && depth < deepest;
             slash = name.find('/', slash + 2)) {
            const auto [folder, added] = folders.emplace(name.substr(0, slash), nodes.size());
            if (added) {
                nodes[parent].children.push_back(nodes.size());
                nodes.push_back({{folder->first, depth}});
            }
            parent = folder->second;
            ++nodes[parent].line.count;
            ++depth;
        }
        nodes[parent].children.push_back(nodes.size());
        nodes.push_back({{name, depth}});
    }
    std::vector<TreeLine> lines;
    for (std::vector<std::size_t> waiting{0}; !waiting.empty();) {
        Node& node = nodes[waiting.back()];
        if (waiting.back() != 0) lines.push_back(std::move(node.line));
        waiting.pop_back();
        waiting.insert(waiting.end(), node.children.rbegin(), node.children.rend());
    }
    return lines;
}

core::Names in_tree_order(const core::Names& names) {
    core::Names ordered;
    for (TreeLine& line : tree_lines(names))
        if (!line.is_folder()) ordered.push_back(std::move(line.path));
    return ordered;
}

}  // namespace flipsheet::ui

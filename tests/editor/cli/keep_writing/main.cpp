// test-keep-writing TARGET PROJECT... saves or exports the projects to one target, in turn, until it is killed.
// It packs each only once, so nearly all of its time goes into writing.
#include "core/edits/open.hpp"
#include "core/export/export.hpp"
#include "core/project/project_file.hpp"

#include <iostream>

using namespace flipsheet::core;

int main(int argc, char** argv) {
    if (argc < 3) return 2;
    const fs::path target = argv[1];
    std::vector<std::pair<Project, ExportOptions>> jobs;
    Findings findings;
    for (int i = 2; i < argc; ++i)
        jobs.emplace_back(open_inputs({argv[i]}, {}, findings), ExportOptions{.project_file = argv[i]});
    for (std::size_t turn = 0;; ++turn) {
        if (turn == jobs.size()) std::cout << "writing" << std::endl;
        auto& [project, options] = jobs[turn % jobs.size()];
        if (is_project_file(target)) {
            save_project(project, target);
        } else {
            project.output.path = target;
            options.earlier = export_project(project, options, findings.notes).atlas.pages;
        }
    }
}

#include "core/export/unpack.hpp"

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/base/names.hpp"

namespace flipsheet::cli {

void run_unpack(const Request& request) {
    core::Findings findings;
    const NotePrinter printer{findings.notes};
    const std::size_t count = core::unpack_frames(open_request(request, findings), request.output, findings.notes);
    print(to_utf8(request.output) + ": " + core::counted(count, "frame"));
}

}  // namespace flipsheet::cli

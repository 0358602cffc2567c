#include "ui/model/wording.hpp"

#include "ui/model/text.hpp"

namespace flipsheet::ui {
namespace {

QString remedy_for(core::Note::Kind kind) {
    using enum core::Note::Kind;
    switch (kind) {
        case leftover_art: return tr("; Slice > Keep Partial Cells keeps it");
        case unsliced_sheet: return tr(", open it by itself or choose File > Open Folder of Sheets");
        case new_grid: return tr("; select it, and click Use the new grid");
        case unused_frames: return tr("; Used frames only, in the Packed atlas tab, leaves them out");
        case too_many_pages: return tr("; raise Largest page, in the Packed atlas tab");
        case foreign_file:  // The remedy of these two is a button.
        case left_out_captions:
        case plain:
        case blank_sheet:
        case leftover_pixels: break;
    }
    return {};
}

std::string with_remedy(const core::Note& note) { return note.text + remedy_for(note.kind).toStdString(); }

}  // namespace

QString words_for(const core::Note& note) { return qt(with_remedy(note)); }

QStringList words_for(const std::vector<core::Note>& notes) {
    QStringList lines;
    for (const core::Note& note : notes) lines += words_for(note);
    return lines;
}

QString words_for(const std::exception& error) { return qt(core::message_of(error, with_remedy)); }

}  // namespace flipsheet::ui

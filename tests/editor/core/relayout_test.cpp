// Sheets laid out anew, at random and from the corpus.
#include "core/clips/clip_edits.hpp"
#include "core/edits/source_edits.hpp"
#include "core/project/lookup.hpp"
#include "core/project/project_file.hpp"
#include "kit/corpus.hpp"
#include "support/suite.hpp"

#include <random>

using namespace flipsheet::core;
using namespace test;

class RelayoutTest : public QObject {
    Q_OBJECT

    std::mt19937 random_;

    int pick(int least, int most) { return least + static_cast<int>(random_() % (most - least + 1)); }

    static std::string wrapped(std::string cells, std::size_t columns) {
        cells.resize((cells.size() + columns - 1) / columns * columns, '.');
        for (std::size_t at = cells.size() - columns; at > 0; at -= columns) cells.insert(at, "/");
        return cells;
    }

    /// What a game draws of a frame: its art, and where that lies from the pivot.
    static std::pair<std::uint64_t, flipsheet::Vec2> drawn(const FrameRef& frame) {
        if (frame->picture.blank()) return {};
        return {frame->picture.hash, flipsheet::Vec2{frame->picture.art.x, frame->picture.art.y} - frame.pivot()};
    }

    /// The first step whose picture is not the one that it had, other than those of the frame `except`.
    static QString first_difference(const Project& before, const Project& after, const std::string& except = {}) {
        const FrameIndex earlier{before};
        const FrameIndex now{after};
        for (const auto& clip : before.clips) {
            for (std::size_t i = 0; i < clip->steps.size(); ++i) {
                const ProjectStep& step = clip_of(after, clip->name).steps.at(i);

                if (clip->steps[i].frame == except) continue;
                if (is_broken(step, now) || drawn(now.find(step.frame)) != drawn(earlier.find(clip->steps[i].frame)))
                    return qt_text(clip->name) + " step " + QString::number(i);
            }
        }
        return {};
    }

private Q_SLOTS:
    void any_new_layout_keeps_every_clips_pictures() {
        const Scratch folder;
        for (unsigned seed = 0; seed < 400; ++seed) {
            random_.seed(seed);
            std::string cells;
            const int kinds = pick(2, 26);
            for (int i = pick(4, 30); i > 0; --i)
                cells += pick(0, 5) == 0 ? '.' : static_cast<char>('a' + pick(0, kinds - 1));
            cells += "z";
            int columns = pick(1, 8);
            std::string history = wrapped(cells, columns);
            std::vector<std::string> clips;
            for (int i = pick(1, 4); i > 0; --i) {
                const int last = static_cast<int>(cells.size()) - 1;
                clips.push_back(QString("c%1=%2-%3").arg(i).arg(pick(0, last)).arg(pick(0, last)).toStdString());
            }
            const Project first = with_clips(open(write_sheet(folder / "hero.png", history), cells_of_16), clips);
            Project project = first;
            for (int round = 0; round < 3; ++round) {
                if (pick(0, 1) == 0)
                    for (int i = static_cast<int>(cells.size()) - 1; i > 0; --i) std::swap(cells[i], cells[pick(0, i)]);
                for (int i = pick(0, 3); i > 0; --i)
                    cells.insert(pick(0, static_cast<int>(cells.size())), 1, static_cast<char>('A' + pick(0, 25)));
                // In the same number of columns, pictures may have traded places on purpose.
                columns = (columns + pick(0, 6)) % 8 + 1;
                Layout layout{.margin = pick(0, 1) * pick(0, 4), .spacing = pick(0, 1) * pick(0, 4)};
                // These could be larger cells too, which are offered and not adopted.
                if (columns == 1 || std::ssize(cells) <= columns || layout.spacing == 2 * layout.margin) layout = {};
                history += " > " + wrapped(cells, columns) + " " + std::to_string(layout.margin) + "," +
                           std::to_string(layout.spacing);
                const std::string saved = project_text(project, folder / "hero.flipsheet");
                write_sheet(folder / "hero.png", wrapped(cells, columns), layout);
                if (pick(0, 1) == 0) {
                    reload_source(project, "hero");
                } else {
                    project = open(write_file(folder / "hero.flipsheet", saved));
                }
                const QString difference = first_difference(first, project);
                QVERIFY2(difference.isEmpty(), qPrintable(difference + " in " + qt_text(history)));
            }
        }
    }

    void real_sheets_keep_their_clips_when_they_gain_a_column_and_a_row_and_a_cell_is_redrawn() {
        NEEDS_CORPUS();
        const Scratch folder;
        QStringList faults;
        for (const CorpusSheet& sheet : corpus_grids()) {
            Project before = open(sheet.path, sheet.truth);
            for (auto& clip : before.clips) clip.edit().origin.reset();
            const Source& source = *before.sources[0];
            const Grid& grid = source.slicing.grid;
            const Size shape = grid_shape(grid, source.image->size());
            const Size pitch{grid.cell.w + grid.spacing.w, grid.cell.h + grid.spacing.h};
            const Cell gap{pick(0, shape.w), pick(0, shape.h)};
            const ProjectClip& clip = *before.clips[pick(0, static_cast<int>(before.clips.size()) - 1)];
            const SourceFrame redrawn = *FrameIndex{before}.find(clip.steps.back().frame).frame;

            Image larger{Size{source.image->width() + pitch.w, source.image->height() + pitch.h}};
            for (const SourceFrame& frame : source.frames) {
                const int x = frame.rect.x + (frame.cell.column >= gap.column ? pitch.w : 0);
                const int y = frame.rect.y + (frame.cell.row >= gap.row ? pitch.h : 0);
                copy_pixels(*source.image, frame.rect, larger, x, y);
                if (frame.id == redrawn.id) larger.row(y + grid.cell.h / 2)[x + grid.cell.w / 2] = rgba(1, 2, 3);
            }
            Project after = before;
            relink_source(after, source.id, write_png(folder / "larger.png", larger));

            QString fault = first_difference(before, after, redrawn.id);
            const FrameRef followed = FrameIndex{after}.find(redrawn.id);
            const Cell expected{redrawn.cell.column + (redrawn.cell.column >= gap.column ? 1 : 0),
                                redrawn.cell.row + (redrawn.cell.row >= gap.row ? 1 : 0)};
            if (followed->lost() || followed->cell != expected) fault += " the redrawn frame " + qt_text(redrawn.name);
            if (!fault.isEmpty()) faults << qt(sheet.path.filename()) + ": " + fault;
        }
        QVERIFY2(faults.empty(), qPrintable(faults.join('\n')));
    }
};

FLIPSHEET_SUITE(RelayoutTest)
#include "relayout_test.moc"

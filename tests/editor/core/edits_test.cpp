// Real sheets, edited in one or two ways between saves. FLIPSHEET_SEEDS=FIRST-LAST tries other seeds, on all sheets.
#include "core/edits/source_edits.hpp"
#include "core/follow/update.hpp"
#include "core/project/lookup.hpp"
#include "core/project/project_file.hpp"
#include "kit/corpus.hpp"
#include "kit/edited_sheet.hpp"
#include "support/suite.hpp"

using namespace flipsheet::core;
using namespace test;
using flipsheet::Rect;
using flipsheet::Vec2;

class EditsTest : public QObject {
    Q_OBJECT

    using Edit = void (EditedSheet::*)();
    enum class Wanted : std::uint8_t { followed, offered, never_wrong };
    struct Kind {
        const char* name;
        Wanted wanted;
        std::vector<Edit> edits;  ///< With none, one or two are picked.
    };
    struct Tally {
        int tried = 0;
        int followed = 0;
        int offered = 0;  ///< And right once the offer was taken.
    };

    static std::vector<Kind> kinds() {
        using S = EditedSheet;
        return {{"a row added, all recoloured", Wanted::followed, {&S::add_row, &S::recolour}},
                {"a column added, all recoloured", Wanted::followed, {&S::add_column, &S::recolour}},
                {"a row added, another touched up", Wanted::followed, {&S::add_row, &S::touch_up_row}},
                {"cropped on two sides", Wanted::followed, {&S::crop_two_sides}},
                {"cropped on four sides", Wanted::followed, {&S::crop_four_sides}},
                {"padded", Wanted::followed, {&S::pad}},
                {"padded and recoloured", Wanted::followed, {&S::pad, &S::recolour}},
                {"scaled by 110%", Wanted::offered, {&S::scale_by_110}},
                {"scaled by 200%", Wanted::offered, {&S::scale_by_200}},
                {"cells grown and recoloured", Wanted::offered, {&S::grow_cells, &S::recolour}},
                {"a frame inserted in a touched-up row", Wanted::never_wrong, {&S::insert_frame, &S::touch_up_row}},
                {"a frame deleted in a touched-up row", Wanted::never_wrong, {&S::delete_frame, &S::touch_up_row}},
                {"any edit or two", Wanted::never_wrong, {}},
                {"any edit or two", Wanted::never_wrong, {}},
                {"any edit or two", Wanted::never_wrong, {}}};
    }

    static std::vector<Edit> any_edits(unsigned seed, QString& names) {
        using S = EditedSheet;
        const std::vector<std::pair<Edit, const char*>> all{
            {&S::add_row, "add_row"},           {&S::add_column, "add_column"},     {&S::delete_row, "delete_row"},
            {&S::swap_rows, "swap_rows"},       {&S::recolour, "recolour"},         {&S::touch_up_row, "touch_up_row"},
            {&S::touch_up_all, "touch_up_all"}, {&S::insert_frame, "insert_frame"}, {&S::delete_frame, "delete_frame"},
            {&S::grow_cells, "grow_cells"},     {&S::respace, "respace"},           {&S::pad, "pad"},
            {&S::crop_four_sides, "crop"},      {&S::scale_by_110, "110%"},         {&S::scale_by_200, "200%"}};
        std::mt19937 random{seed};
        std::vector<Edit> edits;
        for (int count = random() % 5 == 0 ? 1 : 2; count > 0; --count) {
            const auto [edit, name] = all[random() % all.size()];
            edits.push_back(edit);
            names += QString(" ") + name;
        }
        return edits;
    }

    /// With a point on every step, and read from its file, so that it has none of the old pixels.
    static Project closed(Project project, bool as_first_released) {
        for (auto& clip : project.clips) {
            clip.edit().origin.reset();
            for (ProjectStep& step : clip.edit().steps) step.points = {{"hand", {3, 5}}};
        }
        project = parse_project(project_text(project, "/hero.flipsheet"), "/hero.flipsheet");
        if (as_first_released) {
            project.sources[0].edit().size = {};
            for (SourceFrame& frame : project.sources[0].edit().frames) frame.saved_traits.reset();
        }
        return project;
    }

    static Change save_over(Project& project, const ImagePtr& file) {
        Source fresh = *project.sources[0];
        fresh.frames.clear();
        fresh.original = file;
        fresh.image = keyed(file, fresh.slicing);
        fresh.size = file->size();
        return update_source(project, 0, Reading{fresh});
    }

    /// The first frame that a game would draw wrongly: other art, or with its pivot or its point elsewhere on it.
    static QString first_wrong(const Project& before, const Project& after, const EditedSheet::Saved& truth) {
        const FrameIndex earlier{before};
        const FrameIndex now{after};
        const float slack = truth.scale == 1 ? 0 : 2;
        for (const auto& clip : after.clips) {
            for (const ProjectStep& step : clip->steps) {
                const FrameRef was = earlier.find(step.frame);
                const FrameRef is = now.find(step.frame);
                if (was->picture.blank() || is_broken(step, now)) continue;
                const auto place = truth.frames.find(step.frame);
                if (place == truth.frames.end()) {
                    // The clip has lost nothing if the frame had a twin, and new art in its place is a redrawing.
                    const auto is_shown = [&](const auto& other) {
                        return !other.first.empty() && other.second.rect.overlaps(is->picture.place);
                    };
                    if (is->picture.hash != was->picture.hash &&
                        std::any_of(truth.frames.begin(), truth.frames.end(), is_shown))
                        return qt_text(step.frame) + " was deleted";
                    continue;
                }
                const Picture wanted = cut_picture(truth.art, place->second.rect);
                const auto near = [&](Vec2 a, Vec2 b) {
                    return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)) <= slack;
                };
                const Rect art = is->picture.art;
                const bool same =
                    is->picture.hash == wanted.hash ||
                    (slack > 0 && near({is->picture.place.x, is->picture.place.y}, {wanted.place.x, wanted.place.y}) &&
                     near({art.w, art.h}, {wanted.art.w, wanted.art.h}));
                if (!same) return qt_text(step.frame) + " shows other art";
                const Vec2 origin = place->second.origin - Vec2{wanted.place.x, wanted.place.y} + Vec2{art.x, art.y};
                if (!near(is.pivot(), origin + was.pivot() * truth.scale)) return qt_text(step.frame) + " has slid";
                if (!near(step.points[0].position, origin + Vec2{3, 5} * truth.scale))
                    return qt_text(step.frame) + " has lost its point";
            }
        }
        return {};
    }

    static bool is_asked(const Project& project, const Change& change) {
        const FrameIndex frames{project};
        return !change.warnings.empty() || project.sources[0]->offer || !project.sources[0]->problem.empty() ||
               std::any_of(project.clips.begin(), project.clips.end(),
                           [&](const auto& clip) { return !clip_problem(project, *clip, frames).empty(); });
    }

    /// Returns what was silently wrong.
    static QString try_edits(const Project& opened, const std::vector<Edit>& edits, unsigned seed,
                             bool as_first_released, Tally& tally) {
        EditedSheet sheet{*opened.sources[0], seed};
        for (const Edit edit : edits) (sheet.*edit)();
        const EditedSheet::Saved saved = sheet.save();
        Project project = closed(opened, as_first_released);
        const Change change = save_over(project, saved.file);
        ++tally.tried;
        if (const std::optional<Slicing> offer = project.sources[0]->offer) {
            reslice(project, opened.sources[0]->id, *offer);
            tally.offered += !is_asked(project, {}) && first_wrong(opened, project, saved).isEmpty() ? 1 : 0;
            return {};
        }
        if (is_asked(project, change)) return {};
        ++tally.followed;
        return first_wrong(opened, project, saved);
    }

private Q_SLOTS:
    void no_edit_is_silently_wrong_and_the_usual_ones_are_followed_data() {
        QTest::addColumn<bool>("as_first_released");
        QTest::newRow("a project saved today") << false;
        QTest::newRow("a project with only hashes") << true;
    }
    void no_edit_is_silently_wrong_and_the_usual_ones_are_followed() {
        NEEDS_CORPUS();
        QFETCH(bool, as_first_released);
        const QStringList range = qEnvironmentVariable("FLIPSHEET_SEEDS").split('-');
        const bool thorough = range.size() == 2;
        const std::vector<Kind> all = kinds();
        std::map<QString, Tally> tallies;
        QStringList faults;
        unsigned number = 0;
        for (const CorpusSheet& sheet : corpus_grids()) {
            ++number;
            if (!thorough && area(flipsheet::probe_image(read_file(sheet.path))) > 100'000) continue;
            const Project opened = open(sheet.path, sheet.truth);
            for (unsigned round = range[0].toUInt(); round <= range.back().toUInt(); ++round) {
                for (unsigned i = 0; i < all.size(); ++i) {
                    if (!thorough && (number + i) % (as_first_released ? 8 : 3) != 0) continue;
                    const unsigned seed = (round * 1000 + number) * 100 + i;
                    QString name = all[i].name;
                    const auto edits = all[i].edits.empty() ? any_edits(seed, name) : all[i].edits;
                    const QString fault = try_edits(opened, edits, seed, as_first_released, tallies[all[i].name]);
                    if (!fault.isEmpty()) faults << QString("%1, seed %2: %3").arg(name).arg(seed).arg(fault);
                }
            }
        }
        std::map<Wanted, Tally> sums;
        for (const Kind& kind : all) {
            const Tally tally = std::exchange(tallies[kind.name], {});
            if (tally.tried == 0) continue;
            qInfo("%s: of %d, %d followed and %d offered", kind.name, tally.tried, tally.followed, tally.offered);
            Tally& sum = sums[kind.wanted];
            sum = {sum.tried + tally.tried, sum.followed + tally.followed, sum.offered + tally.offered};
        }
        for (const QString& fault : faults) qInfo("silently wrong: %s", qPrintable(fault));
        QCOMPARE(faults.size(), 0);
        if (as_first_released) return;
        QVERIFY(10 * sums[Wanted::followed].followed >= 9 * sums[Wanted::followed].tried);
        QVERIFY(10 * (sums[Wanted::offered].offered + sums[Wanted::offered].followed) >=
                9 * sums[Wanted::offered].tried);
    }
};

FLIPSHEET_SUITE(EditsTest)
#include "edits_test.moc"

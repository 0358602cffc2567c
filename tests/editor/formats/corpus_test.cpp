// Real files from other tools.
#include "editor/formats/kit/support.hpp"

#include "core/base/names.hpp"
#include "core/formats/formats.hpp"

#include <flipsheet/sdl.hpp>

#include <QCryptographicHash>

using namespace test;

class CorpusTest : public QObject {
    Q_OBJECT

    static fs::path real(const QString& file) { return in_corpus("formats") / file.toStdString(); }

    static void add_files(const QString& ending) {
        QTest::addColumn<QString>("file");
        for (const auto& entry : fs::recursive_directory_iterator{real("")})
            if (const QString file = qt(entry.path().lexically_relative(real("")));
                core::reader_for(entry.path()) && file.endsWith(ending))
                QTest::newRow(qPrintable(file)) << file;
    }

    static QString digest(const std::vector<core::Picture>& pictures) {
        QCryptographicHash hash{QCryptographicHash::Md5};
        for (const core::Picture& picture : pictures) {
            const core::Image image = core::render(picture);
            hash.addData(QByteArrayView{core::size_text(image.size())});
            hash.addData(QByteArrayView{std::as_bytes(image.pixels())});
        }
        return hash.result().toHex().left(12);
    }

private Q_SLOTS:
    void initTestCase() { NEEDS_CORPUS(); }

    void each_file_has_its_pictures_clips_times_boxes_and_pivots_data() { add_files(""); }
    void each_file_has_its_pictures_clips_times_boxes_and_pivots() {
        QFETCH(QString, file);
        const QString known = QString::fromStdString(read_file(in_repository("tests/editor/formats/corpus.txt")));
        const Opened opened{real(file)};
        QStringList found{"pivots " + pivots_text(opened.data())};
        if (!file.endsWith(".aseprite")) found.prepend("pictures " + digest(opened.pictures()));
        QCOMPARE(found + opened.clips().split('\n'),
                 known.section("\n" + file + "\n", 1).section("\n\n", 0, 0).trimmed().split('\n'));
    }

    void each_aseprite_frame_equals_aseprites_own_render_data() { add_files(".aseprite"); }
    void each_aseprite_frame_equals_aseprites_own_render() {
        QFETCH(QString, file);
        const auto pictures = Opened{real(file)}.pictures();
        if (fs::exists(real(file + ".json"))) {
            QCOMPARE(digest(pictures), digest(Opened{real(file + ".json")}.pictures()));
            return;
        }
        const QString stem = file.section('.', 0, -2);
        for (std::size_t i = 0; i < pictures.size(); ++i) {
            const fs::path numbered = real(stem + "@" + QString::number(i) + ".png");
            QVERIFY2(same_pixels(core::render(pictures[i]),
                                 core::load_image(fs::exists(numbered) ? numbered : real(stem + ".png"))),
                     qPrintable(qt(numbered)));
        }
    }

    void one_sheet_gives_the_same_pictures_as_xml_and_as_json() {
        QCOMPARE(digest(Opened{real("sparrow-xml/trim-rotated/atlas-test.xml")}.pictures()),
                 digest(Opened{real("texturepacker-json/hash-trim-rotated/atlas-test.json")}.pictures()));
    }

    void a_game_draws_and_plays_json_as_the_editor_does_data() { add_files(".json"); }
    void a_game_draws_and_plays_json_as_the_editor_does() {
        QFETCH(QString, file);
        const Opened opened{real(file)};
        core::Image screen{flipsheet::Size{1024, 1024}};
        const std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)> surface{
            SDL_CreateRGBSurfaceWithFormatFrom(screen.row(0), 1024, 1024, 32, 4096, SDL_PIXELFORMAT_RGBA32),
            SDL_FreeSurface};
        const std::unique_ptr<SDL_Renderer, void (*)(SDL_Renderer*)> renderer{SDL_CreateSoftwareRenderer(surface.get()),
                                                                              SDL_DestroyRenderer};
        const flipsheet::Sheet sheet{renderer.get(), real(file)};
        const flipsheet::AtlasData data{{}, sheet.atlas().frames(), sheet.atlas().clips()};
        QCOMPARE(clips_text(data), opened.clips());
        QCOMPARE(pivots_text(data), pivots_text(opened.data()));
        const auto pictures = opened.pictures();
        for (std::size_t i = 0; i < pictures.size(); ++i) {
            SDL_RenderClear(renderer.get());
            sheet.draw(data.frames[i].name, data.frames[i].pivot);
            SDL_RenderFlush(renderer.get());
            const core::Image wanted = core::render(pictures[i]);
            int wrong = 0;
            for (int y = 0; y < wanted.height(); ++y)
                for (int x = 0; x < wanted.width(); ++x)
                    if (core::channel(wanted.row(y)[x], 3) % 255 == 0)
                        wrong += core::near_colour(screen.row(y)[x], wanted.row(y)[x], 0) ? 0 : 1;
            QCOMPARE(wrong, 0);
        }
    }

    void a_file_cut_short_is_refused_by_name_data() { add_files(""); }
    void a_file_cut_short_is_refused_by_name() {
        QFETCH(QString, file);
        const Scratch folder;
        const std::string whole = read_file(real(file));
        for (const std::size_t length : {std::size_t{0}, std::size_t{9}, whole.size() / 2, whole.size() - 3}) {
            const fs::path cut = write_file(folder.path() / real(file).filename(), whole.substr(0, length));
            VERIFY_FAILS(Opened{cut}, qt(cut) + ": ");
        }
    }
};

FLIPSHEET_SUITE(CorpusTest)
#include "corpus_test.moc"

#include "terminal.hpp"

#include <QScopeGuard>

using namespace test;

class PacksTest : public Terminal {
    Q_OBJECT

    QString exported_letters() const {
        const auto letters = flipsheet::attempt([&] { return atlas_letters(at("art.json")); });
        return letters ? *letters : "";
    }

private Q_SLOTS:
    void init() {
        start_afresh();
        write_sheet(at("art/Bee/Hit (16x16).png"), "ab");
        write_sheet(at("art/Bee/Off.png"), "c");
    }

    void only_the_flag_makes_a_folder_a_pack() {
        VERIFY_DONE(cli("export art --pack --strict"));
        QCOMPARE(exported_letters(), "Bee/Hit=ab Bee/Off=c");
        VERIFY_DONE(cli("export art"));
        QCOMPARE(exported_letters(), "Hit=ab Bee=c");
        for (const QString flag :
             {"--cell 16", "--region 0,0,8,8", "--leave-out 0,0,8,8", "--join 2", "--second-key ff00ff"})
            VERIFY_REFUSED(cli("export art --pack " + flag), 2, "give only --key");
        VERIFY_REFUSED(cli("info hero.png --pack"), 2, "needs a folder");
    }

    void set_retimes_what_matches_and_warns_when_nothing_does() {
        const QString listing = cli("info art --pack --set *@5fps --set *Hit*@20fps:once").out;
        VERIFY_HAS(listing, "Bee/Hit: 2 steps at 20 fps, 100 ms, once");
        VERIFY_HAS(listing, "Bee/Off: 1 step at 5 fps, 200 ms, loop");
        VERIFY_REFUSED(cli("export art --pack --set Hit:once --strict"), 1, "\"Hit\" matches no clip");
    }

    void new_art_that_changes_a_clips_name_is_warned_of() {
        VERIFY_DONE(cli("export art --pack --strict"));
        fs::remove(at("art/Bee/Off.png"));
        VERIFY_DONE(cli("export art --pack --strict"));
        write_sheet(at("art/nap.png"), "a");
        write_sheet(at("art/nap2.png"), "b");
        VERIFY_DONE(cli("export art --pack --strict"));
        write_sheet(at("art/nap3.png"), "c");
        VERIFY_REFUSED(cli("export art --pack --strict"), 1,
                       R"("nap2" of the last export is gone, and there is now "nap")");
    }

    void a_depfile_lists_every_folder_that_art_may_arrive_in() {
        fs::create_directories(at("art/empty/deep"));
        VERIFY_DONE(cli("slice art --pack -o art.flipsheet"));
        VERIFY_DONE(cli("export art.flipsheet --depfile art.d"));
        VERIFY_HAS(text_of(at("art.d")), "art/empty/deep");
    }

    void watch_takes_in_new_art_and_retimes_it() {
        VERIFY_DONE(cli("slice art --pack -o art.flipsheet"));
        QProcess watch;
        watch.start(qt(in_bin("flipsheet")), {"export", qt(at("art.flipsheet")), "--watch", "--set", "*@20fps"});
        const auto stop = qScopeGuard([&] {
            watch.kill();
            watch.waitForFinished();
        });
        QTRY_COMPARE_WITH_TIMEOUT(exported_letters(), "Bee/Hit=ab Bee/Off=c", 60'000);
        write_sheet(at("art/Ant/Hit (16x16).png"), "de");
        QTRY_COMPARE_WITH_TIMEOUT(exported_letters(), "Bee/Hit=ab Bee/Off=c Ant/Hit=de", 60'000);
        VERIFY_HAS(cli("info art.json").out, "Ant/Hit: 2 steps at 20 fps");
    }
};

FLIPSHEET_SUITE(PacksTest)
#include "packs_test.moc"

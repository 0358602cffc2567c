#include "clips.hpp"
#include "runtime/base/text.hpp"
#include "support/suite.hpp"

#include <QScopeGuard>

#include <clocale>

using namespace flipsheet;
using namespace test;
using Seconds = std::chrono::duration<double>;

class TimeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void the_unit_holds_a_millisecond_and_the_usual_rates_exactly() {
        QCOMPARE(step_time(parse_frame_time("1ms")).count(), 705'600);
        for (const int rate : {24, 25, 30, 35, 48, 50, 60, 90, 120, 144}) {
            QCOMPARE(step_time(parse_frame_time(std::to_string(rate) + "fps")).count() * rate, 705'600'000);
            QCOMPARE(to_time(Seconds{1.0 / rate}).count() * rate, 705'600'000);
        }
    }

    void a_hold_is_a_multiple_or_a_time_of_its_own() {
        QCOMPARE(step_time(parse_frame_time("12fps"), parse_hold("x2")), Time{1s} / 6);
        QCOMPARE(step_time(parse_frame_time("80ms"), parse_hold("x0.5")), Time{40ms});
        QCOMPARE(step_time(parse_frame_time("12fps"), parse_hold("110ms")), Time{110ms});
        QCOMPARE(step_time(parse_frame_time("80ms"), parse_hold("4fps")), Time{250ms});
    }

    void a_time_that_the_unit_cannot_hold_is_rounded_once_per_step() {
        QCOMPARE(step_time(parse_frame_time("13fps")).count(), 54'276'923);
        // 13 rounded frames would be one tick short.
        QCOMPARE(step_time(parse_frame_time("13fps"), parse_hold("x13")), Time{1s});
    }

    void any_duration_is_rounded_to_the_nearest_tick() {
        QCOMPARE(to_time(1ns).count(), 1);
        QCOMPARE(to_time(2ns).count(), 1);
        QCOMPARE(to_time(16'666'667ns), Time{1s} / 60);
        QCOMPARE(to_time(std::chrono::duration<float, std::milli>{2.5F}), Time{5ms} / 2);
        QCOMPARE(to_time(std::chrono::duration<std::uint32_t, std::milli>{4'000'000'000U}), Time{4'000'000s});
    }

    void a_negative_or_non_finite_duration_is_zero() {
        using Limits = std::numeric_limits<double>;
        for (const double seconds : {-0.25, Limits::quiet_NaN(), Limits::infinity(), -Limits::infinity()}) {
            Player player = player_of(4);
            player.advance(150ms);
            QVERIFY(player.advance(Seconds{seconds}).empty());
            QCOMPARE(player.time(), Time{150ms});
        }
        QCOMPARE(to_time(-5ms), Time{});
    }

    void a_vast_duration_does_not_overflow() {
        QCOMPARE(to_time(std::chrono::hours::max()), forever);
        QCOMPARE(to_time(Seconds{1e300}), forever);
    }

    void a_time_is_saved_as_it_was_entered() {
        for (const char* text : {"12fps", "80ms", "12.5fps", "0.1ms", "x2", "x0.5"})
            QCOMPARE(to_string(parse_hold(text)), text);
    }

    void a_time_is_read_as_people_type_it() {
        QCOMPARE(to_string(parse_frame_time(" 12 FPS\r\n")), "12fps");
        QCOMPARE(to_string(parse_frame_time("12,5\u00A0fps")), "12.5fps");
        QCOMPARE(to_string(parse_hold("2X")), "x2");
        QCOMPARE(to_string(parse_hold("\u00D73")), "x3");
    }

    void a_bad_time_is_refused_with_its_text_and_the_cause() {
        VERIFY_FAILS(parse_frame_time("0ms"), "\"0ms\" is not a valid time: it must be more than zero");
        VERIFY_FAILS(parse_frame_time("-3fps"), "more than zero");
        VERIFY_FAILS(parse_frame_time("1,000ms"), "thousands or decimals");
        VERIFY_FAILS(parse_frame_time("1e9fps"), "from 0.001 ms to one hour");
        VERIFY_FAILS(parse_frame_time("3600001ms"), "from 0.001 ms to one hour");
        for (const char* text : {"", "12", "x2", "ms", "nanms", "inffps", "1 2 3 go"})
            VERIFY_FAILS(parse_frame_time(text), "write it as 12fps or 80ms");
    }

    void a_number_is_plain_decimal_and_fills_its_text() {
        for (const auto& [text, value] :
             {std::pair{"12", 12.0}, {"-.5", -0.5}, {"5.", 5.0}, {"1E+2", 100.0}, {"0.1", 0.1}})
            QVERIFY2(parse_number(text) == value, text);
        for (const char* text : {"", " 1", "1 ", "+1", "1e", "1-2", "1.2.3", ".", "-", "0x10", "1,5", "inf", "1e999"})
            QVERIFY2(!parse_number(text), text);
    }

    void a_decimal_comma_locale_changes_nothing() {
        const std::string before = std::setlocale(LC_ALL, nullptr);
        const auto restore = qScopeGuard([&] { std::setlocale(LC_ALL, before.c_str()); });
        if (!std::setlocale(LC_ALL, "de_DE.UTF-8")) QSKIP("The de_DE locale is not installed.");
        QCOMPARE(to_string(parse_frame_time("12.5fps")), "12.5fps");
        const Atlas atlas = Atlas::parse(R"({"frames": {"f": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}},
            "meta": {"flipsheet": {"version": 1, "frames": [{"name": "f", "pivot": [0.5, 2]}]}}})");
        QCOMPARE(atlas.frames()[0].pivot, Vec2(0.5, 2));
    }
};

FLIPSHEET_SUITE(TimeTest)
#include "time_test.moc"

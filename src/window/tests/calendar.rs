//! The calendar page.

use egui::{Key, Modifiers, Shape, vec2};
use egui_kittest::kittest::NodeT as _;
use jiff::ToSpan as _;
use jiff::civil::{Date, date};
use serde_json::json;

use super::layout::assert_fits;
use super::paint::palette;
use super::scripted_player::{Player, TODAY, held};
use super::renderer::color_at;
use crate::play::StartTab;
use crate::rules::{Code, daily_bridge};
use crate::window::theme::regions::SMALLEST_WINDOW;

/// A player whose save has these days from `first` on: `*` is perfect, `o` crossed with a slip, `x`
/// given up, `p` in progress and `.` unplayed.
pub(super) fn with_days(first: Date, spelling: &str, flags: &[&str]) -> Player {
    let mut save = json!({"version": 5, "days": {}, "waiting": {}});
    for (date, letter) in first.series(1.day()).zip(spelling.chars()) {
        let path = daily_bridge(date).to_string();
        let fall = if path.starts_with('U') { "D" } else { "U" };
        let (section, day) = match letter {
            '*' => ("days", json!({"outcome": "perfect", "moves": format!("{fall}R{path}")})),
            'o' => {
                ("days", json!({"outcome": "crossed", "moves": format!("{fall}R{fall}R{path}")}))
            }
            'x' => ("days", json!({"outcome": "given_up", "moves": format!("{fall}Q")})),
            'p' => ("waiting", json!({"moves": path[..2]})),
            _ => continue,
        };
        save[section][date.to_string()] = day;
    }
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("save.json"), save.to_string()).unwrap();
    Player::in_own_folder(folder, flags)
}

/// Opens the calendar by way of the records, which can be done at any time.
pub(super) fn open_calendar(player: &mut Player) -> &mut Player {
    let words = player.words();
    player.click(words.records).click(words.calendar)
}

/// The current streak, the longest streak, the days crossed and the perfect days.
fn figures(player: &Player) -> [String; 4] {
    let names = player.names();
    ["연속 성공", "최장 연속", "성공한 날", "완벽한 날"]
        .map(|caption| names[names.iter().position(|name| name == caption).unwrap() - 1].clone())
}

fn is_enabled(player: &Player, name: &str) -> bool {
    !player.node(name).accesskit_node().is_disabled()
}

#[test]
fn it_shows_one_month_in_weeks_from_sunday_with_its_four_figures() {
    let mut player = with_days(date(2026, 11, 29), "oo*o*x.p..............o*oo", &[]);
    player.tab(StartTab::Daily).click("달력").assert_sees(&[
        "2026년 12월",
        "12월 1일: 완벽",
        "12월 2일: 성공",
        "12월 4일: 포기",
        "12월 5일: 기록 없음",
        "12월 6일: 진행 중",
        "31일 중 7일 성공",
    ]);
    assert!(!player.names().concat().contains("11월"));
    assert_eq!(figures(&player), ["4일", "5일", "9일", "3일"]);
    assert!(
        player.spoken().contains("2026년 12월. 31일 중 7일 성공. 연속 성공: 4일. 최장 연속: 5일")
    );

    for (weekday, day) in
        [("화", "12월 1일: 완벽"), ("토", "12월 5일: 기록 없음"), ("일", "12월 6일: 진행 중")]
    {
        assert!((player.middle_of(weekday).x - player.middle_of(day).x).abs() < 1.0, "{day}");
    }
}

#[test]
fn the_days_are_one_tab_stop_and_keys_move_by_a_day_a_week_and_a_month() {
    let mut player = Player::new();
    assert_eq!(open_calendar(&mut player).focused(), "12월 25일: 기록 없음");
    for (keys, day) in
        [("←", "12월 24일"), ("↑", "12월 17일"), ("→→", "12월 19일"), ("↓", "12월 26일")]
    {
        assert_eq!(player.press(keys).focused(), format!("{day}: 기록 없음"));
    }
    assert_eq!(player.press("↓").focused(), "12월 26일: 기록 없음", "January has no day to open");
    assert_eq!(player.send(held('↑', 4)).focused(), "11월 28일: 기록 없음");
    assert_eq!(
        player.shortcut_with(Key::PageUp, Modifiers::NONE).focused(),
        "10월 28일: 기록 없음"
    );
    assert_eq!(
        player.shortcut_with(Key::PageDown, Modifiers::NONE).focused(),
        "11월 28일: 기록 없음"
    );
    assert_eq!(player.shortcut(Key::PageUp).focused(), "11월 28일: 기록 없음");

    assert_eq!(player.press("⇥").focused(), "시작");
    assert_eq!(player.press("←").focused(), "11월 28일: 기록 없음");
    assert_eq!(player.shortcut_with(Key::Tab, Modifiers::SHIFT).focused(), "다음 달");
    player.press("↑→").rush("←←⏎").assert_sees(&["11월 26일의 다리", "0 / 12"]);
}

#[test]
fn the_buttons_turn_the_month_and_say_it_and_the_calendar_reopens_on_today() {
    TODAY.set(date(2027, 1, 31));
    let mut player = with_days(date(2026, 12, 1), "oo", &[]);
    assert!(!is_enabled(open_calendar(&mut player), "다음 달"));
    player.node("이전 달").focus();
    assert_eq!(player.send([]).press("⏎").spoken(), "2026년 12월. 31일 중 2일 성공");
    assert_eq!(player.focused(), "이전 달");
    player.press("⏎").assert_sees(&["2026년 11월 30일: 기록 없음"]);
    player.click("다음 달").assert_sees(&["2026년 12월"]);
    assert_eq!(open_calendar(player.press("⎋")).focused(), "1월 31일: 기록 없음");
}

#[test]
fn a_day_starts_continues_or_shows_its_game_and_a_made_up_day_joins_two_streaks() {
    let mut player = with_days(date(2026, 12, 1), "oo.oop", &[]);
    open_calendar(&mut player).click("12월 6일: 진행 중").assert_sees(&["2 / 12"]);
    open_calendar(&mut player).click("12월 1일: 성공").assert_sees(&["총 시도한 횟수: 3"]);
    assert_eq!(figures(open_calendar(&mut player))[1], "2일");

    player.click("12월 3일: 기록 없음").rush(&daily_bridge(date(2026, 12, 3)).to_string());
    open_calendar(&mut player).assert_sees(&["12월 3일: 성공", "12월 6일: 진행 중"]);
    assert_eq!(figures(&player), ["0일", "5일", "5일", "0일"]);
}

#[test]
fn a_day_asks_first_only_if_it_would_lose_a_game() {
    let mut player = Player::after("5⏎U");
    assert_eq!(open_calendar(&mut player).click("12월 3일: 기록 없음").focused(), "취소");
    assert_eq!(player.press("⏎").focused(), "12월 3일: 기록 없음");
    assert_eq!(player.press("⎋").marks(), "O");

    open_calendar(&mut player).press("⏎→⏎D").assert_sees(&["오늘의 다리 12월 25일", "1 / 12"]);
    assert_eq!(player.records().played(), 1);
    open_calendar(&mut player).click("12월 25일: 진행 중").assert_sees(&["1 / 12"]);
    open_calendar(&mut player).press("←⏎").assert_sees(&["12월 24일의 다리"]);
}

#[test]
fn a_future_day_is_disabled_unless_it_was_begun_from_a_code() {
    TODAY.set(date(2026, 12, 31));
    let tomorrow = daily_bridge(date(2027, 1, 1));
    let mut player = Player::with_flags(&["--code", &Code(tomorrow).to_string()]);
    open_calendar(player.press("U")).click("다음 달");
    assert!(
        is_enabled(&player, "2027년 1월 1일: 진행 중")
            && !is_enabled(&player, "2027년 1월 2일: 기록 없음")
    );
    player.click("2027년 1월 2일: 기록 없음").assert_sees(&["2027년 1월"]);

    player.press("⎋✚").click("달력").press("→→⏎");
    assert_eq!(player.focused(), "2027년 1월 2일: 기록 없음");
    player.press("←⏎").assert_sees(&["2027년 1월 1일의 다리", "1 / 12"]);
}

#[test]
fn future_days_stay_stored_and_count_once_they_come() {
    let mut player = with_days(date(2026, 12, 24), "oo**", &[]);
    assert_eq!(figures(open_calendar(&mut player)), ["2일", "2일", "2일", "0일"]);
    player.assert_sees(&["12월 27일: 완벽", "31일 중 2일 성공"]);
    TODAY.set(date(2026, 12, 27));
    assert_eq!(figures(player.send([])), ["4일", "4일", "4일", "2일"]);
}

#[test]
fn a_band_joins_the_days_of_a_streak_and_has_its_own_colour_in_a_month_with_no_gap() {
    let color_between = |player: &Player, left: &str| {
        color_at(&player.picture(), player.node(left).rect().right_center())
    };
    let mut player = with_days(date(2026, 11, 1), &format!("{}oo.o", "o".repeat(30)), &[]);
    let palette = palette(open_calendar(&mut player));
    assert_eq!(color_between(&player, "12월 1일: 성공"), palette.streak);
    assert_eq!(color_between(&player, "12월 2일: 성공"), palette.card);
    assert_eq!(color_between(&player, "12월 3일: 기록 없음"), palette.card);

    player.click("이전 달");
    player.assert_sees(&[player.words().full_month]);
    assert_eq!(color_between(&player, "11월 2일: 성공"), palette.full_month);
}

#[test]
fn a_reset_says_that_it_empties_the_calendar_and_keeps_unfinished_days() {
    let mut player = with_days(date(2026, 12, 22), "p*o", &[]);
    assert!(player.click("기록").click("기록 초기화").names().concat().contains("달력을"));
    player.click("초기화").click("달력");
    player.assert_sees(&[
        "12월 22일: 진행 중",
        "12월 23일: 기록 없음",
        player.words().empty_calendar,
    ]);
    assert_eq!(figures(&player), ["0일"; 4]);
    player.click("시작").assert_sees(&["오늘의 다리 12월 25일"]);
}

/// May 2027 spans six weeks, and February 2026 only four.
#[test]
fn it_fits_without_scrolling_in_both_languages_with_any_month() {
    for language in ["ko", "en"] {
        for (today, days) in
            [(date(2027, 5, 31), 3650), (date(2027, 5, 31), 0), (date(2026, 2, 20), 9)]
        {
            TODAY.set(today);
            let first = today - (days - 1).days();
            let spelling = "*".repeat(usize::try_from(days).unwrap());
            let mut player = with_days(first, &spelling, &["--lang", language]);
            open_calendar(&mut player);
            for size in
                [SMALLEST_WINDOW, vec2(640.0, 500.0), vec2(960.0, 600.0), vec2(1100.0, 480.0)]
            {
                assert_fits(player.resize(size));
                let roles: Vec<_> =
                    player.nodes().iter().map(|node| node.accesskit_node().role()).collect();
                assert!(
                    !roles.contains(&egui::accesskit::Role::ScrollBar),
                    "{language} {today} {size}"
                );
            }
        }
    }
}

#[test]
fn the_magpies_chart_breaks_its_line_at_a_miss_explains_the_cross_and_leaves_out_the_future() {
    let mut player = Player::with_flags(&["--draws", "1"]);
    player.tab(StartTab::Magpie);
    for (day, keys) in [(1, "3⏎UUU"), (2, "4⏎UUUU"), (3, "⏎DQ"), (4, "3⏎UUU"), (9, "3⏎UUU")]
    {
        TODAY.set(date(2027, 1, day));
        player.send([]).rush(keys).rush("✚");
    }
    TODAY.set(date(2027, 1, 4));
    let miss = player.words().chart_miss;
    let chart = format!("1월 1일: 3칸, 1월 2일: 4칸, 1월 3일: {miss}, 1월 4일: 3칸");
    player.click("기록").assert_sees(&[miss, &chart]);

    let line = (2.0, palette(&player).accent).into();
    let is_line =
        |shape: &Shape| matches!(shape, Shape::LineSegment { stroke, .. } if *stroke == line);
    assert_eq!(player.shapes().iter().filter(|(shape, _)| is_line(shape)).count(), 1);
}

//! Following the magpie.

use egui::{Event, Shape};
use tempfile::tempdir;

use super::layout::{assert_fits, in_both_languages};
use super::paint::{cells, palette};
use super::scripted_player::{HEARD, Player};
use super::settings::heard;
use super::sharing::copy_result;
use crate::play::StartTab;
use crate::rules::Lane::{Lower, Upper};
use crate::window::sound::Cue;

const MAGPIE: &str = "까치 따라가기";

/// At the first frame of the showing.
fn showing(player: &mut Player, length: usize) -> &mut Player {
    player.click(MAGPIE).press(&length.to_string()).freeze("⏎", 0)
}

/// The column and the row of the tile that is lit.
fn lit(player: &Player, columns: usize) -> Option<(usize, char)> {
    let gold =
        |shape: &Shape| matches!(shape, Shape::Rect(tile) if tile.fill == palette(player).gold);
    let lit: Vec<_> = player.shapes().into_iter().filter(|(shape, _)| gold(shape)).collect();
    cells(player, columns).into_iter().zip(['U', 'D']).find_map(|(row, lane)| {
        let column = row.iter().position(|cell| lit.iter().any(|(_, at)| cell.contains_rect(*at)));
        Some((column?, lane))
    })
}

/// The lanes that are lit in the next seconds, and the frame in which each lights up.
fn watch(player: &mut Player, columns: usize) -> (String, Vec<usize>) {
    let frames = (0..130).filter_map(|frame| Some((lit(player.freeze("", 0), columns)?, frame)));
    let mut frames: Vec<_> = frames.collect();
    frames.dedup_by_key(|(tile, _)| *tile);
    frames.into_iter().map(|((_, lane), frame)| (lane, frame)).unzip()
}

#[test]
fn it_shows_each_tile_with_its_note_and_breathes_after_four_with_or_without_motion() {
    for reduced in [false, true] {
        let mut player = Player::new();
        if reduced {
            player.click("설정").click("움직임 줄이기").press("⎋");
        }
        assert!(showing(&mut player, 6).sees("까치가 밟는 칸을 기억해주세요."));
        let (lanes, frames) = watch(&mut player, 6);
        assert!(player.sees(player.words().lane_prompt));
        assert_eq!(lanes, "UDDUDD");
        assert!((17..=20).contains(&frames[0]), "it lands after a second: {frames:?}");
        for (pair, gap) in frames.windows(2).zip([10, 10, 10, 17, 10]) {
            assert!((pair[1] - pair[0]).abs_diff(gap) <= 1, "{frames:?}");
        }
        assert_eq!(heard(), [Upper, Lower, Lower, Upper, Lower, Lower].map(Cue::Step));
        assert_eq!(player.spoken(), "까치가 길을 보여줍니다. 위, 아래, 아래, 위. 아래, 아래");
        assert_eq!(player.marks(), "");
    }
}

#[test]
fn nothing_tells_the_path_after_a_step_or_once_the_showing_is_over() {
    for (frames, keys) in [(35, "U"), (130, "")] {
        let [one, other] = ["11111", "10000"].map(|draws| {
            let mut player = Player::with_flags(&["--draws", draws]);
            showing(&mut player, 5).freeze("", frames);
            HEARD.take();
            let at_once = (player.freeze(keys, 0).shapes(), player.marks());
            assert_eq!(at_once.1.len(), keys.len());
            assert_eq!(watch(&mut player, 5).0, "");
            (at_once, player.send([]).shapes(), player.names(), heard())
        });
        assert!(one == other, "{keys}");
    }
}

#[test]
fn every_fall_is_a_slip_and_a_retry_shows_the_path_again() {
    let mut player = Player::new();
    showing(&mut player, 4).press("UU").assert_sees(&["기억 실수입니다"]);
    assert_eq!(watch(player.freeze("R", 0), 4).0, "UDDU");
    assert!(player.spoken().ends_with("위, 아래, 아래, 위"));
    player.rush("UDDU").assert_sees(&["기억 실수: 1", "2번째: 기억 실수 1"]);
    assert!(!player.sees("다시 연습"));
    player.click("한 칸 더 짧게").assert_sees(&["3칸 다리", MAGPIE]);
}

#[test]
fn a_showing_that_was_covered_starts_again_but_a_finished_one_does_not() {
    let mut player = Player::new();
    showing(&mut player, 4).freeze("", 30).press("❓");
    assert_eq!(watch(player.freeze("⎋", 0), 4).0, "UDDU");
    assert_eq!(watch(player.press("❓").freeze("⎋", 0), 4).0, "");
}

#[test]
fn its_record_is_kept_apart_from_the_classic_totals() {
    let folder = tempdir().unwrap();
    let open = || Player::open(folder.path(), &["--draws", "1"]);
    let mut player = open();
    assert_eq!(player.press("↑").click(MAGPIE).typed(), "4");
    player.rush("⏎UUUU").assert_sees(&["완벽한 기억 · 신기록", "한 번에 건넌 기록: 4칸"]);
    assert_eq!(
        copy_result(&mut player),
        "다리 건너기 · 4칸 다리 · 까치 따라가기\n기억 실수: 0 · 총 시도한 횟수: 1 · 게임 성공 여부: 성공\n●\n★ 완벽한 기억"
    );
    player.click("한 칸 더 길게").rush("UU");
    drop(player);

    let mut player = open();
    player.assert_sees(&[MAGPIE, "2 / 5"]);
    assert_eq!((player.rush("UUU✚").typed(), player.selected_tab()), ("6".into(), MAGPIE.into()));
    assert_eq!(player.rush("⏎U✚").click("새로 시작").typed(), "5");
    assert_eq!(player.tab(StartTab::Classic).typed(), "8");
    drop(player);

    let mut player = open();
    assert_eq!(player.tab(StartTab::Magpie).typed(), "5");
    assert!(
        player
            .click("기록")
            .spoken()
            .contains("까치 따라가기. 한 번에 건넌 기록: 5칸. 도전 횟수: 3")
    );
    player.assert_sees(&["12월 25일: 5칸", player.words().no_classic_records]);
}

#[test]
fn it_fits_the_smallest_window() {
    in_both_languages(|player| {
        assert_fits(player.tab(StartTab::Magpie));
        for keys in ["20⏎U", &"URU".repeat(20), "DDUDDUDDUDDUDDUDDUD"] {
            assert_fits(player.rush(keys));
        }
    });
}

#[test]
fn its_path_is_spoken_in_english_too_and_its_record_is_called_its_own() {
    let mut player = Player::with_flags(&["--draws", "100", "--lang", "en"]);
    player.rush("12⏎DRUDDUDDUDDUDD✚").tab(StartTab::Magpie).rush("5⏎");
    assert!(player.spoken().ends_with("up, down, down, up. down"));
    assert!(player.rush("UDDUD").status().ends_with("longest bridge yet with the magpie."));
    player.assert_sees(&["Column 1, upper tile, O", "Column 2, lower tile, O"]);
}

#[test]
fn a_showing_waits_while_another_window_has_the_focus_and_then_starts_again() {
    let mut player = Player::new();
    showing(&mut player, 4).freeze("", 40).send([Event::WindowFocused(false)]);
    HEARD.take();
    assert_eq!((watch(&mut player, 4).0.as_str(), heard()), ("", vec![]));
    player.harness.input_mut().events.push(Event::WindowFocused(true));
    assert_eq!(watch(&mut player, 4).0, "UDDU");
}

#[test]
fn losing_the_focus_between_two_frames_starts_a_showing_again_unless_it_is_over() {
    let mut player = Player::new();
    showing(&mut player, 4).freeze("", 40);
    for lanes in ["UDDU", ""] {
        player.harness.input_mut().events.extend([false, true].map(Event::WindowFocused));
        assert_eq!(watch(&mut player, 4).0, lanes);
    }
}

#[test]
fn a_window_that_is_never_told_of_the_focus_still_shows_the_path() {
    let mut player = Player::new();
    player.send([Event::WindowFocused(false)]);
    assert_eq!(watch(showing(&mut player, 4), 4).0, "UDDU");
}

#[test]
fn slow_frames_delay_a_showing_and_neither_restart_it_nor_skip_a_tile() {
    let mut player = Player::new();
    showing(&mut player, 4);
    let mut tiles = Vec::new();
    for _ in 0..50 {
        player.harness.input_mut().time = Some(player.harness.ctx.input(|input| input.time) + 2.0);
        tiles.extend(lit(player.freeze("", 0), 4));
    }
    tiles.dedup();
    assert_eq!(tiles, [(0, 'U'), (1, 'D'), (2, 'D'), (3, 'U')]);
    assert!(player.sees(player.words().follow_magpie));
}

#[test]
fn the_arrows_and_the_call_to_follow_wait_until_the_showing_is_over() {
    let invites = |player: &Player| {
        let ringed = |shape: &Shape| matches!(shape, Shape::Rect(tile) if tile.stroke == (3.0, palette(player).highlight).into());
        let arrows = player.shapes().iter().filter(|(shape, _)| ringed(shape)).count();
        (arrows, player.names().concat().contains(player.words().follow_magpie))
    };
    let mut player = Player::new();
    assert_eq!(invites(showing(&mut player, 4).freeze("", 10)), (0, false));
    assert_eq!(invites(player.freeze("", 40)), (0, false));
    assert_eq!(invites(player.send([])), (2, true));
}

#[test]
fn a_showing_waits_under_the_menu_and_then_starts_again() {
    let mut player = Player::new();
    showing(&mut player, 4).freeze("", 30).click("설정");
    HEARD.take();
    assert_eq!((watch(&mut player, 4).0.as_str(), heard()), ("", vec![]));
    assert_eq!(watch(player.freeze("⎋", 0), 4).0, "UDDU");
}

#[test]
fn its_result_says_why_the_next_bridge_is_longer_shorter_or_the_same() {
    let words = Player::new().words();
    let twenty = format!("20⏎{}", &"UDD".repeat(7)[..20]);
    for (keys, reason, button) in [
        ("4⏎UDDU", words.magpie_longer, "한 칸 더 길게"),
        ("4⏎DRUDDU", words.magpie_shorter, "한 칸 더 짧게"),
        ("4⏎DQ", words.magpie_shorter, "한 칸 더 짧게"),
        (&twenty, words.magpie_at_longest, "한 판 더"),
        ("3⏎DRUDD", words.magpie_at_shortest, "한 판 더"),
    ] {
        let mut player = Player::new();
        player.click(MAGPIE).rush(keys).assert_sees(&[reason, button]);
        assert!(player.spoken().contains(reason));
    }
    assert!(!Player::after("4⏎UDDU").sees(words.magpie_longer));
}
#[test]
fn the_chart_waits_for_a_crossing_without_a_fall() {
    let mut player = Player::with_flags(&["--draws", "1"]);
    let waiting = player.words().no_magpie_records;
    player.tab(StartTab::Magpie).rush("⏎DQ").click("기록");
    assert!(player.sees(waiting) && player.spoken().contains(waiting));
    player.press("⎋").click("한 칸 더 짧게").rush("UUU").click("기록");
    assert!(!player.sees(waiting) && !player.spoken().contains(waiting));
}

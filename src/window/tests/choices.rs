//! Where a screen chooses among sentences or emblems: each choice, with the others absent.

use egui::accesskit::{Role, Toggled};
use egui::{ColorImage, Event, Key, Rect, Shape, vec2};
use egui_kittest::SnapshotOptions;
use egui_kittest::kittest::NodeT as _;
use image::RgbaImage;
use jiff::civil::date;

use super::player::Day::{Crossed, GivenUp, InProgress, Perfect, Unplayed};
use super::player::{Player, USUAL_WINDOW, december, name};
use crate::play::StartTab;
use crate::window::theme::regions::SMALLEST_WINDOW;

/// Asserts that of all the `choices`, the window shows just these.
#[track_caller]
fn assert_shows_only(player: &Player, choices: &[&str], expected: &[&str]) {
    let mut shown = choices.to_vec();
    shown.retain(|choice| player.sees(choice));
    assert_eq!(shown, expected);
}

#[test]
fn each_tab_has_its_own_heading_rule_prompts_and_status() {
    let mut player = Player::new();
    let words = player.words();
    let level_prompt = "You are at level 4. Enter the length of the bridge.";
    let table: [(StartTab, &[&str], &str); 5] = [
        (StartTab::Classic, &[words.length_prompt], words.choose_length),
        (StartTab::Daily, &[], words.today_is_next),
        (StartTab::Magpie, &[level_prompt], words.choose_length),
        (StartTab::Relay, &[words.players, words.length_prompt], words.choose_players),
        (StartTab::Code, &[words.code_prompt], words.type_code),
    ];
    let prompts = [words.players, words.length_prompt, level_prompt, words.code_prompt];
    let headings = [
        words.welcome,
        words.today_is_waiting,
        words.magpie_heading,
        words.relay_heading,
        words.code_heading,
    ];
    let rules: Vec<&str> = StartTab::ALL.iter().copied().map(words.tab_rule).collect();
    for size in [USUAL_WINDOW, SMALLEST_WINDOW] {
        player.resize(size);
        for (tab, own_prompts, status) in table {
            assert_eq!(player.open_tab(tab).status(), status);
            assert_shows_only(&player, &prompts, own_prompts);
            assert_shows_only(&player, &headings, &[headings[tab as usize]]);
            let has_rule = size == USUAL_WINDOW || tab != StartTab::Daily;
            assert_shows_only(
                &player,
                &rules,
                has_rule.then_some((words.tab_rule)(tab)).as_slice(),
            );
        }
    }
}

#[test]
fn an_empty_field_shows_its_own_hint() {
    let hints = ["3–20", "2–8", "XXXX-XXXX"];
    let mut player = Player::new();
    for (tab, own_hint) in [
        (StartTab::Classic, hints[0]),
        (StartTab::Magpie, hints[0]),
        (StartTab::Relay, hints[1]),
        (StartTab::Code, hints[2]),
    ] {
        player.open_tab_unless_selected(tab).press(Key::Backspace);
        for hint in hints {
            let is_hint =
                |shape: &Shape| matches!(shape, Shape::Text(text) if text.galley.text() == hint);
            assert_eq!(player.count_shapes(is_hint) > 0, hint == own_hint, "{tab:?}: {hint}");
        }
    }
}

#[test]
fn the_daily_tabs_name_and_its_main_button_follow_todays_game_and_not_yesterdays() {
    let tabs = ["Daily", "Daily · Done", "Daily · Given up"];
    let buttons = ["Start", "Continue", "See result"];
    for (yesterday, today, tab, button) in [
        (Perfect, Unplayed, tabs[0], buttons[0]),
        (GivenUp, InProgress, tabs[0], buttons[1]),
        (Unplayed, Crossed, tabs[1], buttons[2]),
        (InProgress, Perfect, tabs[1], buttons[2]),
        (Crossed, GivenUp, tabs[2], buttons[2]),
    ] {
        let mut player = Player::with_days(december(24), &[yesterday, today], &[]);
        assert_shows_only(player.open_tab(StartTab::Daily), &tabs, &[tab]);
        assert_shows_only(&player, &buttons, &[button]);
    }
}

#[test]
fn the_fall_dialog_and_the_prompt_have_the_lines_of_their_mode() {
    let mut player = Player::new();
    let words = player.words();
    let [unlucky, slip] = [words.unlucky_heading, words.slip_heading];
    let [retry_hides, turn_hides] = [words.retry_hides_marks, words.next_turn_hides_marks];
    let [retry, later] = [words.retry_prompt, words.later_keeps_game];
    let lines = [slip, retry_hides, turn_hides, retry, later, words.later_keeps_until_closing];
    let prompts = [words.lane_prompt, words.controls, words.follow_magpie, words.watch_magpie];

    assert_shows_only(player.start_classic(3), &prompts, &prompts[..2]);
    assert_shows_only(player.play("D"), &lines, &[retry_hides, retry]);
    player.assert_dialog_says(unlucky);
    assert_shows_only(&player, &prompts, &[]);
    assert_shows_only(player.play("RD"), &lines, &[slip, retry_hides, retry]);

    player.play("R").abandon_game().start_magpie_and_freeze(3);
    assert_shows_only(&player, &prompts, &[words.watch_magpie]);
    assert_shows_only(player.wait(), &prompts, &[words.lane_prompt, words.follow_magpie]);
    assert_shows_only(player.play("D"), &lines, &[slip, retry_hides, retry]);

    player.play("R").abandon_game().start_relay(2, 3);
    assert_shows_only(player.play("D"), &lines, &[turn_hides]);
    player.play("R").abandon_game().open_today();
    assert_shows_only(player.play("U"), &lines, &[retry_hides, later]);
}

#[test]
fn each_switch_and_choice_in_the_menu_shows_its_own_setting() {
    let switched_on = |player: &Player| -> Vec<String> {
        let mut nodes = player.nodes();
        nodes.retain(|node| node.accesskit_node().toggled() == Some(Toggled::True));
        nodes.iter().map(name).collect()
    };
    let letters = "Play with Shift+U, D, R, Q";
    let mut player = Player::new();
    assert_eq!(switched_on(player.open_settings()), ["System", "Sound", letters]);
    assert_eq!(switched_on(player.click("Sound").click("Dark")), ["Dark", letters]);
    assert_eq!(switched_on(player.click("Reduce motion")), ["Dark", "Reduce motion", letters]);
    assert_eq!(switched_on(player.click(letters).click("Light")), ["Light", "Reduce motion"]);
    assert_eq!(player.focused(), "Light", "a click takes the focus, so that it is spoken");
    player.click("Zoom in").resize(USUAL_WINDOW);
    let zoom_labels = player.nodes_with_role(Role::Label).into_iter().map(|label| name(&label));
    assert_eq!(zoom_labels.filter(|label| label == "Zoom: 110%").count(), 2, "and in the status");
}

#[test]
fn the_status_line_has_the_warning_colour_only_for_an_error() {
    let color = |player: &Player| {
        let status = player.status();
        player.shapes().into_iter().find_map(|(shape, _)| match shape {
            Shape::Text(text) if text.galley.text() == status => {
                Some(text.galley.job.sections[0].format.color)
            }
            _ => None,
        })
    };
    let mut player = Player::new();
    assert_eq!(color(&player), Some(player.palette().muted));
    assert_eq!(color(player.submit("x")), Some(player.palette().warning));
}

#[test]
fn the_months_message_is_shown_once_in_either_size() {
    let mut player = Player::with_days(december(23), &[Crossed], &[]);
    player.open_calendar();
    for size in [USUAL_WINDOW, SMALLEST_WINDOW] {
        let names = player.resize(size).names();
        assert_eq!(names.iter().filter(|name| *name == "1 of 25 days crossed").count(), 1);
    }
}

/// Pictures of small parts of the window, one under another.
#[derive(Default)]
struct Sheet(Vec<ColorImage>);

impl Sheet {
    const SIZE: egui::Vec2 = vec2(250.0, 170.0);

    /// Adds the part of the window around the text `wanted`, from this far to its left and above it.
    fn add(&mut self, player: &mut Player, wanted: &str, [left, above]: [f32; 2]) {
        player.send([Event::PointerGone]);
        let corner = (player.node(wanted).rect().left_top() - vec2(left, above)).round();
        let area = Rect::from_min_size(corner, Self::SIZE);
        let picture = player.picture_of(|_, bounds| area.intersects(bounds));
        self.0.push(picture.region(&area, None));
    }

    fn into_image(self) -> RgbaImage {
        let pixels: Vec<u8> = self.0.iter().flat_map(|part| part.as_raw().to_vec()).collect();
        let width = u32::try_from(self.0[0].width()).unwrap();
        let height = u32::try_from(self.0.len() * self.0[0].height()).unwrap();
        RgbaImage::from_raw(width, height, pixels).unwrap()
    }
}

/// The walker's mood and the star on a result, the mark of a fall, and the walker beside a month.
#[test]
fn emblems() {
    let mut sheet = Sheet::default();
    let mut player = Player::new();
    let beside = [66.0, 90.0];
    sheet.add(player.start_classic(3).play("D"), "Bad luck", beside);
    sheet.add(player.play("RD"), "A memory slip", beside);
    sheet.add(player.play("Q"), "Furthest: 0/3", beside);
    sheet.add(player.start_practice().play("UDD"), "Perfect memory", beside);
    sheet.add(player.new_game().start_classic(3).play("UDD"), "Lucky", beside);
    sheet.add(player.new_game().start_classic(3).play("DRDRUDD"), "Crossed · 1 slip", beside);
    sheet.add(player.new_game().start_magpie(4).play("UDDU"), "Perfect memory", beside);
    let relay =
        r#"{"version": 5, "game": {"bridge": "UUU", "moves": "U", "origin": {"relay": [2, 1]}}}"#;
    sheet.add(Player::with_save(relay, &[]).play("UU"), "Winner: Player 2", beside);

    let days = [vec![Crossed; 31], vec![Unplayed; 30], vec![Crossed]].concat();
    let mut player = Player::with_days(date(2026, 10, 1), &days, &[]);
    let above = [20.0, 130.0];
    sheet.add(player.open_calendar(), "1 of 25 days crossed", above);
    sheet.add(player.press(Key::PageUp), "0 of 30 days crossed", above);
    sheet.add(player.press(Key::PageUp), "You crossed every day of the month!", above);

    let options = SnapshotOptions::new().max_failed_pixels(8);
    egui_kittest::image_snapshot_options(&sheet.into_image(), "emblems", &options);
}

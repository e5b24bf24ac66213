//! What a player does in the game, in either language.

use egui::accesskit::Role;
use egui::{Event, Key, OutputCommand};

use super::Input::{Ctrl, Play, Press, Type};
use super::{Input, Player, name};
use crate::play::{Offer, StartTab};
use crate::window::state::showing::Showing;

/// The moves that cross the usual bridge of this length.
pub(crate) fn safe_path(length: usize) -> String {
    "UDD".chars().cycle().take(length).collect()
}

impl Player {
    /// Clicks a tab of the start screen.
    pub(crate) fn open_tab(&mut self, tab: StartTab) -> &mut Self {
        // The daily tab's name may go on to say that it is done.
        let tab_name = (self.words().tab_name)(tab);
        let tabs = self.nodes_with_role(Role::Tab);
        let button = tabs.iter().find(|button| name(button).starts_with(tab_name)).unwrap();
        self.click_at(button.rect().center())
    }

    pub(crate) fn open_tab_unless_selected(&mut self, tab: StartTab) -> &mut Self {
        let is_selected = self.selected_tab().starts_with((self.words().tab_name)(tab));
        if is_selected { self } else { self.open_tab(tab) }
    }

    /// Types into the focused field, and presses Enter.
    pub(crate) fn submit(&mut self, text: &str) -> &mut Self {
        self.in_one_frame(&[Type(text), Press(Key::Enter)])
    }

    pub(crate) fn start_classic(&mut self, length: usize) -> &mut Self {
        self.open_tab_unless_selected(StartTab::Classic).submit(&length.to_string())
    }

    /// Starts a game with the magpie, and waits until it has shown the path.
    pub(crate) fn start_magpie(&mut self, length: usize) -> &mut Self {
        self.start_magpie_and_freeze(length).sit_out_first_showing().wait()
    }

    /// Draws the fewest frames after which a game with the magpie takes steps.
    #[track_caller]
    pub(crate) fn sit_out_first_showing(&mut self) -> &mut Self {
        for _ in 0..200 {
            if self.state().showing() != Showing::Required {
                return self;
            }
            self.advance_one_slow_frame(0.1);
        }
        panic!("the magpie's showing does not end");
    }

    /// Starts a game with the magpie, and draws only the first frame of its showing.
    pub(crate) fn start_magpie_and_freeze(&mut self, length: usize) -> &mut Self {
        self.open_tab_unless_selected(StartTab::Magpie).type_text(&length.to_string());
        self.press_and_freeze(Key::Enter)
    }

    pub(crate) fn start_relay(&mut self, players: usize, length: usize) -> &mut Self {
        self.open_tab_unless_selected(StartTab::Relay).type_text(&players.to_string());
        self.tab_to(self.words().length_prompt).submit(&length.to_string())
    }

    pub(crate) fn start_code(&mut self, code: &str) -> &mut Self {
        self.open_tab_unless_selected(StartTab::Code).submit(code)
    }

    /// Makes moves: `U` for up, `D` for down, `R` to retry and `Q` to quit. Each has a frame of its
    /// own, but only the last one's animation is waited for.
    pub(crate) fn play(&mut self, moves: &str) -> &mut Self {
        for letter in moves.chars() {
            self.play_and_freeze(&letter.to_string());
        }
        self.wait()
    }

    /// As [`Self::play`], but waits for the animation of every move.
    pub(crate) fn play_slowly(&mut self, moves: &str) -> &mut Self {
        for letter in moves.chars() {
            self.play_in_one_frame(&letter.to_string());
        }
        self
    }

    pub(crate) fn play_in_one_frame(&mut self, moves: &str) -> &mut Self {
        self.in_one_frame(&[Play(moves)])
    }

    /// Starts a game on the selected tab, plays it to its end and leaves its result. This waits for
    /// no animation but the magpie's first showing, so it fills the records quickly.
    pub(crate) fn play_whole_game(&mut self, length: usize, moves: &str) -> &mut Self {
        let length = length.to_string();
        self.queue([Type(&length), Press(Key::Enter)].into_iter().flat_map(Input::events));
        self.advance_frames(3).sit_out_first_showing();
        self.in_one_frame(&[Play(moves), Ctrl(Key::N)])
    }

    /// Presses Ctrl+N.
    pub(crate) fn new_game(&mut self) -> &mut Self {
        self.press_ctrl(Key::N)
    }

    /// Asks for a new game, and agrees to lose the one in progress.
    pub(crate) fn abandon_game(&mut self) -> &mut Self {
        let agree = self.words().abandon;
        self.new_game().click(agree)
    }

    /// Plays the bridge of the open result again, as practice.
    pub(crate) fn start_practice(&mut self) -> &mut Self {
        self.click((self.words().offer)(Offer::Practise))
    }

    /// Presses Ctrl+C, and returns what goes to the clipboard.
    #[track_caller]
    pub(crate) fn copy_result(&mut self) -> String {
        self.queue([Event::Copy]).advance_frames(1);
        let commands = &self.harness.output().platform_output.commands;
        let [OutputCommand::CopyText(text)] = &commands[..] else { panic!("{commands:?}") };
        text.clone()
    }

    pub(crate) fn open_records(&mut self) -> &mut Self {
        self.click(self.words().records)
    }

    /// Opens the calendar by way of the records.
    pub(crate) fn open_calendar(&mut self) -> &mut Self {
        let calendar = self.words().calendar;
        self.open_records().click(calendar)
    }

    /// Presses F1.
    pub(crate) fn open_help(&mut self) -> &mut Self {
        self.press(Key::F1)
    }

    pub(crate) fn open_settings(&mut self) -> &mut Self {
        self.click(self.words().settings)
    }

    /// Opens the settings, clicks one of them, and closes them again.
    pub(crate) fn toggle_setting(&mut self, setting: &str) -> &mut Self {
        self.open_settings().click(setting).press(Key::Escape)
    }

    /// Clicks the header's button for the other language.
    pub(crate) fn switch_language(&mut self) -> &mut Self {
        self.click(self.state().language().other().words().language_name)
    }

    /// Opens the records, resets them, and stays on their page.
    pub(crate) fn reset_records(&mut self) -> &mut Self {
        let words = self.words();
        self.open_records().click(words.reset_records).click(words.reset)
    }

    /// Presses Tab until the control of this name has the focus.
    #[track_caller]
    pub(crate) fn tab_to(&mut self, name: &str) -> &mut Self {
        let reached = (0..10).any(|_| self.press(Key::Tab).focused() == name);
        assert!(reached, "Tab does not reach {name:?}");
        self
    }
}

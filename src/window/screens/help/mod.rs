//! The help: a few short pages under a row of tabs.
//!
//! Each page returns its text, so that a screen reader says just what is shown.

mod about;
mod how_to_play;
mod keys;
mod marks;
mod modes;

use egui::{Id, Ui};

use super::Screen;
use super::side_page::PageFrame;
use crate::window::input::FocusTarget;
use crate::window::state::action::{Action, ViewAction};
use crate::window::state::summary::sentences;
use crate::window::state::view::{HelpTab, SidePage};
use crate::window::theme::GAP;
use crate::window::widgets::{Button, tab_bar};

/// Returns the name of the open tab, and all the text under it.
pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>) -> String {
    let tab = screen.state.help_tab();
    let mut text = vec![tab.name(screen.words).to_owned()];
    let frame = PageFrame {
        page: SidePage::Help,
        title: screen.words.help,
        title_row: show_tab_bar,
        contents_id: Id::unique(("help", tab)),
    };
    let close = frame.show(ui, screen, |ui, screen| {
        // The card has the same size under every tab.
        ui.set_min_height(ui.available_height().floor());
        ui.add_space(screen.sizes.spacing);
        match tab {
            HelpTab::HowToPlay => text.extend(how_to_play::show(ui, screen)),
            HelpTab::Modes => text.extend(modes::show(ui, screen)),
            HelpTab::Marks => text.extend(marks::show(ui, screen)),
            HelpTab::Keys => {
                text.extend(keys::show(ui, screen));
                ui.add_space(GAP);
                text.extend(about::show(ui, screen));
            }
        }
    });
    screen.focus.offer(FocusTarget::Page, &close);
    sentences(text)
}

/// The tabs stand in the page's title row, where they do not scroll away.
fn show_tab_bar(ui: &mut Ui, screen: &mut Screen<'_>) {
    tab_bar(ui, |ui| {
        for &tab in HelpTab::ALL {
            let button = Button::tab(tab.name(screen.words), tab == screen.state.help_tab());
            screen.button(ui, button, Action::View(ViewAction::ShowHelpTab(tab)));
        }
    });
}

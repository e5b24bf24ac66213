//! The frame of the records, the calendar and the help: a card over the scenery, with contents that
//! may scroll.

use egui::{Align2, Aligned, Frame, Id, ScrollArea, Ui, UiBuilder};

use super::{Screen, help};
use crate::window::input::FocusTarget;
use crate::window::state::action::{Action, ViewAction};
use crate::window::state::view::SidePage;
use crate::window::theme::GAP;
use crate::window::widgets::{Button, card, region, row, scroll_by_keys};

pub(super) fn show(
    ui: &mut Ui,
    screen: &mut Screen<'_>,
    page: SidePage,
    title: &str,
    contents: impl FnOnce(&mut Ui, &mut Screen<'_>),
) {
    let view = screen.shown.view;
    // This id is unknown if other contents were drawn last time, such as another tab of the help.
    let contents_id = Id::unique(("page contents", page, screen.state.help_tab()));
    let just_opened = ui.read_response(contents_id).is_none();
    card(ui).show(&mut region(ui, title, screen.regions.page), |ui| {
        // However little the page holds, it covers the whole bridge and never half of it.
        ui.expand_to_include_y(screen.regions.girder.bottom() + GAP);
        if view.has_dialog() {
            ui.disable();
        }
        row(ui, screen.sizes.control_height, |ui| show_title_row(ui, screen, page, title));
        ui.add_space(screen.sizes.spacing);

        let mut area = ScrollArea::vertical().auto_shrink([false, true]).animated(false);
        if just_opened {
            area = area.vertical_scroll_offset(0.0);
        }
        area.show(ui, |ui| {
            if view.popup.is_none() {
                scroll_by_keys(ui);
            }
            // The margin leaves room for a focus ring.
            Frame::new().inner_margin(4).show(ui, |ui| {
                ui.scope_builder(UiBuilder::new().scope_id(contents_id), |ui| contents(ui, screen));
            });
        });
    });
}

fn show_title_row(ui: &mut Ui, screen: &mut Screen<'_>, page: SidePage, title: &str) {
    ui.label(screen.sizes.heading_font.text(title));
    if page == SidePage::Help {
        help::show_tab_bar(ui, screen);
    }
    Aligned::new(Align2::RIGHT_CENTER).show(ui, |ui| {
        if page == SidePage::Records {
            let calendar = Action::View(ViewAction::TogglePage(SidePage::Calendar));
            screen.button(ui, Button::secondary(screen.words.calendar), calendar);
        }
        let close = Action::View(ViewAction::TogglePage(page));
        let button = screen.button(ui, Button::primary(screen.words.close), close);
        // The calendar starts with the focus on a day.
        if page != SidePage::Calendar {
            screen.focus.offer(FocusTarget::Page, &button);
        }
    });
}

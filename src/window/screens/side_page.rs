//! The frame of a page that opens in place of the game: a card over the scenery, with a title row
//! and contents that may scroll.

use egui::{Frame, Id, Response, ScrollArea, Ui, UiBuilder};

use super::Screen;
use crate::window::state::action::{Action, ViewAction};
use crate::window::state::view::SidePage;
use crate::window::theme::GAP;
use crate::window::widgets::{Button, card, region, row, scroll_by_keys};

const CLOSE_BUTTON_WIDTH: f32 = 104.0;

pub(super) struct PageFrame {
    pub(super) page: SidePage,
    pub(super) title: &'static str,
    /// Adds whatever stands between the title and the Close button, in the room that those leave.
    pub(super) title_row: fn(&mut Ui, &mut Screen<'_>),
    /// Contents with a new id start at their top.
    pub(super) contents_id: Id,
}

impl PageFrame {
    /// Returns the Close button, to which the page may give the focus.
    pub(super) fn show(
        self,
        ui: &mut Ui,
        screen: &mut Screen<'_>,
        contents: impl FnOnce(&mut Ui, &mut Screen<'_>),
    ) -> Response {
        let frame = card(ui).show(&mut region(ui, self.title, screen.regions.page), |ui| {
            // However little the page holds, it covers the whole bridge and never half of it.
            ui.expand_to_include_y(screen.regions.girder.bottom() + GAP);
            if screen.shown.view.has_dialog() {
                ui.disable();
            }
            let close = row(ui, screen.sizes.control_height, |ui| self.show_title_row(ui, screen));
            ui.add_space(screen.sizes.spacing);
            self.show_contents(ui, screen, contents);
            close
        });
        frame.inner
    }

    fn show_title_row(&self, ui: &mut Ui, screen: &mut Screen<'_>) -> Response {
        ui.label(screen.sizes.heading_font.text(self.title));
        let width = ui.available_width() - CLOSE_BUTTON_WIDTH - GAP;
        ui.vertical(|ui| {
            ui.set_width(width);
            (self.title_row)(ui, screen);
        });
        let close = Button::primary(screen.words.close).min_width(CLOSE_BUTTON_WIDTH);
        screen.button(ui, close, Action::View(ViewAction::TogglePage(self.page)))
    }

    fn show_contents(
        &self,
        ui: &mut Ui,
        screen: &mut Screen<'_>,
        contents: impl FnOnce(&mut Ui, &mut Screen<'_>),
    ) {
        let mut area = ScrollArea::vertical().auto_shrink([false, true]).animated(false);
        let are_new = ui.read_response(self.contents_id).is_none();
        if are_new {
            area = area.vertical_scroll_offset(0.0);
        }
        area.show(ui, |ui| {
            if screen.shown.view.popup.is_none() {
                scroll_by_keys(ui);
            }
            // The margin leaves room for a focus ring.
            Frame::new().inner_margin(4).show(ui, |ui| {
                let scope = UiBuilder::new().scope_id(self.contents_id);
                ui.scope_builder(scope, |ui| contents(ui, screen));
            });
        });
    }
}

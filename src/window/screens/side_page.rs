//! The frame of the records and the help: a card over the scenery, with contents that may scroll.

use egui::{Align2, Aligned, Frame, Id, ScrollArea, Ui};

use super::Screen;
use crate::window::input::FocusTarget;
use crate::window::state::action::{Action, ViewAction};
use crate::window::theme::GAP;
use crate::window::widgets::{Button, card, is_pressed, region, row, scroll_by_keys};

pub(super) fn show(
    ui: &mut Ui,
    screen: &mut Screen<'_>,
    title: &str,
    contents: impl FnOnce(&mut Ui, &mut Screen<'_>),
) {
    let (view, just_opened) = (screen.shown.view, ui.read_response(Id::unique(title)).is_none());
    card(ui).show(&mut region(ui, title, screen.regions.page), |ui| {
        // However little the page holds, it covers the whole bridge and never half of it.
        ui.expand_to_include_y(screen.regions.girder.bottom() + GAP);
        if view.has_dialog() {
            ui.disable();
        }
        row(ui, screen.sizes.control, |ui| {
            ui.label(screen.sizes.heading.text(title));
            Aligned::new(Align2::RIGHT_CENTER).show(ui, |ui| {
                let close = ui.add(Button::primary(screen.words.close));
                screen.focus.offer(FocusTarget::Page, &close);
                if is_pressed(&close) {
                    screen.send(Action::View(ViewAction::CloseMenu));
                    screen.send(Action::View(ViewAction::Close));
                }
            });
        });
        ui.add_space(screen.sizes.spacing);
        let area = ScrollArea::vertical().auto_shrink([false, true]).animated(false);
        let area = if just_opened { area.vertical_scroll_offset(0.0) } else { area };
        area.show(ui, |ui| {
            if view.popup.is_none() {
                scroll_by_keys(ui);
            }
            // The margin leaves room for a focus ring.
            Frame::new().inner_margin(4).show(ui, |ui| contents(ui, screen));
        });
    });
}

//! The row that holds a set of tabs.

use egui::accesskit::Role;
use egui::os::OperatingSystem;
use egui::{Ui, UiBuilder};

use super::centered;
use crate::window::theme::{GAP, Palette};

/// Centres the tabs that `add_tabs` adds, above a line as wide as `ui`.
pub(crate) fn tab_bar(ui: &mut Ui, add_tabs: impl FnOnce(&mut Ui)) {
    // Told of a tab list's new selection, Orca would turn to that tab and miss all that its page
    // says.
    let role = if ui.os() == OperatingSystem::Nix { Role::Group } else { Role::TabList };
    let bar = ui.scope_builder(UiBuilder::new().accessibility_role(role), |ui| {
        centered(ui, |ui| {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                ui.spacing_mut().button_padding.x = 1.3 * GAP;
                add_tabs(ui);
            });
        });
    });
    let line = (1.0, Palette::of(ui.theme()).card_edge);
    ui.painter().hline(ui.max_rect().x_range(), bar.response.rect.bottom(), line);
}

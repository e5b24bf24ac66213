//! The status label, which is also the game's voice for a screen reader.

use egui::accesskit::Live;
use egui::{Align, Label, Layout, Ui, UiBuilder, vec2};

use crate::window::layout::{MARGIN, region};
use crate::window::scene::Scene;
use crate::window::status::explain;
use crate::window::theme::font::Font;

pub(super) fn show(ui: &mut Ui, scene: &Scene<'_>) {
    let (palette, bar) = (scene.palette, scene.regions.status);
    ui.painter().rect_filled(bar, 0.0, palette.well);

    let mut room = bar.shrink2(vec2(MARGIN, 0.0));
    if let Some(fault) = scene.state.unsaved() {
        let marker = region(ui, room, Layout::right_to_left(Align::Center))
            .label(Font::Strong.text(scene.words.not_saved, palette.warning))
            .on_hover_text(Font::Body.text(explain(scene.words, fault), palette.text));
        room.max.x = marker.rect.left() - MARGIN;
    }

    let (status, count) = scene.state.status();
    let color = if status.is_error() { palette.warning } else { palette.muted };
    let text = Font::Body.text(status.sentence(scene.words, scene.state.profile().round()), color);

    // A live label is spoken when its text changes or when it is new. Each status gets a new one,
    // so that the same error twice is spoken twice.
    let builder = UiBuilder::new()
        .scope_id(egui::Id::unique(("status", count)))
        .max_rect(room)
        .layout(Layout::left_to_right(Align::Center));
    let label = ui.new_child(builder).add(Label::new(text).wrap());
    ui.ctx().accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
}

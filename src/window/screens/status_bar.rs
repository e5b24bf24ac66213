//! The status label, which is also the game's voice for a screen reader.

use egui::accesskit::Live;
use egui::{Align, Label, Layout, Ui, UiBuilder, vec2};

use crate::window::state::status::explain;
use crate::window::theme::font::Font;
use crate::window::theme::regions::{MARGIN, region};
use crate::window::widgets::ScreenContext;

pub(super) fn show(ui: &mut Ui, screen: &ScreenContext<'_>) {
    let (palette, bar) = (screen.palette, screen.regions.status);
    ui.painter().rect_filled(bar, 0.0, palette.well);

    let mut room = bar.shrink2(vec2(MARGIN, 0.0));
    if let Some(fault) = screen.state.unsaved() {
        let marker = region(ui, room, Layout::right_to_left(Align::Center))
            .label(Font::Strong.text(screen.words.not_saved, palette.warning))
            .on_hover_text(Font::Body.text(explain(screen.words, fault), palette.text));
        room.max.x = marker.rect.left() - MARGIN;
    }

    let (status, count) = screen.state.status();
    let color = if status.is_error() { palette.warning } else { palette.muted };
    let text =
        Font::Body.text(status.sentence(screen.words, screen.state.profile().round()), color);

    // A live label is spoken when its text changes or when it is new. Each status gets a new one,
    // so that the same error twice is spoken twice.
    let builder = UiBuilder::new()
        .scope_id(egui::Id::unique(("status", count)))
        .max_rect(room)
        .layout(Layout::left_to_right(Align::Center));
    let label = ui.new_child(builder).add(Label::new(text).wrap());
    ui.ctx().accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
}

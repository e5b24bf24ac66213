//! A relay's banner: the order of the players, and the rule.

use egui::accesskit::Role;
use egui::{Align2, Sense, Stroke, Ui, WidgetInfo, vec2};

use crate::rules::Relay;
use crate::window::state::summary;
use crate::window::theme::font::Font;
use crate::window::widgets::ScreenContext;
use crate::window::widgets::card;

const CHIP_RADIUS: f32 = 13.0;
/// From the middle of one player's chip to the next.
const PITCH: f32 = 50.0;

pub(super) fn show(ui: &mut Ui, screen: &ScreenContext<'_>, relay: &Relay, turn: u8) {
    card(screen.palette).inner_margin(10.0).show(ui, |ui| {
        ui.vertical_centered(|ui| {
            show_order(ui, screen, relay, turn);
            ui.label(Font::Body.text(screen.words.relay_rule, screen.palette.muted));
        });
    });
}

fn show_order(ui: &mut Ui, screen: &ScreenContext<'_>, relay: &Relay, turn: u8) {
    let (palette, order) = (screen.palette, relay.order());
    let size = vec2(PITCH * order.len() as f32, 2.0 * CHIP_RADIUS + 4.0);
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Label, true, summary::order(screen.words, relay))
    });

    let painter = ui.painter();
    for (place, &player) in order.iter().enumerate() {
        let center = rect.left_center() + vec2((place as f32 + 0.5) * PITCH, 0.0);
        let (fill, edge, ink) = if player == turn {
            (palette.accent, palette.accent, palette.on_accent)
        } else {
            (palette.card, palette.outline, palette.text)
        };
        painter.circle(center, CHIP_RADIUS, fill, Stroke::new(1.0, edge));
        painter.text(center, Align2::CENTER_CENTER, player, Font::Strong.id(), ink);
        if place > 0 {
            let between = center - vec2(PITCH / 2.0, 0.0);
            painter.text(between, Align2::CENTER_CENTER, "→", Font::Small.id(), palette.muted);
        }
    }
}

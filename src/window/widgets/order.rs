//! A relay's order of play, as a row of numbers in the players' coats.

use egui::{Align2, Response, Stroke, Ui, Widget, vec2};

use super::picture;
use crate::window::theme::{Outfit, Palette, font};

pub(crate) struct TurnOrder<'a> {
    pub(crate) players: &'a [u8],
    /// The player who is ringed.
    pub(crate) marked: Option<u8>,
    pub(crate) radius: f32,
    /// What a screen reader says.
    pub(crate) name: &'a str,
}

impl Widget for TurnOrder<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let (radius, pitch) = (self.radius, 2.0 * self.radius + 8.0);
        let response =
            picture(ui, vec2(pitch * self.players.len() as f32, 2.0 * radius), self.name);
        let (painter, ring) =
            (ui.painter(), Stroke::new(0.2 * radius, Palette::of(ui.theme()).highlight));
        for (place, &player) in self.players.iter().enumerate() {
            let center = response.rect.left_center() + vec2((place as f32 + 0.5) * pitch, 0.0);
            painter.circle(center, radius, Outfit::coat(Some(player)), (1.0, Outfit::INK));
            painter.text(
                center,
                Align2::CENTER_CENTER,
                player,
                font::bold(1.5 * radius),
                Outfit::INK,
            );
            if self.marked == Some(player) {
                painter.circle_stroke(center, 1.14 * radius, ring);
            }
        }
        response
    }
}

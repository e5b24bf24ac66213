//! A relay's order of play, as a row of numbered discs in the colours of the players' coats.

use egui::{Align2, Pos2, Response, Stroke, Ui, Widget, vec2};

use super::picture;
use crate::window::theme::{Outfit, Palette, font};

/// The space between two discs.
const GAP: f32 = 8.0;

pub(crate) struct TurnOrder<'a> {
    /// The players' numbers, in the order of their turns.
    pub(crate) players: &'a [u8],
    /// The player whose disc has a ring around it.
    pub(crate) marked: Option<u8>,
    /// The radius of each disc.
    pub(crate) radius: f32,
    /// The text that a screen reader says for the whole row.
    pub(crate) name: &'a str,
}

impl TurnOrder<'_> {
    fn paint_disc(&self, ui: &Ui, center: Pos2, player: u8) {
        let painter = ui.painter();
        let outline = Stroke::new(1.0, Outfit::INK);
        painter.circle(center, self.radius, Outfit::coat(Some(player)), outline);

        let number_font = font::bold(1.5 * self.radius);
        painter.text(center, Align2::CENTER_CENTER, player, number_font, Outfit::INK);

        if self.marked == Some(player) {
            let ring_radius = 1.14 * self.radius;
            let ring_stroke = Stroke::new(0.2 * self.radius, Palette::of(ui.theme()).highlight);
            painter.circle_stroke(center, ring_radius, ring_stroke);
        }
    }
}

impl Widget for TurnOrder<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let diameter = 2.0 * self.radius;
        let slot_width = diameter + GAP;
        let row_size = vec2(slot_width * self.players.len() as f32, diameter);
        let response = picture(ui, row_size, self.name);

        for (index, &player) in self.players.iter().enumerate() {
            let offset = (index as f32 + 0.5) * slot_width;
            let center = response.rect.left_center() + vec2(offset, 0.0);
            self.paint_disc(ui, center, player);
        }
        response
    }
}

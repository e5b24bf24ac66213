//! A relay's order of play, as a row of numbers in the players' coats.

use egui::{Align2, Response, Stroke, Ui, Widget, vec2};

use super::picture;
use crate::window::theme::font::Font;
use crate::window::theme::{Outfit, Palette};

const RADIUS: f32 = 9.5;
const MARKED_RADIUS: f32 = 11.0;
/// From the middle of one number to the next.
const PITCH: f32 = 28.0;

pub(crate) struct TurnOrder<'a> {
    pub(crate) players: &'a [u8],
    /// The player who is drawn larger, and ringed.
    pub(crate) marked: Option<u8>,
    /// What a screen reader says.
    pub(crate) name: &'a str,
}

impl Widget for TurnOrder<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let size = vec2(PITCH * self.players.len() as f32, 2.0 * MARKED_RADIUS);
        let response = picture(ui, size, self.name);
        let (painter, ring) = (ui.painter(), Stroke::new(2.5, Palette::of(ui.theme()).highlight));
        for (place, &player) in self.players.iter().enumerate() {
            let center = response.rect.left_center() + vec2((place as f32 + 0.5) * PITCH, 0.0);
            let marked = self.marked == Some(player);
            let (radius, font) =
                if marked { (MARKED_RADIUS, Font::Strong) } else { (RADIUS, Font::Small) };
            painter.circle(center, radius, Outfit::coat(Some(player)), (1.0, Outfit::INK));
            painter.text(center, Align2::CENTER_CENTER, player, font.id(), Outfit::INK);
            if marked {
                painter.circle_stroke(center, radius + 2.0, ring);
            }
        }
        response
    }
}

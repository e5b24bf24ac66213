//! A relay's order of play, as a row of numbers in the players' coats.

use egui::{Align2, Stroke, Ui, vec2};

use super::{ScreenContext, picture};
use crate::rules::Relay;
use crate::window::state::summary;
use crate::window::theme::Outfit;
use crate::window::theme::font::Font;

const RADIUS: f32 = 9.5;
const MARKED_RADIUS: f32 = 11.0;
/// From the middle of one number to the next.
const PITCH: f32 = 28.0;

pub(crate) struct TurnOrder<'a> {
    pub(crate) relay: &'a Relay,
    /// The player who is drawn larger, and ringed.
    pub(crate) marked: Option<u8>,
}

impl TurnOrder<'_> {
    pub(crate) fn width(&self) -> f32 {
        PITCH * self.relay.order().len() as f32
    }

    pub(crate) fn show(&self, ui: &mut Ui, screen: &ScreenContext<'_>) {
        let size = vec2(self.width(), 2.0 * MARKED_RADIUS);
        let rect = picture(ui, size, &summary::order(screen.words, self.relay)).rect;
        let painter = ui.painter();
        for (place, &player) in self.relay.order().iter().enumerate() {
            let center = rect.left_center() + vec2((place as f32 + 0.5) * PITCH, 0.0);
            let marked = self.marked == Some(player);
            let (radius, font) =
                if marked { (MARKED_RADIUS, Font::Strong) } else { (RADIUS, Font::Small) };
            painter.circle(
                center,
                radius,
                Outfit::coat(Some(player)),
                Stroke::new(1.0, Outfit::INK),
            );
            painter.text(center, Align2::CENTER_CENTER, player, font.id(), Outfit::INK);
            if marked {
                painter.circle_stroke(
                    center,
                    radius + 2.0,
                    Stroke::new(2.5, screen.palette.highlight),
                );
            }
        }
    }
}

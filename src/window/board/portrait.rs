//! The walker as a widget, to stand beside text on a card.

use egui::{Response, Sense, Ui, Widget, vec2};

use super::walker::{self, Mood, Pose};
use crate::window::theme::Palette;

/// The walker's share of the widget's height. The rest is for a crown above and the shadow below.
const FIGURE_SHARE: f32 = 0.77;
/// The widget's width as a share of its height, with room for raised arms.
const WIDTH_SHARE: f32 = 0.66;

/// A screen reader skips this widget, so put it beside text that says the same.
pub(crate) struct Portrait {
    pub(crate) height: f32,
    pub(crate) look: Look,
    /// In a relay, the player's number.
    pub(crate) player: Option<u8>,
}

#[derive(Clone, Copy)]
pub(crate) enum Look {
    Calm,
    Dazed,
    Cheering,
    Crowned,
}

impl Widget for Portrait {
    fn ui(self, ui: &mut Ui) -> Response {
        let size = self.height * vec2(WIDTH_SHARE, 1.0);
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        let feet = rect.lerp_inside(vec2(0.5, 0.94));
        let calm = Pose::standing(feet, FIGURE_SHARE * self.height, self.player);
        let cheering = Pose { mood: Mood::Cheering, arms: 1.0, ..calm };
        let pose = match self.look {
            Look::Calm => calm,
            Look::Dazed => Pose { mood: Mood::Dazed, ..calm },
            Look::Cheering => cheering,
            Look::Crowned => Pose { crowned: true, ..cheering },
        };
        walker::paint(ui.painter(), pose, Palette::of(ui.theme()).scenery);
        response
    }
}

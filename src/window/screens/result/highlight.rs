//! The one thing on a result that is to catch the eye: how the game ended, and under that a
//! streak or a new level.

use egui::{Align, Align2, Aligned, Frame, Layout, Margin, Ui, vec2};

use crate::play::{Judgement, PlayStyle};
use crate::window::board::{Look, Portrait};
use crate::window::screens::Screen;
use crate::window::state::result::{self, Highlight};
use crate::window::state::{attempts, summary};
use crate::window::theme::font::Font;
use crate::window::theme::{CONTROL_RADIUS, GAP};
use crate::window::widgets::{AttemptShapes, Mark};

const WIDTH: f32 = 228.0;
/// The room for the shapes of the attempts, alone and beside "New record".
const SHAPES_WIDTH: f32 = 156.0;
const SHAPES_WIDTH_BESIDE_RECORD: f32 = 85.0;
const STAR_SIZE: f32 = 34.0;
const PORTRAIT_HEIGHT: f32 = 54.0;

/// A tinted box, which is gold for a star.
pub(super) fn show(ui: &mut Ui, screen: &Screen<'_>, judgement: &Judgement, height: f32) {
    let palette = screen.palette;
    let (fill, edge) = if judgement.has_star {
        (palette.reward, palette.gold)
    } else {
        (palette.inset, palette.inset)
    };
    let frame = Frame::new()
        .fill(fill)
        .stroke((1.5, edge))
        .corner_radius(CONTROL_RADIUS)
        .inner_margin(Margin::symmetric(10, 0));
    let inner_size = vec2(WIDTH, height) - frame.total_margin().sum();
    frame.show(ui, |ui| {
        ui.allocate_ui_with_layout(inner_size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(inner_size);
            ui.spacing_mut().item_spacing.x = GAP;
            show_picture(ui, screen, judgement);
            ui.vertical(|ui| show_text(ui, screen, judgement, inner_size.y));
        });
    });
}

/// The star, or else the walker, whose mood tells how the game ended.
fn show_picture(ui: &mut Ui, screen: &Screen<'_>, judgement: &Judgement) {
    if judgement.has_star {
        ui.add(Mark::Star.sized(STAR_SIZE));
        return;
    }
    let (look, player) = match Highlight::of(screen.state, judgement) {
        Highlight::Praise(_) | Highlight::PerfectRun(_) | Highlight::Crossed(_) => {
            (Look::Cheering, None)
        }
        Highlight::Winner(player) => (Look::Crowned, Some(player)),
        Highlight::Quit { .. } => (Look::Dazed, None),
    };
    ui.add(Portrait { height: PORTRAIT_HEIGHT, look, player });
}

/// The headline and the lines under it, in the middle of this height.
fn show_text(ui: &mut Ui, screen: &Screen<'_>, judgement: &Judgement, height: f32) {
    ui.set_height(height);
    ui.spacing_mut().item_spacing.y = 1.0;
    Aligned::new(Align2::LEFT_CENTER).show(ui, |ui| {
        ui.vertical(|ui| {
            let headline = Highlight::of(screen.state, judgement).headline(screen.words);
            ui.label(Font::Title.text(headline));
            if let Some(line) = result::second_line(screen.state, judgement) {
                ui.label(Font::Strong.text(line).color(screen.palette.accent));
            }
            match &judgement.style {
                PlayStyle::Solo | PlayStyle::Daily | PlayStyle::Magpie => {
                    ui.horizontal(|ui| show_attempts(ui, screen, judgement));
                }
                PlayStyle::Relay(turns) => {
                    ui.label(Font::Small.text(summary::order(screen.words, turns)).weak());
                }
            }
        });
    });
}

/// A shape for each attempt, and "New record" if the game set one.
fn show_attempts(ui: &mut Ui, screen: &Screen<'_>, judgement: &Judgement) {
    let words = screen.words;
    let width = if judgement.is_new_record { SHAPES_WIDTH_BESIDE_RECORD } else { SHAPES_WIDTH };
    let outcomes = attempts::abridged(judgement.score.outcomes(), AttemptShapes::most_in(width));
    ui.spacing_mut().item_spacing.x = GAP / 2.0;
    // One shape alone would look like a stray bullet.
    if outcomes.len() > 1 {
        ui.add(AttemptShapes {
            outcomes: &outcomes,
            max_width: width,
            name: words.attempt_outcome,
        });
    }
    if judgement.is_new_record {
        ui.label(Font::Small.text(words.new_record).weak());
    }
}

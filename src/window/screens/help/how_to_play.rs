//! The help's first page: a short game in three pictures, and then the aim.

use egui::{Label, Stroke, StrokeKind, Ui, vec2};

use crate::play::{Mode, Round};
use crate::rules::{Bridge, Game};
use crate::text::Lesson;
use crate::window::board::{Board, Moment};
use crate::window::screens::{Screen, figures};
use crate::window::stage::walk_of;
use crate::window::theme::font::Font;
use crate::window::theme::regions::Regions;
use crate::window::theme::{CONTROL_RADIUS, GAP};
use crate::window::widgets::{Mark, picture};

/// The safe lanes of the bridge in the pictures.
const PATH: &str = "UDU";

pub(super) fn show(ui: &mut Ui, screen: &Screen<'_>) -> Vec<String> {
    let words = screen.words;
    let mut text = Vec::new();
    ui.spacing_mut().item_spacing = vec2(GAP + screen.sizes.spacing, screen.sizes.spacing + 2.0);
    ui.columns(Lesson::ALL.len(), |columns| {
        for (ui, &lesson) in columns.iter_mut().zip(Lesson::ALL) {
            let (description, sentence) = (words.lesson)(lesson);
            ui.vertical(|ui| {
                show_picture(ui, screen, lesson, description);
                ui.add(Label::new(Font::Body.text(sentence)).wrap());
            });
            text.extend([description, sentence].map(str::to_owned));
        }
    });

    ui.add_space(screen.sizes.line_spacing);
    figures::inset_box(ui, screen, |ui| {
        ui.spacing_mut().item_spacing.y = screen.sizes.line_spacing;
        ui.label(Font::Strong.text(words.what_a_slip_is));
        ui.label(Font::Body.text(words.aim));
    });
    text.extend([words.what_a_slip_is, words.aim].map(str::to_owned));
    text
}

/// Each picture is an instant of a real game, which is judged and painted as any other.
fn show_picture(ui: &mut Ui, screen: &Screen<'_>, lesson: Lesson, description: &str) {
    let moves = match lesson {
        Lesson::Guess => "U",
        Lesson::Fall => "UU",
        Lesson::Cross => "UURUDU",
    };
    let Some(round) = round_after(moves) else { return };
    let judgement = round.judge();

    let size = vec2(ui.available_width(), screen.sizes.picture_height);
    let rect = picture(ui, size, description).rect;
    let painter = ui.painter_at(rect);
    let regions = Regions::of_picture(rect);
    let walk = walk_of(&judgement);
    Board::new(&walk, Moment::AT_REST, regions, screen.palette).paint_picture(&painter);
    if judgement.has_star {
        // A disc keeps the star clear of the balloons.
        let radius = 0.44 * regions.sky.height();
        painter.circle(
            regions.sky.center(),
            radius,
            screen.palette.card,
            (2.0, screen.palette.gold),
        );
        Mark::Star.paint(&painter, regions.sky.center(), 1.25 * radius, screen.palette);
    }

    // egui clips only to square corners, so a line in the card's colour rounds them off.
    let mask = Stroke::new(CONTROL_RADIUS, screen.palette.card);
    painter.rect_stroke(rect, CONTROL_RADIUS, mask, StrokeKind::Outside);
}

fn round_after(moves: &str) -> Option<Round> {
    let bridge: Bridge = PATH.parse().ok()?;
    Some(Round::new(Game::replay(bridge, moves)?, Mode::Classic))
}

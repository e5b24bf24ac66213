//! The result panel. The classic lines run down the left, and everything else keeps to the right.

use egui::{Align, Layout, Rect, Stroke, Ui, vec2};

use super::score;
use crate::profile::Round;
use crate::rules::{Phase, Score};
use crate::window::input::focus::Landmark;
use crate::window::state::action::Action;
use crate::window::state::summary::{self, SEPARATOR};
use crate::window::theme::CONTROL_HEIGHT;
use crate::window::theme::font::Font;
use crate::window::theme::regions::region;
use crate::window::widgets::ScreenContext;
use crate::window::widgets::{Button, button_row, card, landmark};

/// The heights of the four rows of text.
const ROWS: [f32; 4] = [20.0, 34.0, 26.0, 26.0];

pub(super) fn show(ui: &mut Ui, screen: &mut ScreenContext<'_>, round: &Round) {
    let (words, palette, game) = (screen.words, screen.palette, &round.game);
    let crossed = game.phase() == Phase::Crossed;

    let rect = screen.regions.panel.with_max_y(screen.regions.panel.bottom() - 8.0);
    let (panel, mut ui) = landmark(ui, Landmark::Result, rect, words.result);
    let mut surface = card(palette);
    if panel.has_focus() {
        surface.stroke = Stroke::new(surface.stroke.width, palette.highlight);
    }
    let inside = rect - surface.total_margin();
    ui.painter().add(surface.paint(inside));

    let mut top = inside.top();
    let [title, outcome, attempts, falls] = ROWS.map(|height| {
        top += height;
        Rect::from_x_y_ranges(inside.x_range(), top - height..=top)
    });
    let ui = &mut ui;
    let color = if crossed { palette.accent } else { palette.text };
    left(ui, title).label(Font::Small.text(words.result, palette.muted));
    left(ui, outcome).label(Font::Heading.text(words.outcome(game.phase()), color));
    left(ui, attempts).label(Font::Large.text((words.attempts)(game.attempts()), palette.text));

    if let Some(winner) = summary::winner(words, round) {
        let color = if crossed { palette.highlight } else { palette.muted };
        left(ui, falls).label(Font::Title.text(winner, color));
    } else {
        let score = Score::of(game);
        score::counts(&mut left(ui, falls), screen, &score);
        score::attempts(&mut right(ui, falls), screen, &score);
        if score.is_perfect() {
            score::badge(&mut right(ui, outcome.shrink2(vec2(0.0, 3.0))), screen);
        }
    }
    let tags = summary::tags(words, round).join(SEPARATOR);
    if !tags.is_empty() {
        right(ui, title).label(Font::Small.text(tags, palette.muted));
    }
    right(ui, attempts).label(Font::Body.text(words.code_line(game.bridge()), palette.text));

    let can_grow = crossed && game.bridge().length().longer().is_some();
    let buttons = [
        Some(Button::primary(words.new_game, Action::NewGame)),
        can_grow.then(|| Button::secondary(words.longer, Action::Longer)),
        Some(Button::secondary(words.copy_result, Action::CopyResult)),
    ];
    let footer = inside.with_min_y(inside.bottom() - CONTROL_HEIGHT);
    button_row(&mut left(ui, footer), screen, buttons.into_iter().flatten());
}

fn left(ui: &mut Ui, row: Rect) -> Ui {
    region(ui, row, Layout::left_to_right(Align::Center))
}

fn right(ui: &mut Ui, row: Rect) -> Ui {
    region(ui, row, Layout::right_to_left(Align::Center))
}

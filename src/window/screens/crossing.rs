//! The words around the bridge while a game is on: where it stands above, and the prompt below.

use egui::{Align, Align2, Layout, Margin, Rect, Ui, vec2};

use crate::profile::Round;
use crate::rules::{Phase, Score};
use crate::window::board::Moment;
use crate::window::state::summary::{self, SEPARATOR};
use crate::window::theme::font::Font;
use crate::window::widgets::{
    AttemptShapes, ScreenContext, TurnOrder, plate, region, row, text_size,
};

const MOST_SHAPES: usize = 12;
/// Where a relay's order or a daily bridge's tags need room too.
const FEWER_SHAPES: usize = 7;
const STANDING_GAP: f32 = 14.0;

pub(super) fn show(ui: &mut Ui, screen: &ScreenContext<'_>, round: &Round, moment: Moment) {
    show_standing(ui, screen, round, moment);
    if !screen.state.view().has_dialog() {
        show_prompt(ui, screen, round);
    }
}

/// The attempt, the shapes so far, a relay's order and the progress.
fn show_standing(ui: &mut Ui, screen: &ScreenContext<'_>, round: &Round, moment: Moment) {
    let (words, palette, game) = (screen.words, screen.palette, &round.game);
    let (score, fallen) = (Score::of(game), game.phase() == Phase::Fallen);
    // A fall shows here only once the walker has landed.
    let has_fallen = fallen && moment.has_landed();
    let endings = &score.endings()[..game.attempts() - 1 + usize::from(has_fallen)];

    let tags = Some(summary::tags(words, round).join(SEPARATOR)).filter(|tags| !tags.is_empty());
    let attempt = (words.attempt)(game.attempts());
    let order = round.relay().map(|relay| TurnOrder {
        relay,
        marked: Some(relay.player(game.attempts() + usize::from(has_fallen))),
    });
    let most = if tags.is_some() || order.is_some() { FEWER_SHAPES } else { MOST_SHAPES };
    let shapes = (!endings.is_empty()).then(|| AttemptShapes::new(endings, most));
    let length = game.bridge().length();

    let widths = [
        tags.as_ref().map(|tags| text_size(ui, tags, Font::Small).x),
        Some(text_size(ui, &attempt, Font::Title).x),
        shapes.as_ref().map(AttemptShapes::width),
        order.as_ref().map(TurnOrder::width),
        // The widest that the progress gets, so that nothing shifts at each step.
        Some(text_size(ui, &format!("00 / {length}"), Font::Large).x),
    ];
    let inside = vec2(
        widths.iter().flatten().map(|width| width + STANDING_GAP).sum::<f32>() - STANDING_GAP,
        screen.sizes.control - 2.0,
    );
    let frame = plate(screen).corner_radius(inside.y / 2.0 + 1.0);
    let rect = Align2::CENTER_CENTER
        .align_size_within_rect(inside + frame.total_margin().sum(), screen.regions.caption);
    frame.show(&mut region(ui, rect, Layout::default()), |ui| {
        row(ui, inside, |ui| {
            ui.spacing_mut().item_spacing.x = STANDING_GAP;
            if let Some(tags) = tags {
                ui.label(Font::Small.text(tags, palette.muted));
            }
            ui.label(Font::Title.text(attempt, palette.text));
            if let Some(shapes) = shapes {
                shapes.show(ui, screen);
            }
            if let Some(order) = order {
                order.show(ui, screen);
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.label(Font::Large.text(format!("{} / {length}", game.progress()), palette.text));
            });
        });
    });
}

fn show_prompt(ui: &mut Ui, screen: &ScreenContext<'_>, round: &Round) {
    let (words, palette, room) = (screen.words, screen.palette, screen.regions.card);
    let controls = if screen.state.settings().letter_keys {
        words.controls
    } else {
        words.controls_without_letters
    };
    let turn = round.relay().map(|relay| (words.turn)(relay.player(round.game.attempts())));
    let lines = [
        turn.as_deref().map(|turn| (turn, screen.sizes.heading, palette.accent)),
        Some((words.lane_prompt, Font::Large, palette.text)),
        Some((controls, Font::Body, palette.muted)),
    ];

    let frame = plate(screen).inner_margin(Margin::symmetric(24, 9));
    let widest = lines
        .iter()
        .flatten()
        .map(|(text, font, _)| text_size(ui, text, *font).x)
        .fold(0.0, f32::max);
    let rect = Rect::from_center_size(
        room.center(),
        vec2(widest + 1.0 + frame.total_margin().sum().x, room.height()),
    );
    frame.show(&mut region(ui, rect, Layout::top_down(Align::Center)), |ui| {
        for (text, font, color) in lines.into_iter().flatten() {
            ui.label(font.text(text, color));
        }
    });
}

//! The start screen: a length, a preview of a bridge that long, and three other ways to play.

use egui::{Align, Layout, Rect, Ui, vec2};

use crate::window::board;
use crate::window::state::action::Action;
use crate::window::state::form::{Field, Mode, Setup};
use crate::window::theme::font::Font;
use crate::window::theme::regions::region;
use crate::window::theme::{CONTROL_HEIGHT, GAP, QUIET_HEIGHT};
use crate::window::widgets::ScreenContext;
use crate::window::widgets::{Button, TextField, button_row};

const LABEL_HEIGHT: f32 = 26.0;

pub(super) fn show(ui: &mut Ui, screen: &mut ScreenContext<'_>) {
    let (state, words, palette) = (screen.state, screen.words, screen.palette);
    let (form, panel) = (state.form(), screen.regions.panel);
    board::preview(ui, screen, state.setup().ok().map(Setup::length));

    let (heading, advice) = match (form.mode, form.suggestion()) {
        (Mode::Classic, _) => (words.welcome, words.rule.to_owned()),
        (Mode::Code, _) => (words.code_heading, words.code_advice.to_owned()),
        (Mode::Relay, None) => (words.relay_heading, words.relay_rule.to_owned()),
        (Mode::Relay, Some(length)) => (words.relay_heading, (words.suggestion)(length)),
    };
    let top = &mut region(ui, panel, Layout::top_down(Align::Center));
    top.add_space(6.0);
    top.label(Font::Heading.text(heading, palette.text));
    top.label(Font::Body.text(advice, palette.muted));

    let row = top.cursor().top() + 12.0 + LABEL_HEIGHT;
    let entries = match form.mode {
        Mode::Classic => vec![Entry::length(screen, 132.0)],
        Mode::Code => vec![Entry {
            field: Field::Code,
            label: words.code_prompt,
            hint: "XXXX-XXXX",
            width: 180.0,
        }],
        Mode::Relay => vec![
            Entry { field: Field::Players, label: words.players, hint: "2–8", width: 96.0 },
            Entry::length(screen, 216.0),
        ],
    };
    show_fields(ui, screen, &entries, row);

    let other_ways = [
        Button::quiet(words.daily, Action::Daily),
        Button::opener(words.enter_code, Action::ToggleMode(Mode::Code), form.mode == Mode::Code),
        Button::opener(words.relay, Action::ToggleMode(Mode::Relay), form.mode == Mode::Relay),
    ];
    let footer = panel.with_min_y(panel.bottom() - QUIET_HEIGHT - 10.0);
    button_row(&mut region(ui, footer, Layout::top_down(Align::Center)), screen, other_ways);
}

/// A field and the label above it.
struct Entry {
    field: Field,
    label: &'static str,
    hint: &'static str,
    width: f32,
}

impl Entry {
    const fn length(screen: &ScreenContext<'_>, width: f32) -> Self {
        Self { field: Field::Length, label: screen.words.length_prompt, hint: "3–20", width }
    }
}

/// The fields and the start button, in a centred row whose top is at `top`.
fn show_fields(ui: &mut Ui, screen: &mut ScreenContext<'_>, entries: &[Entry], top: f32) {
    let start = Button::primary(screen.words.start, Action::Start);
    let width = entries.iter().map(|entry| entry.width + GAP).sum::<f32>() + start.size(ui).x;
    let middle = screen.regions.panel.center().x;
    let mut row = Rect::from_x_y_ranges(
        middle - width / 2.0..=middle + width / 2.0,
        top..=top + CONTROL_HEIGHT,
    );

    for &Entry { field, label, hint, width } in entries {
        // A lone label is centred over the whole row, and each of two starts where its field does.
        let align = if entries.len() == 1 { Align::Center } else { Align::Min };
        let above = row.translate(vec2(0.0, -LABEL_HEIGHT));
        let label = region(ui, above, Layout::top_down(align))
            .label(Font::Body.text(label, screen.palette.text))
            .id;
        TextField { field, label, hint, width }
            .show(&mut region(ui, row, Layout::default()), screen);
        row.min.x += width + GAP;
    }
    start.show(&mut region(ui, row, Layout::default()), screen);
}

//! The help's page of marks. Each is painted by the code that paints it in the game.

use egui::{Label, Painter, Rect, Sense, Ui, Vec2, vec2};

use crate::play::RecordStatus;
use crate::rules::AttemptOutcome;
use crate::text::Term;
use crate::window::board::Sample;
use crate::window::screens::{Screen, statuses};
use crate::window::theme::font::Font;
use crate::window::theme::{GAP, Palette};
use crate::window::widgets::{Band, DayButton, Mark};

const ICON_SIZE: Vec2 = vec2(60.0, 38.0);
const MARK_SIZE: f32 = 18.0;

const IN_A_GAME: &[Term] = &[
    Term::Untried,
    Term::GoldLine,
    Term::ColumnGroups,
    Term::Footprints,
    Term::BadLuck,
    Term::Slip,
];
const IN_THE_CALENDAR: &[Term] =
    &[Term::Perfect, Term::Crossed, Term::InProgress, Term::GivenUp, Term::Streak, Term::ToMakeUp];

pub(super) fn show(ui: &mut Ui, screen: &Screen<'_>) -> Vec<String> {
    let words = screen.words;
    let sections = [(words.in_a_game, IN_A_GAME), (words.in_the_calendar, IN_THE_CALENDAR)];
    let mut text = Vec::new();
    ui.spacing_mut().item_spacing = vec2(GAP, 0.8 * GAP + screen.sizes.spacing);
    // Side by side in a small window, nearly every meaning would wrap.
    let column_count = if screen.sizes.is_compact { 1 } else { sections.len() };
    ui.columns(column_count, |columns| {
        for (index, (title, terms)) in sections.into_iter().enumerate() {
            let ui = &mut columns[index % column_count];
            ui.label(Font::Title.text(title));
            text.push(title.to_owned());
            for &term in terms {
                let (name, meaning) = (words.term)(term);
                ui.horizontal_top(|ui| {
                    let (icon, _) = ui.allocate_exact_size(ICON_SIZE, Sense::hover());
                    paint_icon(ui.painter(), icon, term, screen.palette);
                    show_name_and_meaning(ui, name, meaning);
                });
                text.push(format!("{name}: {meaning}"));
            }
        }
    });
    text
}

fn show_name_and_meaning(ui: &mut Ui, name: &str, meaning: &str) {
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.label(Font::Strong.text(name));
        ui.add(Label::new(Font::Body.text(meaning)).wrap());
    });
}

fn paint_icon(painter: &Painter, rect: Rect, term: Term, palette: &'static Palette) {
    let sample = |sample: Sample| sample.paint(painter, rect, palette);
    let mark = |mark: Mark| mark.paint(painter, rect.center(), MARK_SIZE, palette);
    match term {
        Term::Untried => sample(Sample::UntriedTile),
        Term::GoldLine => sample(Sample::GoldLine),
        Term::ColumnGroups => sample(Sample::ColumnGroups),
        Term::Footprints => sample(Sample::Footprints),
        Term::BadLuck => mark(AttemptOutcome::Unlucky.into()),
        Term::Slip => mark(AttemptOutcome::Slip.into()),
        Term::Perfect => mark(statuses::mark(RecordStatus::Perfect)),
        Term::Crossed => mark(statuses::mark(RecordStatus::Crossed)),
        Term::InProgress => mark(statuses::mark(RecordStatus::InProgress)),
        Term::GivenUp => mark(statuses::mark(RecordStatus::GivenUp)),
        Term::Streak => paint_streak(painter, rect, palette),
        Term::ToMakeUp => {
            let face = Rect::from_center_size(rect.center(), Vec2::splat(rect.height()));
            DayButton::paint_highlight(painter, face, palette);
            mark(Mark::Plus);
        }
    }
}

/// Two days that a band joins.
fn paint_streak(painter: &Painter, rect: Rect, palette: &Palette) {
    let band = Band {
        fill: palette.streak,
        edge: palette.streak_edge,
        joins_left: false,
        joins_right: false,
    };
    band.paint(painter, rect);
    for (across, status) in [(0.28, RecordStatus::Crossed), (0.72, RecordStatus::Perfect)] {
        let center = rect.lerp_inside(vec2(across, 0.5));
        statuses::mark(status).paint(painter, center, 0.8 * MARK_SIZE, palette);
    }
}

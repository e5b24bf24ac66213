//! The help page: the modes, the marks and terms, the keys and the credits.

mod icons;
mod keys;

use egui::{Grid, Label, Ui};

use super::{Screen, side_page};
use crate::text::Term;
use crate::window::state::summary::{self, SEPARATOR};
use crate::window::state::view::SidePage;
use crate::window::theme::GAP;
use crate::window::theme::font::Font;

/// The terms stand in two columns if the page has room for two of this width.
const TERMS_WIDTH: f32 = 365.0;
const ROW_SPACING: f32 = 1.0;
const SECTION_SPACING: f32 = 7.0;

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    side_page::show(ui, screen, SidePage::Help, screen.words.help, |ui, screen| {
        let words = screen.words;
        ui.spacing_mut().item_spacing.y = ROW_SPACING;
        show_modes(ui, screen);
        ui.label(Font::Small.text(words.lengths_and_notes));

        show_section_title(ui, screen, words.terms);
        show_terms(ui, screen);
        show_section_title(ui, screen, words.keys);
        keys::show(ui, screen);

        ui.add_space(SECTION_SPACING / 2.0);
        let version = env!("CARGO_PKG_VERSION");
        let credits = format!("{} {version}{SEPARATOR}{}", words.title, words.credits);
        ui.label(Font::Small.text(credits).weak());
    });
}

fn show_section_title(ui: &mut Ui, screen: &Screen<'_>, title: &str) {
    ui.add_space(SECTION_SPACING);
    ui.label(Font::Strong.text(title).color(screen.palette.accent));
}

fn show_modes(ui: &mut Ui, screen: &Screen<'_>) {
    Grid::new("modes").num_columns(2).spacing([GAP, ROW_SPACING]).show(ui, |ui| {
        for (name, rule) in summary::modes(screen.words) {
            ui.label(Font::SmallStrong.text(name).color(screen.palette.accent));
            ui.add(Label::new(Font::Small.text(rule)).wrap());
            ui.end_row();
        }
    });
}

fn show_terms(ui: &mut Ui, screen: &Screen<'_>) {
    let column_count = if ui.available_width() >= 2.0 * TERMS_WIDTH { 2 } else { 1 };
    let terms_by_column = Term::ALL.chunks(Term::ALL.len().div_ceil(column_count));
    ui.columns(column_count, |columns| {
        for (ui, terms) in columns.iter_mut().zip(terms_by_column) {
            let grid = Grid::new(terms).min_col_width(0.0).spacing([0.8 * GAP, ROW_SPACING]);
            grid.show(ui, |ui| {
                for &term in terms {
                    let (name, meaning) = (screen.words.term)(term);
                    icons::show(ui, term, screen.palette);
                    ui.label(Font::SmallStrong.text(name));
                    ui.label(Font::Small.text(meaning));
                    ui.end_row();
                }
            });
        }
    });
}

//! What stands beside the calendar's month: the four figures, the four bars, and the walker.

use egui::{Align2, Aligned, Frame, Label, Margin, Stroke, Ui, vec2};

use crate::profile::MOST_SLIPS_COUNTED;
use crate::window::board::{Look, Portrait};
use crate::window::screens::{Screen, figures};
use crate::window::state::action::{Action, GameAction};
use crate::window::state::{next_day, summary};
use crate::window::theme::font::Font;
use crate::window::theme::{CONTROL_RADIUS, GAP};
use crate::window::widgets::{Bar, Button};

/// In a lower box, the walker stands beside the month's message and not above it.
const LOWEST_STACKED_MESSAGE: f32 = 140.0;
/// The room under the walker for two lines of that message.
const MESSAGE_HEIGHT: f32 = 48.0;

/// There are no bars until a day has been crossed.
pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    let has_walker = has_room_for_walker(screen);
    ui.spacing_mut().item_spacing = vec2(GAP / 2.0, screen.sizes.spacing);
    let [current_streak, longest_streak, crossed, perfect] = summary::daily_figures(screen.state);
    figures::inset_box(ui, screen, |ui| {
        if !has_walker {
            ui.set_min_height(ui.available_height());
            ui.spacing_mut().item_spacing.y = GAP;
        }
        figures::show_row(ui, screen, [current_streak, longest_streak]);
        figures::show_row(ui, screen, [crossed, perfect]);
        if has_bars(screen) {
            ui.add_space(GAP / 2.0);
            ui.scope(|ui| show_bars(ui, screen));
        }
    });
    if has_walker {
        show_message_box(ui, screen);
    }
}

fn has_bars(screen: &Screen<'_>) -> bool {
    screen.state.daily_figures().crossed_days > 0
}

/// In a low window the bars take the walker's place.
fn has_room_for_walker(screen: &Screen<'_>) -> bool {
    !(screen.sizes.is_compact && has_bars(screen))
}

/// Where there is no walker to say it, the month's message stands in the page's title row.
pub(super) fn show_in_title_row(ui: &mut Ui, screen: &mut Screen<'_>) {
    if !has_room_for_walker(screen) {
        let message = Font::Strong.text(summary::month_message(screen.state));
        let size = vec2(ui.available_width(), screen.sizes.control_height);
        ui.add_sized(size, Label::new(message.color(screen.palette.accent)));
    }
}

/// The crossed days by their slips. The bar for no slip is gold, like the star.
fn show_bars(ui: &mut Ui, screen: &Screen<'_>) {
    let days_by_slips = screen.state.daily_figures().days_by_slips;
    ui.spacing_mut().item_spacing.y = GAP / 2.5;
    ui.label(Font::SmallStrong.text(screen.words.days_by_slips));
    for (slips, days) in days_by_slips.into_iter().enumerate() {
        let or_more = if slips == MOST_SLIPS_COUNTED { "+" } else { "" };
        ui.add(Bar {
            label: &format!("{slips}{or_more}"),
            name: &summary::slips_bar(screen.state, slips),
            count: days,
            highest_count: days_by_slips.into_iter().max().unwrap_or_default(),
            is_gold: slips == 0,
        });
    }
}

/// The walker, and what the calendar says of the month. For a month with no gap the box is edged
/// with gold.
fn show_message_box(ui: &mut Ui, screen: &mut Screen<'_>) {
    let palette = screen.palette;
    let progress = screen.state.month_progress();
    let mut frame = Frame::new()
        .fill(palette.inset)
        .corner_radius(CONTROL_RADIUS)
        .inner_margin(Margin::symmetric(10, 4));
    let look = if progress.is_full {
        frame = frame.fill(palette.reward).stroke(Stroke::new(1.5, palette.gold));
        Look::Crowned
    } else if progress.crossed > 0 {
        Look::Cheering
    } else {
        Look::Calm
    };

    let size = ui.available_size() - frame.total_margin().sum();
    frame.show(ui, |ui| {
        ui.set_min_size(size);
        ui.set_max_size(size);
        if size.y >= LOWEST_STACKED_MESSAGE {
            ui.vertical_centered(|ui| {
                let mut height = size.y - MESSAGE_HEIGHT;
                if screen.state.calendar_is_empty() {
                    height -= screen.sizes.control_height + screen.sizes.spacing;
                }
                ui.add(Portrait { height, look, player: None });
                show_message(ui, screen, Font::Strong);
            });
        } else {
            ui.horizontal_top(|ui| {
                ui.add(Portrait { height: size.y, look, player: None });
                ui.vertical_centered(|ui| {
                    let middle = Aligned::new(Align2::CENTER_CENTER);
                    middle.show(ui, |ui| show_message(ui, screen, Font::Small));
                });
            });
        }
    });
}

/// In an empty calendar, the message is followed by a button for today's bridge.
fn show_message(ui: &mut Ui, screen: &mut Screen<'_>, font: Font) {
    let state = screen.state;
    ui.add(Label::new(font.text(summary::month_message(state))).wrap());
    if state.calendar_is_empty() {
        let label = next_day::button_on_tab(state);
        let open = Action::Game(GameAction::OpenDay(state.day_to_open()));
        screen.button(ui, Button::primary(&label), open);
    }
}

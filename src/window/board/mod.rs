//! The bridge: tiles that are buttons, the land around them, and the walker.
//!
//! It is drawn from the footprints alone and never asks which tile is safe, so it cannot give the
//! path away.

mod geometry;
mod motion;
mod scenery;
mod tile;
mod walker;

use egui::accesskit::Role;
use egui::{Align2, CursorIcon, Painter, Response, Sense, Ui, WidgetInfo};

use super::widgets::{focus_ring, landmark};
use crate::rules::{Footprint, Game, Lane, Length, Phase};
use crate::window::input::focus::{self, Landmark};
use crate::window::state::action::Action;
use crate::window::theme::font::Font;
use crate::window::widgets::ScreenContext;
use geometry::Geometry;
pub(super) use motion::Motion;
use motion::Pose;
use tile::Face;

/// The columns in the preview until a valid length is typed.
const SAMPLE_COLUMNS: usize = 8;

/// A dimmed picture of a bridge, with nothing to click.
pub(super) fn preview(ui: &Ui, screen: &ScreenContext<'_>, length: Option<Length>) {
    let geometry = Geometry::new(screen.regions.bridge, length.map_or(SAMPLE_COLUMNS, Length::get));
    scenery::paint(ui.painter(), &geometry, screen.palette);

    let mut dimmed = ui.painter().clone();
    dimmed.multiply_opacity(if length.is_some() { 0.7 } else { 0.4 });
    for (column, lane) in geometry.tiles() {
        tile::paint(&dimmed, geometry.glass(column, lane), Face::Blank, screen.palette);
    }
    if length.is_some() {
        paint_numbers(ui.painter(), screen, &geometry, None);
    }
    walker::paint(ui.painter(), Pose::standing(geometry.start()), &geometry, screen.palette);
}

/// The bridge of a game, `age` seconds after its latest move.
pub(super) fn show(ui: &mut Ui, screen: &mut ScreenContext<'_>, game: &Game, age: f32) {
    let palette = screen.palette;
    let geometry = Geometry::new(screen.regions.bridge, game.bridge().length().get());
    let footprints: Vec<Footprint> = game.footprints().collect();
    let next = (game.phase() == Phase::Crossing).then_some(footprints.len());
    let open = next.filter(|_| !screen.state.view().has_dialog());
    let pose = motion::pose(&geometry, game, age);

    scenery::paint(ui.painter(), &geometry, palette);
    paint_numbers(ui.painter(), screen, &geometry, next);
    if screen.state.view().takes_steps() {
        carry_focus_forward(ui, &geometry, footprints.len());
    }

    let name = (screen.words.bridge)(geometry.columns);
    let (deck, ui) = landmark(ui, Landmark::Bridge, geometry.deck, &name);
    for (column, lane) in geometry.tiles() {
        let footprint = footprints.get(column).filter(|it| it.lane == lane);
        let enabled = open == Some(column);
        let response = sense(&ui, screen, &geometry, (column, lane), footprint, enabled);
        let latest = column + 1 == footprints.len();
        let face = match footprint {
            Some(it) if it.held => Face::Held { occupied: latest && next.is_some() },
            Some(_) => Face::Broken { collapse: motion::collapse(age) },
            None if enabled => Face::Next {
                lane,
                hovered: response.hovered() || response.has_focus(),
                pressed: response.is_pointer_button_down_on(),
            },
            None => Face::Blank,
        };
        let glass = geometry.glass(column, lane);
        tile::paint(ui.painter(), glass, face, palette);
        if response.has_focus() {
            tile::paint_focus(ui.painter(), glass, palette);
        }
    }
    // The bridge has the focus from the start, and the next column shows that well enough.
    if focus::came_by_tab(&deck) {
        focus_ring(&ui, &deck, tile::RADIUS, palette);
    }
    walker::paint(ui.painter(), pose, &geometry, palette);
}

/// Makes a tile a button. Every tile senses clicks, so that one too far ahead can be explained,
/// but only those in the next column take the focus and are reported as enabled.
fn sense(
    ui: &Ui,
    screen: &mut ScreenContext<'_>,
    geometry: &Geometry,
    (column, lane): (usize, Lane),
    footprint: Option<&Footprint>,
    enabled: bool,
) -> Response {
    let action = Action::Tile(column, lane);
    let sense = if enabled { Sense::click() } else { Sense::CLICK };
    let response = ui.interact(geometry.cell(column, lane), focus::button_id(&action), sense);
    response.widget_info(|| {
        let mark = footprint.map(|it| format!(", {}", it.mark())).unwrap_or_default();
        WidgetInfo::labeled(Role::Button, enabled, (screen.words.tile)(column + 1, lane) + &mark)
    });
    if crate::window::input::is_click(&response) {
        screen.send(action);
    }
    if enabled { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
}

/// Whoever steps with Tab and Enter finds the focus on the same lane of the next column.
fn carry_focus_forward(ui: &Ui, geometry: &Geometry, next: usize) {
    let id = |column: usize, lane: Lane| focus::button_id(&Action::Tile(column, lane));
    for (column, lane) in geometry.tiles().take_while(|&(column, _)| column < next) {
        if ui.memory(|memory| memory.has_focus(id(column, lane))) {
            focus::give(ui.ctx(), id(next, lane));
        }
    }
}

fn paint_numbers(
    painter: &Painter,
    screen: &ScreenContext<'_>,
    geometry: &Geometry,
    next: Option<usize>,
) {
    for column in 0..geometry.columns {
        let (font, color) = if next == Some(column) {
            (Font::Strong, screen.palette.highlight)
        } else {
            (Font::Small, screen.palette.muted)
        };
        painter.text(geometry.number(column), Align2::CENTER_CENTER, column + 1, font.id(), color);
    }
}

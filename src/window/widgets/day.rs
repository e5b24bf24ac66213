//! The button of one day, in the calendar and on the daily tab.

use egui::accesskit::Role;
use egui::{
    Align2, Color32, CornerRadius, CursorIcon, Id, Painter, Pos2, Rect, Response, Sense, Stroke,
    StrokeKind, Ui, Vec2, Widget, WidgetInfo, vec2,
};

use super::{Mark, focus_ring};
use crate::window::theme::Palette;
use crate::window::theme::font::Font;

const RADIUS: u8 = 9;
/// Half of the gap between two neighbouring days.
const MARGIN: f32 = 2.0;
/// A tall day keeps this share of its height clear above and below, so that each week stands apart.
const MARGIN_SHARE: f32 = 0.06;
const BAND_EDGE_WIDTH: f32 = 2.0;
/// In a lower button, the mark stands beside the number and not under it.
const LOWEST_STACKED: f32 = 40.0;
/// How much of its colour a faint day's background keeps, and how much of its size its mark does.
const FAINT_STRENGTH: f32 = 0.4;
const FAINT_MARK_SCALE: f32 = 0.7;

#[expect(clippy::struct_excessive_bools, reason = "each is a yes or a no of its own")]
pub(crate) struct DayButton<'a> {
    pub(crate) id: Id,
    /// The size with the margin, so that days with no spacing between them can be joined.
    pub(crate) size: Vec2,
    /// The day of the month.
    pub(crate) number: i8,
    /// What a screen reader says.
    pub(crate) name: &'a str,
    pub(crate) mark: Option<Mark>,
    /// `None` unless the day was crossed.
    pub(crate) band: Option<Band>,
    pub(crate) is_today: bool,
    /// Whether a day with no band is filled and edged with gold, to draw the eye.
    pub(crate) is_highlighted: bool,
    pub(crate) is_faint: bool,
    pub(crate) enabled: bool,
    /// Whether it can have the focus. It can even while disabled, so that arrow keys can pass over
    /// it.
    pub(crate) is_tab_stop: bool,
}

/// A crossed day's piece of the band that joins the days of a streak.
#[derive(Clone, Copy)]
pub(crate) struct Band {
    pub(crate) fill: Color32,
    pub(crate) edge: Color32,
    pub(crate) joins_left: bool,
    pub(crate) joins_right: bool,
}

impl Widget for DayButton<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let (_, cell) = ui.allocate_space(self.size);
        let mut sense = Sense::hover();
        sense.set(Sense::CLICK | Sense::DRAG, self.enabled);
        sense.set(Sense::FOCUSABLE, self.is_tab_stop);
        let mut response = ui.interact(cell, self.id, sense);

        let enabled = self.enabled && ui.is_enabled();
        response.widget_info(|| WidgetInfo::labeled(Role::Button, enabled, self.name));
        if enabled {
            response = response.on_hover_cursor(CursorIcon::PointingHand);
        }

        let palette = Palette::of(ui.theme());
        let face = cell.shrink2(vec2(MARGIN, (MARGIN_SHARE * cell.height()).round().max(MARGIN)));
        let strength = if self.is_faint { FAINT_STRENGTH } else { 1.0 };
        let faded = |color: Color32| palette.card.lerp_to_gamma(color, strength);
        match self.band {
            Some(band) => {
                let band = Band { fill: faded(band.fill), edge: faded(band.edge), ..band };
                band.paint(ui.painter(), face);
            }
            None if self.is_highlighted => Self::paint_highlight(ui.painter(), face, palette),
            None if self.enabled => {
                ui.painter().rect_filled(face, RADIUS, faded(palette.inset));
            }
            None => {}
        }
        if enabled && response.hovered() {
            let outline = Stroke::new(1.5, palette.outline);
            ui.painter().rect_stroke(face, RADIUS, outline, StrokeKind::Inside);
        }
        self.paint_number_and_mark(ui.painter(), face, palette);
        // The ring goes outside the rectangle that it is given, and must not reach the next day.
        focus_ring(
            ui,
            &response.clone().with_new_rect(face.shrink(MARGIN)),
            f32::from(RADIUS) - MARGIN,
        );
        response
    }
}

impl Band {
    /// Paints the band behind a day's `face`. Where it joins a neighbour, it runs on through the
    /// margin, with square corners and no edge.
    pub(crate) fn paint(self, painter: &Painter, face: Rect) {
        let mut outside = face;
        let mut inside = face.shrink(BAND_EDGE_WIDTH);
        let mut corners = CornerRadius::same(RADIUS);
        if self.joins_left {
            outside.set_left(face.left() - MARGIN);
            inside.set_left(outside.left());
            corners.nw = 0;
            corners.sw = 0;
        }
        if self.joins_right {
            outside.set_right(face.right() + MARGIN);
            inside.set_right(outside.right());
            corners.ne = 0;
            corners.se = 0;
        }
        painter.rect_filled(outside, corners, self.edge);
        painter.rect_filled(inside, corners - 2, self.fill);
    }
}

impl DayButton<'_> {
    /// Paints the background of a highlighted day.
    pub(crate) fn paint_highlight(painter: &Painter, face: Rect, palette: &Palette) {
        let edge = Stroke::new(BAND_EDGE_WIDTH, palette.gold_edge);
        painter.rect(face, RADIUS, palette.reward, edge, StrokeKind::Inside);
    }

    fn is_stacked(&self) -> bool {
        self.size.y >= LOWEST_STACKED
    }

    fn paint_number_and_mark(&self, painter: &Painter, face: Rect, palette: &Palette) {
        let (number_at, mark_at) = if self.is_stacked() {
            (vec2(0.5, 0.28), vec2(0.5, 0.72))
        } else if self.mark.is_some() {
            (vec2(0.3, 0.5), vec2(0.74, 0.5))
        } else {
            (vec2(0.5, 0.5), Vec2::ZERO)
        };
        self.paint_number(painter, face.lerp_inside(number_at), palette);
        if let Some(mark) = self.mark {
            // A faint day's mark is smaller and not paler, so that its shape stays easy to see.
            let scale = if self.is_faint { FAINT_MARK_SCALE } else { 1.0 };
            let size = scale * (0.3 * face.height()).clamp(12.0, 18.0);
            mark.paint(painter, face.lerp_inside(mark_at), size, palette);
        }
    }

    fn paint_number(&self, painter: &Painter, center: Pos2, palette: &Palette) {
        let paint = |font: Font, color: Color32| {
            painter.text(center, Align2::CENTER_CENTER, self.number, font.id(), color)
        };
        if self.is_today && self.is_stacked() {
            let pill = Rect::from_center_size(center, vec2(24.0, 17.0));
            painter.rect_filled(pill, pill.height() / 2.0, palette.accent);
            paint(Font::Small, palette.on_accent);
        } else if self.is_today {
            // Beside a round mark, a pill would look like a switch.
            let number = paint(Font::SmallStrong, palette.text);
            painter.hline(number.x_range().expand(1.0), number.bottom(), (2.0, palette.accent));
        } else if !self.enabled {
            paint(Font::Small, palette.muted.gamma_multiply(0.55));
        } else {
            paint(Font::Small, if self.is_faint { palette.muted } else { palette.text });
        }
    }
}

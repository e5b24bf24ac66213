//! Buttons, choices and switches: a label that sends an action.

use egui::accesskit::Role;
use egui::{
    Align2, Color32, CursorIcon, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
    vec2,
};

use super::{ScreenContext, focus_ring, row, text_size};
use crate::window::input::{focus, is_click};
use crate::window::state::action::Action;
use crate::window::theme::font::Font;
use crate::window::theme::{CONTROL_RADIUS, Palette, QUIET_HEIGHT};

const PADDING: f32 = 10.0;
/// The least width of a primary or secondary button.
const NARROWEST: f32 = 104.0;

pub(crate) struct Button<'a> {
    label: &'a str,
    /// What a screen reader says, where the label is only a symbol.
    name: Option<&'a str>,
    action: Action,
    kind: Kind,
    /// For a button that opens something, whether that is open.
    open: Option<bool>,
    width: Option<f32>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Primary,
    Secondary,
    /// Secondary, and as low as a quiet one.
    Small,
    /// Bare text until the pointer comes.
    Quiet,
    Warning,
    /// One of several, of which one is chosen.
    Choice(bool),
    Switch(bool),
}

impl<'a> Button<'a> {
    const fn new(label: &'a str, action: Action, kind: Kind) -> Self {
        Self { label, name: None, action, kind, open: None, width: None }
    }

    pub(crate) const fn primary(label: &'a str, action: Action) -> Self {
        Self::new(label, action, Kind::Primary)
    }

    pub(crate) const fn secondary(label: &'a str, action: Action) -> Self {
        Self::new(label, action, Kind::Secondary)
    }

    pub(crate) const fn small(label: &'a str, action: Action) -> Self {
        Self::new(label, action, Kind::Small)
    }

    pub(crate) const fn quiet(label: &'a str, action: Action) -> Self {
        Self::new(label, action, Kind::Quiet)
    }

    pub(crate) const fn warning(label: &'a str, action: Action) -> Self {
        Self::new(label, action, Kind::Warning)
    }

    pub(crate) const fn choice(label: &'a str, action: Action, chosen: bool) -> Self {
        Self::new(label, action, Kind::Choice(chosen))
    }

    pub(crate) const fn switch(label: &'a str, action: Action, on: bool) -> Self {
        Self::new(label, action, Kind::Switch(on))
    }

    pub(crate) fn open(self, open: bool) -> Self {
        Self { open: Some(open), ..self }
    }

    pub(crate) fn symbol_for(self, name: &'a str) -> Self {
        Self { name: Some(name), ..self }
    }

    pub(crate) fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    pub(crate) fn show(self, ui: &mut Ui, screen: &mut ScreenContext<'_>) -> Response {
        let (_, rect) = ui.allocate_space(self.size(ui, screen));
        let response = ui.interact(rect, focus::button_id(&self.action), Sense::click());
        self.describe(&response);
        self.paint(ui, &response, screen.palette);
        if is_click(&response) {
            // Outside the menu, a click leaves the focus where it is, so that typing goes on.
            if matches!(self.kind, Kind::Small | Kind::Choice(_) | Kind::Switch(_)) {
                response.request_focus();
            }
            screen.send(self.action);
        }
        response.on_hover_cursor(CursorIcon::PointingHand)
    }

    fn size(&self, ui: &Ui, screen: &ScreenContext<'_>) -> Vec2 {
        let snug = text_size(ui, self.label, self.font()).x + 2.0 * PADDING;
        let natural = match self.kind {
            Kind::Primary | Kind::Secondary => {
                vec2((snug + PADDING).max(NARROWEST), screen.sizes.control)
            }
            _ => vec2(snug, QUIET_HEIGHT),
        };
        vec2(self.width.unwrap_or(natural.x), natural.y)
    }

    const fn font(&self) -> Font {
        match self.kind {
            _ if self.name.is_some() => Font::Title,
            Kind::Primary | Kind::Secondary | Kind::Warning => Font::Strong,
            _ => Font::Body,
        }
    }

    fn describe(&self, response: &Response) {
        let (enabled, name) = (response.enabled(), self.name.unwrap_or(self.label));
        response.widget_info(|| match self.kind {
            Kind::Choice(on) => WidgetInfo::selected(Role::RadioButton, enabled, on, name),
            Kind::Switch(on) => WidgetInfo::selected(Role::CheckBox, enabled, on, name),
            _ => WidgetInfo::labeled(Role::Button, enabled, name),
        });
        if let Some(open) = self.open {
            response.ctx.accesskit_node_builder(response.id, |node| node.set_expanded(open));
        }
    }

    fn paint(&self, ui: &Ui, response: &Response, palette: &Palette) {
        let tinted = |rest: Color32| [rest, palette.hover, palette.pressed];
        let ([rest, hover, pressed], ink) = match self.kind {
            Kind::Primary | Kind::Choice(true) => {
                ([palette.accent, palette.accent_hover, palette.accent_pressed], palette.on_accent)
            }
            Kind::Warning => (tinted(Color32::TRANSPARENT), palette.warning),
            _ if self.open == Some(true) => (tinted(palette.pressed), palette.text),
            _ => (tinted(Color32::TRANSPARENT), palette.text),
        };
        let fill = match (response.is_pointer_button_down_on(), response.hovered()) {
            (true, _) => pressed,
            (false, true) => hover,
            (false, false) => rest,
        };
        let outlined = matches!(self.kind, Kind::Secondary | Kind::Small | Kind::Choice(false));
        let stroke = if outlined { Stroke::new(1.0, palette.outline) } else { Stroke::NONE };
        ui.painter().rect(response.rect, CONTROL_RADIUS, fill, stroke, StrokeKind::Inside);

        let inside = response.rect.shrink2(vec2(PADDING, 0.0));
        let mut align = Align2::CENTER_CENTER;
        if let Kind::Switch(on) = self.kind {
            paint_switch(ui, inside, on, palette);
            align = Align2::LEFT_CENTER;
        }
        ui.painter().text(align.pos_in_rect(&inside), align, self.label, self.font().id(), ink);
        focus_ring(ui, response, CONTROL_RADIUS, palette);
    }
}

fn paint_switch(ui: &Ui, row: Rect, on: bool, palette: &Palette) {
    let track = Align2::RIGHT_CENTER.align_size_within_rect(vec2(36.0, 20.0), row);
    let (fill, edge, knob, side) = if on {
        (palette.accent, palette.accent, palette.on_accent, 8.0)
    } else {
        (palette.well, palette.outline, palette.outline, -8.0)
    };
    ui.painter().rect(track, 10.0, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
    ui.painter().circle_filled(track.center() + vec2(side, 0.0), 6.5, knob);
}

/// Buttons side by side, from left to right whichever way `ui` runs.
pub(crate) fn button_row<'a>(
    ui: &mut Ui,
    screen: &mut ScreenContext<'_>,
    buttons: impl IntoIterator<Item = Button<'a>>,
) {
    let (buttons, gap) = (Vec::from_iter(buttons), ui.spacing().item_spacing.x);
    let sizes = buttons.iter().map(|button| button.size(ui, screen));
    let size = sizes.reduce(|row, next| vec2(row.x + gap + next.x, row.y.max(next.y)));
    row(ui, size.unwrap_or_default(), |ui| {
        for button in buttons {
            button.show(ui, screen);
        }
    });
}

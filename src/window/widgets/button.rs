//! Buttons, choices and switches: a label that sends an action.

use std::sync::Arc;

use egui::accesskit::Role;
use egui::{
    Align, Align2, Color32, CursorIcon, Galley, Layout, Rect, Response, Sense, Stroke, StrokeKind,
    Ui, Vec2, WidgetInfo, vec2,
};

use super::focus_ring;
use crate::window::input::{focus, is_click};
use crate::window::state::action::Action;
use crate::window::theme::font::Font;
use crate::window::theme::{CONTROL_HEIGHT, CONTROL_RADIUS, GAP, Palette, QUIET_HEIGHT};
use crate::window::widgets::ScreenContext;

const PADDING: f32 = 10.0;

pub(crate) struct Button<'a> {
    label: &'a str,
    action: Action,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Primary,
    Secondary,
    Quiet,
    /// A quiet button that opens something, and shows whether it is open.
    Opener(bool),
    /// One of several, of which one is chosen.
    Choice(bool),
    Switch(bool),
}

impl<'a> Button<'a> {
    pub(crate) const fn primary(label: &'a str, action: Action) -> Self {
        Self { label, action, kind: Kind::Primary }
    }

    pub(crate) const fn secondary(label: &'a str, action: Action) -> Self {
        Self { label, action, kind: Kind::Secondary }
    }

    pub(crate) const fn quiet(label: &'a str, action: Action) -> Self {
        Self { label, action, kind: Kind::Quiet }
    }

    pub(crate) const fn opener(label: &'a str, action: Action, open: bool) -> Self {
        Self { label, action, kind: Kind::Opener(open) }
    }

    pub(crate) const fn choice(label: &'a str, action: Action, chosen: bool) -> Self {
        Self { label, action, kind: Kind::Choice(chosen) }
    }

    pub(crate) const fn switch(label: &'a str, action: Action, on: bool) -> Self {
        Self { label, action, kind: Kind::Switch(on) }
    }

    pub(crate) fn size(&self, ui: &Ui) -> Vec2 {
        let width = self.galley(ui).size().x + 2.0 * PADDING;
        match self.kind {
            Kind::Primary | Kind::Secondary => vec2((width + 20.0).max(112.0), CONTROL_HEIGHT),
            Kind::Quiet | Kind::Opener(_) => vec2(width, QUIET_HEIGHT),
            Kind::Choice(_) => vec2(width.max(76.0), QUIET_HEIGHT),
            Kind::Switch(_) => vec2(ui.available_width(), QUIET_HEIGHT),
        }
    }

    pub(crate) fn show(self, ui: &mut Ui, screen: &mut ScreenContext<'_>) {
        let (_, rect) = ui.allocate_space(self.size(ui));
        let response = ui.interact(rect, focus::button_id(&self.action), Sense::click());
        self.describe(&response);
        self.paint(ui, &response, screen.palette);
        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        if is_click(&response) {
            // Other buttons leave the focus where it is, so that typing goes on in the field.
            if matches!(self.kind, Kind::Choice(_) | Kind::Switch(_)) {
                response.request_focus();
            }
            screen.send(self.action);
        }
    }

    fn describe(&self, response: &Response) {
        let enabled = response.enabled();
        response.widget_info(|| match self.kind {
            Kind::Choice(on) => WidgetInfo::selected(Role::RadioButton, enabled, on, self.label),
            Kind::Switch(on) => WidgetInfo::selected(Role::CheckBox, enabled, on, self.label),
            _ => WidgetInfo::labeled(Role::Button, enabled, self.label),
        });
        if let Kind::Opener(open) = self.kind {
            response.ctx.accesskit_node_builder(response.id, |node| node.set_expanded(open));
        }
    }

    fn paint(&self, ui: &Ui, response: &Response, palette: &Palette) {
        let tinted = |rest: Color32| [rest, palette.hover, palette.pressed];
        let ([rest, hover, pressed], ink) = match self.kind {
            Kind::Primary | Kind::Choice(true) => {
                ([palette.accent, palette.accent_hover, palette.accent_pressed], palette.on_accent)
            }
            Kind::Opener(true) => (tinted(palette.pressed), palette.text),
            Kind::Quiet | Kind::Opener(false) => (tinted(Color32::TRANSPARENT), palette.muted),
            _ => (tinted(Color32::TRANSPARENT), palette.text),
        };
        let fill = match (response.is_pointer_button_down_on(), response.hovered()) {
            (true, _) => pressed,
            (false, true) => hover,
            (false, false) => rest,
        };
        let outlined = matches!(self.kind, Kind::Secondary | Kind::Choice(false));
        let stroke = if outlined { Stroke::new(1.0, palette.outline) } else { Stroke::NONE };
        ui.painter().rect(response.rect, CONTROL_RADIUS, fill, stroke, StrokeKind::Inside);

        let inside = response.rect.shrink2(vec2(PADDING, 0.0));
        let mut align = Align2::CENTER_CENTER;
        if let Kind::Switch(on) = self.kind {
            paint_switch(ui, inside, on, palette);
            align = Align2::LEFT_CENTER;
        }
        let galley = self.galley(ui);
        ui.painter().galley(align.align_size_within_rect(galley.size(), inside).min, galley, ink);
        focus_ring(ui, response, CONTROL_RADIUS, palette);
    }

    fn galley(&self, ui: &Ui) -> Arc<Galley> {
        let strong = matches!(self.kind, Kind::Primary | Kind::Secondary);
        let font = if strong { Font::Strong } else { Font::Body };
        ui.painter().layout_no_wrap(self.label.to_owned(), font.id(), Color32::PLACEHOLDER)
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

/// Buttons side by side. The row is measured first, so that `ui` can align it as a whole.
pub(crate) fn button_row<'a>(
    ui: &mut Ui,
    screen: &mut ScreenContext<'_>,
    buttons: impl IntoIterator<Item = Button<'a>>,
) {
    let buttons = Vec::from_iter(buttons);
    let sizes = buttons.iter().map(|button| button.size(ui));
    let size = sizes.reduce(|row, next| vec2(row.x + GAP + next.x, row.y.max(next.y)));
    ui.allocate_ui_with_layout(
        size.unwrap_or_default(),
        Layout::left_to_right(Align::Center),
        |ui| {
            for button in buttons {
                button.show(ui, screen);
            }
        },
    );
}

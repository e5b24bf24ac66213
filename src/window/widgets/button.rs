//! The game's buttons. Each is egui's button with another style, including choices, tabs and
//! switches.

use egui::accesskit::{Node, Role};
use egui::os::OperatingSystem;
use egui::style::{WidgetVisuals, Widgets};
use egui::{Atom, Color32, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, Widget, vec2};

use super::focus_ring;
use crate::window::theme::font::Font;
use crate::window::theme::{CONTROL_RADIUS, Palette, QUIET_BUTTON_HEIGHT, Sizes};

/// The least width of a primary or secondary button.
const MIN_WIDTH: f32 = 104.0;
/// The thickness of the line under the selected tab.
const UNDERLINE_HEIGHT: f32 = 3.0;

const SWITCH_SIZE: Vec2 = vec2(36.0, 20.0);
const KNOB_RADIUS: f32 = 6.5;
/// The distance from the middle of a switch to the middle of its knob.
const KNOB_OFFSET: f32 = 8.0;

#[must_use = "add it to a `Ui`"]
pub(crate) struct Button<'a> {
    label: &'a str,
    /// The name that a screen reader says in place of a label that is only a symbol.
    spoken_name: Option<&'a str>,
    variant: Variant,
    /// Whether the menu or page that this button opens is open. It is `None` for other buttons.
    open: Option<bool>,
    min_size: Vec2,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Variant {
    /// The main action, filled with the accent colour.
    Primary,
    /// An ordinary action, with an outline.
    Secondary,
    /// An outlined button that is only as tall as a quiet one.
    Small,
    /// A button that is bare text until the pointer is over it.
    Quiet,
    /// A button whose text has the warning colour.
    Warning,
    /// A radio button, which is filled when it is the chosen one of its group.
    Choice { chosen: bool },
    /// A tab, which is underlined when it is selected.
    Tab { selected: bool },
    /// A label with an on-off switch at its right.
    Switch { on: bool },
}

impl<'a> Button<'a> {
    const fn new(label: &'a str, variant: Variant) -> Self {
        Self { label, spoken_name: None, variant, open: None, min_size: Vec2::ZERO }
    }

    pub(crate) const fn primary(label: &'a str) -> Self {
        Self::new(label, Variant::Primary).min_width(MIN_WIDTH)
    }

    pub(crate) const fn secondary(label: &'a str) -> Self {
        Self::new(label, Variant::Secondary).min_width(MIN_WIDTH)
    }

    pub(crate) const fn small(label: &'a str) -> Self {
        Self::new(label, Variant::Small)
    }

    pub(crate) const fn quiet(label: &'a str) -> Self {
        Self::new(label, Variant::Quiet)
    }

    pub(crate) const fn warning(label: &'a str) -> Self {
        Self::new(label, Variant::Warning)
    }

    pub(crate) const fn choice(label: &'a str, chosen: bool) -> Self {
        Self::new(label, Variant::Choice { chosen })
    }

    pub(crate) const fn tab(label: &'a str, selected: bool) -> Self {
        Self::new(label, Variant::Tab { selected })
    }

    pub(crate) const fn switch(label: &'a str, on: bool) -> Self {
        Self::new(label, Variant::Switch { on })
    }

    /// Marks this as a button that opens a menu or a page, and says whether that is open now.
    pub(crate) const fn open(self, open: bool) -> Self {
        Self { open: Some(open), ..self }
    }

    /// Marks the label as a symbol, which is drawn larger. A screen reader says `name` instead.
    pub(crate) const fn symbol_for(self, name: &'a str) -> Self {
        Self { spoken_name: Some(name), ..self }
    }

    pub(crate) const fn min_size(self, min_size: Vec2) -> Self {
        Self { min_size, ..self }
    }

    pub(crate) const fn min_width(self, width: f32) -> Self {
        self.min_size(vec2(width, 0.0))
    }

    /// Changes the theme's style, which is that of a secondary button, to this button's variant.
    fn restyle(&self, widgets: &mut Widgets, palette: &Palette) {
        if self.open == Some(true) {
            widgets.inactive.weak_bg_fill = palette.pressed;
        }
        self.restyle_state(&mut widgets.inactive, palette.accent, palette);
        self.restyle_state(&mut widgets.hovered, palette.accent_hover, palette);
        self.restyle_state(&mut widgets.active, palette.accent_pressed, palette);
    }

    /// Restyles one state: at rest, hovered or pressed. `accent` is that state's accent colour.
    fn restyle_state(&self, visuals: &mut WidgetVisuals, accent: Color32, palette: &Palette) {
        let has_outline = matches!(
            self.variant,
            Variant::Secondary | Variant::Small | Variant::Choice { chosen: false }
        );
        if !has_outline {
            visuals.bg_stroke = Stroke::NONE;
        }
        match self.variant {
            Variant::Primary | Variant::Choice { chosen: true } => {
                visuals.weak_bg_fill = accent;
                visuals.fg_stroke.color = palette.on_accent;
            }
            Variant::Warning => visuals.fg_stroke.color = palette.warning,
            Variant::Tab { selected } => {
                visuals.fg_stroke.color = if selected { accent } else { palette.muted };
                visuals.corner_radius.sw = 0;
                visuals.corner_radius.se = 0;
            }
            _ => {}
        }
    }

    const fn font(&self) -> Font {
        let is_symbol = self.spoken_name.is_some();
        if is_symbol {
            return Font::Title;
        }
        match self.variant {
            Variant::Primary | Variant::Secondary | Variant::Warning | Variant::Tab { .. } => {
                Font::Strong
            }
            _ => Font::Body,
        }
    }

    fn egui_button(&self, ui: &Ui) -> egui::Button<'static> {
        let text = self.font().text(self.label);
        // `Atom::grow` takes up the spare width, so it pushes its neighbours apart.
        let button = if let Variant::Switch { on } = self.variant {
            let switch = Atom::paint(SWITCH_SIZE, move |ui, atom| paint_switch(ui, atom.rect, on));
            egui::Button::new((text, Atom::grow(), switch))
        } else {
            egui::Button::new((Atom::grow(), text, Atom::grow()))
        };

        let min_height = match self.variant {
            Variant::Primary | Variant::Secondary | Variant::Tab { .. } => {
                Sizes::of(ui).control_height
            }
            _ => QUIET_BUTTON_HEIGHT,
        };
        let min_size = self.min_size.max(vec2(0.0, min_height));
        button.gap(0.0).min_size(min_size).sense(Sense::click_and_drag())
    }

    /// Adds egui's button in this variant's style. It restyles `ui`, so call it inside a scope.
    fn add_styled(&self, ui: &mut Ui) -> Response {
        let palette = Palette::of(ui.theme());
        let last_response = ui.read_response(ui.next_auto_id());
        let widgets = &mut ui.visuals_mut().widgets;
        self.restyle(widgets, palette);

        // egui draws a focused button as if it were held down. Here a ring shows the focus, so the
        // pressed style is kept for a button that the pointer really holds down.
        if let Some(last_response) = last_response
            && !last_response.is_pointer_button_down_on()
        {
            widgets.active =
                if last_response.hovered() { widgets.hovered } else { widgets.inactive };
        }
        ui.add(self.egui_button(ui))
    }

    /// Tells a screen reader the button's name, role and state.
    fn describe(&self, node: &mut Node, system: OperatingSystem) {
        node.set_label(self.spoken_name.unwrap_or(self.label));
        // On Windows a screen reader cannot press a node that has an expanded state:
        // https://github.com/AccessKit/accesskit/issues/551
        if let Some(open) = self.open
            && system != OperatingSystem::Windows
        {
            node.set_expanded(open);
        }
        match self.variant {
            Variant::Tab { selected } => {
                node.set_role(Role::Tab);
                node.set_selected(selected);
            }
            Variant::Choice { chosen } => {
                node.set_role(Role::RadioButton);
                node.set_toggled(chosen.into());
            }
            Variant::Switch { on } => {
                node.set_role(Role::CheckBox);
                node.set_toggled(on.into());
            }
            _ => {}
        }
    }
}

impl Widget for Button<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let response = ui.scope(|ui| self.add_styled(ui)).inner;
        if matches!(self.variant, Variant::Tab { selected: true }) {
            paint_underline(ui, response.rect);
        }
        focus_ring(ui, &response, CONTROL_RADIUS);
        let system = ui.os();
        ui.accesskit_node_builder(response.id, |node| self.describe(node, system));
        response
    }
}

fn paint_underline(ui: &Ui, tab: Rect) {
    let underline = tab.with_min_y(tab.bottom() - UNDERLINE_HEIGHT);
    let color = Palette::of(ui.theme()).accent;
    ui.painter().rect_filled(underline, UNDERLINE_HEIGHT / 2.0, color);
}

fn paint_switch(ui: &Ui, track: Rect, on: bool) {
    let palette = Palette::of(ui.theme());

    let track_color = if on { palette.accent } else { palette.inset };
    let outline_color = if on { palette.accent } else { palette.outline };
    let outline = Stroke::new(1.0, outline_color);
    ui.painter().rect(track, SWITCH_SIZE.y / 2.0, track_color, outline, StrokeKind::Inside);

    let knob_color = if on { palette.on_accent } else { palette.outline };
    let knob_offset = if on { KNOB_OFFSET } else { -KNOB_OFFSET };
    let knob_center = track.center() + vec2(knob_offset, 0.0);
    ui.painter().circle_filled(knob_center, KNOB_RADIUS, knob_color);
}

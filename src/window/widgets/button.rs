//! egui's button in the game's looks, and as a choice, a tab or a switch.

use egui::accesskit::Role;
use egui::style::Widgets;
use egui::{Atom, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, Widget, vec2};

use super::focus_ring;
use crate::window::theme::font::Font;
use crate::window::theme::{CONTROL_RADIUS, Palette, QUIET_HEIGHT, Sizes};

#[must_use = "add it to a `Ui`"]
pub(crate) struct Button<'a> {
    label: &'a str,
    /// What a screen reader says, where the label is only a symbol.
    name: Option<&'a str>,
    variant: Variant,
    /// For a button that opens something, whether that is open.
    open: Option<bool>,
    min_size: Vec2,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Variant {
    Primary,
    Secondary,
    /// Secondary, and as low as a quiet one.
    Small,
    /// Bare text until the pointer comes.
    Quiet,
    Warning,
    /// One of several, of which one is chosen.
    Choice(bool),
    Tab(bool),
    Switch(bool),
}

impl<'a> Button<'a> {
    const fn new(label: &'a str, variant: Variant) -> Self {
        Self { label, name: None, variant, open: None, min_size: Vec2::ZERO }
    }

    pub(crate) const fn primary(label: &'a str) -> Self {
        Self::new(label, Variant::Primary).min_width(104.0)
    }

    pub(crate) const fn secondary(label: &'a str) -> Self {
        Self::new(label, Variant::Secondary).min_width(104.0)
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
        Self::new(label, Variant::Choice(chosen))
    }

    pub(crate) const fn tab(label: &'a str, selected: bool) -> Self {
        Self::new(label, Variant::Tab(selected))
    }

    pub(crate) const fn switch(label: &'a str, on: bool) -> Self {
        Self::new(label, Variant::Switch(on))
    }

    pub(crate) const fn open(self, open: bool) -> Self {
        Self { open: Some(open), ..self }
    }

    pub(crate) const fn symbol_for(self, name: &'a str) -> Self {
        Self { name: Some(name), ..self }
    }

    pub(crate) const fn min_size(self, min_size: Vec2) -> Self {
        Self { min_size, ..self }
    }

    pub(crate) const fn min_width(self, width: f32) -> Self {
        self.min_size(vec2(width, 0.0))
    }

    /// The theme's style is that of a secondary button. This turns it into the other looks.
    fn restyle(&self, widgets: &mut Widgets, palette: &Palette) {
        if self.open == Some(true) {
            widgets.inactive.weak_bg_fill = palette.pressed;
        }
        for (widget, accent) in [
            (&mut widgets.inactive, palette.accent),
            (&mut widgets.hovered, palette.accent_hover),
            (&mut widgets.active, palette.accent_pressed),
        ] {
            if !matches!(self.variant, Variant::Secondary | Variant::Small | Variant::Choice(false))
            {
                widget.bg_stroke = Stroke::NONE;
            }
            match self.variant {
                Variant::Primary | Variant::Choice(true) => {
                    (widget.weak_bg_fill, widget.fg_stroke.color) = (accent, palette.on_accent);
                }
                Variant::Warning => widget.fg_stroke.color = palette.warning,
                Variant::Tab(selected) => {
                    widget.fg_stroke.color = if selected { accent } else { palette.muted };
                    (widget.corner_radius.sw, widget.corner_radius.se) = (0, 0);
                }
                _ => {}
            }
        }
    }

    fn egui_button(&self, ui: &Ui) -> egui::Button<'static> {
        let (font, height) = match self.variant {
            Variant::Primary | Variant::Secondary => (Font::Strong, Sizes::of(ui).control),
            Variant::Warning | Variant::Tab(_) => (Font::Strong, QUIET_HEIGHT),
            _ => (Font::Body, QUIET_HEIGHT),
        };
        let text = if self.name.is_some() { Font::Title } else { font }.text(self.label);
        let button = if let Variant::Switch(on) = self.variant {
            let switch = Atom::paint((36.0, 20.0), move |ui, at| paint_switch(ui, at.rect, on));
            egui::Button::new((text, Atom::grow(), switch))
        } else {
            egui::Button::new((Atom::grow(), text, Atom::grow()))
        };
        button
            .gap(0.0)
            .min_size(self.min_size.max(vec2(0.0, height)))
            .sense(Sense::click_and_drag())
    }
}

impl Widget for Button<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let scope = ui.scope(|ui| {
            let (palette, before) = (Palette::of(ui.theme()), ui.read_response(ui.next_auto_id()));
            let widgets = &mut ui.visuals_mut().widgets;
            self.restyle(widgets, palette);
            // egui shows the focus as if the button were held down. Here a ring shows it.
            if let Some(before) = before.filter(|before| !before.is_pointer_button_down_on()) {
                widgets.active = if before.hovered() { widgets.hovered } else { widgets.inactive };
            }
            ui.add(self.egui_button(ui))
        });
        let response = scope.inner;
        if self.variant == Variant::Tab(true) {
            let underline = response.rect.with_min_y(response.rect.bottom() - 3.0);
            ui.painter().rect_filled(underline, 1.5, Palette::of(ui.theme()).accent);
        }
        focus_ring(ui, &response, CONTROL_RADIUS);
        ui.accesskit_node_builder(response.id, |node| {
            node.set_label(self.name.unwrap_or(self.label));
            if let Some(open) = self.open {
                node.set_expanded(open);
            }
            if let Variant::Tab(selected) = self.variant {
                node.set_role(Role::Tab);
                node.set_selected(selected);
            }
            if let Variant::Choice(on) | Variant::Switch(on) = self.variant {
                let is_choice = self.variant == Variant::Choice(on);
                node.set_role(if is_choice { Role::RadioButton } else { Role::CheckBox });
                node.set_toggled(on.into());
            }
        });
        response
    }
}

fn paint_switch(ui: &Ui, track: Rect, on: bool) {
    let palette = Palette::of(ui.theme());
    let (fill, edge, knob, side) = if on {
        (palette.accent, palette.accent, palette.on_accent, 8.0)
    } else {
        (palette.well, palette.outline, palette.outline, -8.0)
    };
    ui.painter().rect(track, 10.0, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
    ui.painter().circle_filled(track.center() + vec2(side, 0.0), 6.5, knob);
}

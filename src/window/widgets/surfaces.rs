//! What text stands on: cards, plates, dialogs and side pages.

use egui::accesskit::Role;
use egui::{
    Align, Align2, Color32, Frame, Id, Key, Layout, Margin, Modal, ScrollArea, Shadow, Sides,
    Stroke, Ui, vec2,
};

use super::{Button, ScreenContext, button_row, ending_shape, region, row, text_size};
use crate::rules::Ending;
use crate::window::input::focus;
use crate::window::state::action::Action;
use crate::window::state::view::SidePage;
use crate::window::theme::font::Font;
use crate::window::theme::{CARD_RADIUS, GAP};

const DIALOG_WIDTH: f32 = 430.0;
const HEADING_PADDING: Margin = Margin::symmetric(18, 4);
const DIALOG_BUTTON_WIDTH: f32 = 140.0;

/// The surface of a form, a menu, a dialog or a page.
pub(crate) fn card(screen: &ScreenContext<'_>) -> Frame {
    let shadow = Shadow { offset: [0, 5], blur: 14, spread: 0, color: screen.palette.shadow };
    plate(screen).inner_margin(screen.sizes.card_padding).shadow(shadow)
}

/// A lighter card, for a line or two over the scenery.
pub(crate) fn plate(screen: &ScreenContext<'_>) -> Frame {
    Frame::new()
        .fill(screen.palette.card)
        .stroke(Stroke::new(1.0, screen.palette.card_edge))
        .corner_radius(CARD_RADIUS)
        .inner_margin(Margin::symmetric(18, 0))
}

/// A modal question beneath the bridge. It dims nothing: this is when players learn the path.
pub(crate) struct Dialog<'a> {
    /// What a screen reader calls it.
    pub(crate) name: &'a str,
    pub(crate) heading: &'a str,
    pub(crate) heading_font: Font,
    pub(crate) shape: Option<Ending>,
    pub(crate) lines: &'a [&'a str],
    pub(crate) buttons: [Button<'a>; 2],
    /// It takes keys and clicks however faint it is.
    pub(crate) opacity: f32,
    pub(crate) heading_opacity: f32,
}

impl Dialog<'_> {
    pub(crate) fn show(self, ui: &Ui, screen: &mut ScreenContext<'_>) {
        let id = Id::unique("dialog");
        let area = Modal::default_area(id)
            .anchor(Align2::CENTER_TOP, vec2(0.0, screen.regions.card.top()))
            .fade_in(false)
            .accessible_name(self.name);
        let modal =
            Modal::new(id).area(area).backdrop_color(Color32::TRANSPARENT).frame(Frame::NONE);
        modal.show(ui.ctx(), |ui| {
            ui.set_opacity(self.opacity);
            card(screen).show(ui, |ui| {
                ui.set_width(DIALOG_WIDTH.max(
                    text_size(ui, self.heading, self.heading_font).x + HEADING_PADDING.sum().x,
                ));
                ui.vertical_centered(|ui| self.contents(ui, screen));
            });
        });
    }

    fn contents(self, ui: &mut Ui, screen: &mut ScreenContext<'_>) {
        self.show_heading(ui, screen);
        for line in self.lines {
            ui.label(Font::Body.text(*line, screen.palette.muted));
        }
        ui.add_space(screen.sizes.spacing + 2.0);
        button_row(ui, screen, self.buttons.map(|button| button.width(DIALOG_BUTTON_WIDTH)));
        ui.add_space(screen.sizes.spacing / 2.0);
    }

    /// It has a ground of its own, so that it can be read before the rest has faded in.
    fn show_heading(&self, ui: &mut Ui, screen: &ScreenContext<'_>) {
        let text = text_size(ui, self.heading, self.heading_font);
        let shape = 0.6 * text.y;
        let size =
            text + vec2(self.shape.map_or(0.0, |_| shape + GAP), 0.0) + HEADING_PADDING.sum();
        row(ui, size, |ui| {
            ui.set_opacity(self.heading_opacity);
            plate(screen).stroke(Stroke::NONE).inner_margin(HEADING_PADDING).show(ui, |ui| {
                if let Some(ending) = self.shape {
                    ending_shape(ui, ending, shape, screen.palette);
                }
                // A reader says a dialog's labels when it opens, and this is in its name already.
                let heading = ui.label(self.heading_font.text(self.heading, screen.palette.text));
                ui.ctx().accesskit_node_builder(heading.id, |node| {
                    node.set_role(Role::Heading);
                    node.set_label(self.heading);
                });
            });
        });
    }
}

/// A page over the scenery: its title, `button` and Close, and then contents that may scroll.
pub(crate) fn side_page(
    ui: &mut Ui,
    screen: &mut ScreenContext<'_>,
    page: SidePage,
    title: &str,
    button: Option<Button<'_>>,
    contents: impl FnOnce(&mut Ui, &ScreenContext<'_>),
) {
    let just_opened = ui.ctx().read_response(focus::button_id(&Action::ClosePage(page))).is_none();
    let ui = &mut region(ui, screen.regions.page, Layout::top_down(Align::Min));
    card(screen).show(ui, |ui| {
        // However little it holds, it covers the whole bridge and never half of it.
        ui.expand_to_include_y(screen.regions.girder.bottom() + GAP);
        if screen.state.view().has_dialog() {
            ui.disable();
        }
        let title_text = screen.sizes.heading.text(title, screen.palette.text);
        let close = Button::primary(screen.words.close, Action::ClosePage(page));
        Sides::new().height(screen.sizes.control).show(
            ui,
            |ui| ui.label(title_text),
            |ui| button_row(ui, screen, button.into_iter().chain([close])),
        );
        ui.add_space(screen.sizes.spacing);
        let area = ScrollArea::vertical().id_salt(title).auto_shrink([false, true]).animated(false);
        let area = if just_opened { area.vertical_scroll_offset(0.0) } else { area };
        area.show(ui, |ui| {
            if screen.state.view().popup.is_none() {
                scroll_by_keys(ui);
            }
            contents(ui, screen);
        });
    });
}

fn scroll_by_keys(ui: &Ui) {
    let (line, page) = (60.0, 0.8 * ui.clip_rect().height());
    for (key, distance) in
        [(Key::ArrowUp, line), (Key::ArrowDown, -line), (Key::PageUp, page), (Key::PageDown, -page)]
    {
        if ui.input(|input| input.key_pressed(key)) {
            ui.scroll_with_delta(vec2(0.0, distance));
        }
    }
}

//! The cards that text is drawn on, and helpers that fade and scroll their contents.

use egui::{Frame, Key, Margin, Sense, Shadow, Ui, vec2};

use crate::window::theme::{CARD_RADIUS, Palette, Sizes};

/// Contents that are fainter than this cannot be clicked.
const MIN_CLICKABLE_OPACITY: f32 = 0.5;

/// The distance that an arrow key scrolls.
const LINE_DISTANCE: f32 = 60.0;
/// The share of the visible height that Page Up and Page Down scroll.
const PAGE_SHARE: f32 = 0.8;
/// The distance that Home and End scroll, which is more than any page is long.
const END_DISTANCE: f32 = 10_000.0;

/// The frame of a form, a menu, a dialog or a page. It is a [`flat_card`] with padding and a
/// shadow.
pub(crate) fn card(ui: &Ui) -> Frame {
    let color = Palette::of(ui.theme()).shadow;
    let shadow = Shadow { offset: [0, 5], blur: 14, spread: 0, color };
    flat_card(ui).inner_margin(Sizes::of(ui).card_padding).shadow(shadow)
}

/// A frame with no shadow, for a line or two of text over the scenery.
pub(crate) fn flat_card(ui: &Ui) -> Frame {
    let palette = Palette::of(ui.theme());
    Frame::new()
        .fill(palette.card)
        .stroke((1.0, palette.card_edge))
        .corner_radius(CARD_RADIUS)
        .inner_margin(Margin::symmetric(18, 0))
}

/// Draws `contents` at this opacity. They take keys however faint they are, but take clicks only
/// once they can be seen.
pub(crate) fn fade(ui: &mut Ui, opacity: f32, contents: impl FnOnce(&mut Ui)) {
    let faded = ui.scope(|ui| {
        ui.set_opacity(opacity);
        contents(ui);
    });
    if opacity < MIN_CLICKABLE_OPACITY {
        // An invisible widget on top of the contents catches their clicks.
        let shield = faded.response.id.with("shield");
        ui.interact(faded.response.rect, shield, Sense::CLICK | Sense::DRAG);
    }
}

/// Scrolls by the arrow keys, Page Up, Page Down, Home and End. Call this inside a `ScrollArea`,
/// which takes no keys by itself.
pub(crate) fn scroll_by_keys(ui: &Ui) {
    let page_distance = PAGE_SHARE * ui.clip_rect().height();
    scroll_by_key_pair(ui, Key::ArrowUp, Key::ArrowDown, LINE_DISTANCE);
    scroll_by_key_pair(ui, Key::PageUp, Key::PageDown, page_distance);
    scroll_by_key_pair(ui, Key::Home, Key::End, END_DISTANCE);
}

/// Scrolls by `distance` for each press of `up` or `down` in this frame.
fn scroll_by_key_pair(ui: &Ui, up: Key, down: Key, distance: f32) {
    let up_presses = ui.input(|input| input.num_presses(up));
    let down_presses = ui.input(|input| input.num_presses(down));
    if up_presses != down_presses {
        let steps_up = up_presses as f32 - down_presses as f32;
        ui.scroll_with_delta(vec2(0.0, steps_up * distance));
    }
}

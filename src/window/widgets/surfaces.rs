//! What text stands on, and how that fades in and scrolls.

use egui::{Frame, Key, Margin, Sense, Shadow, Ui, vec2};

use crate::window::theme::{CARD_RADIUS, Palette, Sizes};

/// The surface of a form, a menu, a dialog or a page.
pub(crate) fn card(ui: &Ui) -> Frame {
    let color = Palette::of(ui.theme()).shadow;
    let shadow = Shadow { offset: [0, 5], blur: 14, spread: 0, color };
    plate(ui).inner_margin(Sizes::of(ui).card_padding).shadow(shadow)
}

/// A lighter card, for a line or two over the scenery.
pub(crate) fn plate(ui: &Ui) -> Frame {
    let palette = Palette::of(ui.theme());
    Frame::new()
        .fill(palette.card)
        .stroke((1.0, palette.card_edge))
        .corner_radius(CARD_RADIUS)
        .inner_margin(Margin::symmetric(18, 0))
}

/// Contents that take keys however faint they are, but clicks only once they can be seen.
pub(crate) fn fade(ui: &mut Ui, opacity: f32, contents: impl FnOnce(&mut Ui)) {
    let faded = ui.scope(|ui| {
        ui.set_opacity(opacity);
        contents(ui);
    });
    if opacity < 0.5 {
        let shield = faded.response.id.with("shield");
        ui.interact(faded.response.rect, shield, Sense::CLICK | Sense::DRAG);
    }
}

/// Call this inside a `ScrollArea`, which takes no keys by itself.
pub(crate) fn scroll_by_keys(ui: &Ui) {
    let (line, page, all) = (60.0, 0.8 * ui.clip_rect().height(), 10_000.0);
    for (up, down, distance) in [
        (Key::ArrowUp, Key::ArrowDown, line),
        (Key::PageUp, Key::PageDown, page),
        (Key::Home, Key::End, all),
    ] {
        let times = ui.input(|input| input.num_presses(up) as f32 - input.num_presses(down) as f32);
        if times != 0.0 {
            ui.scroll_with_delta(vec2(0.0, times * distance));
        }
    }
}

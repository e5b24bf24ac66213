//! The end of the help's last page: the version, the licences and the save's folder.

use egui::{Frame, Id, TextEdit, Ui};

use crate::window::screens::{Screen, figures};
use crate::window::theme::font::Font;
use crate::window::widgets::focus_ring;

/// A text editor that cannot be changed lets the mouse and the keyboard both select and copy.
pub(super) fn show(ui: &mut Ui, screen: &Screen<'_>) -> Vec<String> {
    let words = screen.words;
    let version = format!("{} {}", words.title, env!("CARGO_PKG_VERSION"));
    let mut lines = vec![version, words.licences.to_owned()];
    if let Some(folder) = screen.state.save_folder() {
        lines.push(format!("{}: {}", words.save_folder, folder.display()));
    }

    let text = lines.join("\n");
    figures::inset_box(ui, screen, |ui| {
        let mut unchangeable = text.as_str();
        let editor = TextEdit::multiline(&mut unchangeable)
            .id(Id::unique("about"))
            .font(Font::Body.id())
            .frame(Frame::NONE)
            .desired_rows(lines.len())
            .desired_width(f32::INFINITY);
        let response = ui.add(editor);
        ui.accesskit_node_builder(response.id, |node| node.set_label(words.about));
        focus_ring(ui, &response, 2.0);
    });
    lines
}

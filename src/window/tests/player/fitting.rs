//! Whether everything fits in the window.

use egui::accesskit::Role;
use egui::{Id, Rect};
use egui_kittest::kittest::NodeT as _;

use super::{Player, name};

impl Player {
    /// Asserts that every label and control is in view and clear of the others, and that every
    /// control is large enough to hit.
    #[track_caller]
    pub(crate) fn assert_fits(&self) {
        let window = self.harness.ctx.content_rect();
        let status_bar = window.with_min_y(self.regions().scene.bottom());
        let status = self.status_node().rect();
        assert!(status_bar.contains_rect(status), "{:?} at {status:?}", self.status());

        let mut placed: Vec<(String, Rect)> = Vec::new();
        for node in self.nodes() {
            let role = node.accesskit_node().role();
            let is_text = matches!(role, Role::Label | Role::Heading | Role::Image);
            if !is_text && !egui::accessibility::is_input(role) {
                continue;
            }
            let name = name(&node);
            let rect = node.rect();
            assert!(window.contains_rect(rect), "{name:?} at {rect:?} is outside {window:?}");
            assert!(is_text || rect.size().min_elem() >= 24.0, "{name:?} is {rect:?}");
            assert!(
                status_bar.contains_rect(rect) || rect.bottom() <= status_bar.top(),
                "{name:?} is under the status"
            );
            for (other, taken) in &placed {
                let overlaps = taken.shrink(0.1).intersects(rect);
                assert!(!overlaps, "{name:?} overlaps {other:?} in {window:?}");
            }
            placed.push((name, rect));
        }
    }

    /// Asserts that the open dialog ends above the status bar.
    #[track_caller]
    pub(crate) fn assert_dialog_is_in_view(&self) {
        let dialog = self.harness.ctx.memory(|memory| memory.area_rect(Id::unique("dialog")));
        assert!(self.regions().scene.contains_rect(dialog.unwrap()), "{dialog:?}");
    }

    pub(crate) fn sees_scroll_bar(&self) -> bool {
        !self.nodes_with_role(Role::ScrollBar).is_empty()
    }
}

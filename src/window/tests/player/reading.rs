//! Reading the window as a screen reader does.

use egui::Pos2;
use egui::accesskit::Role;
use egui_kittest::Node;
use egui_kittest::kittest::{NodeT as _, Queryable as _};

use super::Player;
use crate::profile::Records;
use crate::text::Words;
use crate::window::state::State;

/// What a screen reader calls a node.
pub(crate) fn name(node: &Node<'_>) -> String {
    let node = node.accesskit_node();
    let name = if node.role() == Role::Label { node.value() } else { node.label() };
    name.unwrap_or_default()
}

impl Player {
    pub(crate) fn state(&self) -> &State {
        self.harness.state().state()
    }

    /// The sentences of the language that the window is in.
    pub(crate) fn words(&self) -> &'static Words {
        self.state().words()
    }

    pub(crate) fn records(&self) -> &Records {
        &self.state().profile().records
    }

    pub(crate) fn nodes(&self) -> Vec<Node<'_>> {
        self.harness.query_all_by(|node| node.role() != Role::TextRun).collect()
    }

    pub(crate) fn nodes_with_role(&self, role: Role) -> Vec<Node<'_>> {
        self.harness.query_all_by_role(role).collect()
    }

    /// The last node of this name, which is the one in front.
    #[track_caller]
    pub(crate) fn node(&self, wanted: &str) -> Node<'_> {
        let found = self.nodes().into_iter().rfind(|node| name(node) == wanted);
        let Some(node) = found else { panic!("no {wanted:?} among {:#?}", self.names()) };
        node
    }

    #[track_caller]
    pub(crate) fn middle_of(&self, name: &str) -> Pos2 {
        self.node(name).rect().center()
    }

    /// The name of everything in the window.
    pub(crate) fn names(&self) -> Vec<String> {
        self.nodes().iter().map(name).filter(|name| !name.is_empty()).collect()
    }

    /// Whether something has exactly this name.
    pub(crate) fn sees(&self, wanted: &str) -> bool {
        self.names().iter().any(|name| name == wanted)
    }

    /// Whether this text is part of any name.
    pub(crate) fn sees_mention_of(&self, part: &str) -> bool {
        self.names().iter().any(|name| name.contains(part))
    }

    #[track_caller]
    pub(crate) fn assert_sees(&self, wanted: &[&str]) {
        for name in wanted {
            self.node(name);
        }
    }

    pub(crate) fn selected_tab(&self) -> String {
        let tabs = self.nodes_with_role(Role::Tab);
        let selected = tabs.iter().find(|tab| tab.accesskit_node().is_selected() == Some(true));
        name(selected.expect("a page with tabs should be open"))
    }

    pub(crate) fn status_node(&self) -> Node<'_> {
        self.harness.get_by(|node| node.author_id() == Some("status"))
    }

    /// The text of the status line.
    pub(crate) fn status(&self) -> String {
        name(&self.status_node())
    }

    pub(crate) fn focused_node(&self) -> Node<'_> {
        self.nodes().into_iter().find(Node::is_focused).unwrap()
    }

    /// The name of whatever has the focus.
    pub(crate) fn focused(&self) -> String {
        name(&self.focused_node())
    }

    /// What a screen reader says after the name of whatever has the focus.
    pub(crate) fn spoken(&self) -> String {
        let description = self.focused_node().accesskit_node().description();
        description.unwrap_or_default().trim_end().to_owned()
    }

    /// The text of the focused field.
    pub(crate) fn typed(&self) -> String {
        self.focused_node().value().unwrap_or_default()
    }

    pub(crate) fn dialog(&self) -> Option<Node<'_>> {
        self.nodes_with_role(Role::Dialog).into_iter().next()
    }

    pub(crate) fn in_dialog(&self) -> bool {
        self.dialog().is_some()
    }

    /// Looks only inside the dialog, since `Bad luck` also names a shape above the bridge.
    #[track_caller]
    pub(crate) fn assert_dialog_says(&self, wanted: &str) {
        let dialog = self.dialog().expect("a dialog should be open");
        let names: Vec<String> = dialog.children_recursive().map(|node| name(&node)).collect();
        assert!(names.iter().any(|name| name == wanted), "no {wanted:?} among {names:#?}");
    }

    /// The marks on the bridge from left to right, such as `OOX`.
    pub(crate) fn marks(&self) -> String {
        let is_marked = |name: &String| name.ends_with(", O") || name.ends_with(", X");
        self.names().into_iter().filter(is_marked).filter_map(|mut name| name.pop()).collect()
    }
}

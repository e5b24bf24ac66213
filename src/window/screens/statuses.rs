//! The mark of each status of a day or a length, and the legend of those marks.

use egui::Ui;

use crate::play::RecordStatus;
use crate::text::Words;
use crate::window::theme::GAP;
use crate::window::theme::font::Font;
use crate::window::widgets::Mark;

pub(super) const fn mark(status: RecordStatus) -> Mark {
    match status {
        RecordStatus::Unplayed => Mark::Dash,
        RecordStatus::InProgress => Mark::HalfDisc,
        RecordStatus::GivenUp | RecordStatus::Played => Mark::Cross,
        RecordStatus::Crossed => Mark::Disc,
        RecordStatus::Perfect => Mark::Star,
    }
}

/// Each of these marks with its name. Call it in a row.
pub(super) fn legend(ui: &mut Ui, words: &Words, statuses: &[RecordStatus]) {
    ui.spacing_mut().item_spacing.x = GAP / 2.0;
    for &status in statuses {
        ui.add(mark(status).sized(12.0));
        ui.label(Font::Small.text((words.record_status)(status)).weak());
        ui.add_space(GAP / 2.0);
    }
}

//! Where the parts of the window go. Nothing here depends on the state, so the bridge never moves.

use egui::{Layout, Rangef, Rect, Ui, UiBuilder, Vec2, vec2};

pub(crate) const SMALLEST_WINDOW: Vec2 = vec2(640.0, 480.0);
pub(crate) const FIRST_WINDOW: Vec2 = vec2(960.0, 600.0);
/// Beyond this size, everything is drawn larger instead of further apart.
pub(crate) const ROOMY_WINDOW: Vec2 = vec2(1100.0, 680.0);

pub(crate) const MARGIN: f32 = 16.0;
const HEADER: f32 = 44.0;
const CAPTION: f32 = 28.0;
/// The room under the bridge for its column numbers.
const NUMBERS: f32 = 26.0;
const PANEL: Vec2 = vec2(608.0, 196.0);
const LARGEST_PAGE: Vec2 = vec2(780.0, 450.0);
const STATUS: f32 = 42.0;
const TALLEST_BRIDGE: f32 = 250.0;

/// From the top of the window to the bottom.
#[derive(Clone, Copy)]
pub(crate) struct Regions {
    pub(crate) header: Rect,
    /// The attempt and progress.
    pub(crate) caption: Rect,
    /// Both lanes and both banks.
    pub(crate) bridge: Rect,
    /// The start form, the prompt, a dialog or the result.
    pub(crate) panel: Rect,
    /// A page that takes the place of the caption, the bridge and the panel.
    pub(crate) page: Rect,
    pub(crate) status: Rect,
}

impl Regions {
    pub(crate) fn new(window: Rect) -> Self {
        let (header, rest) = window.split_top_bottom_at_y(window.top() + HEADER);
        let (body, status) = rest.split_top_bottom_at_y(window.bottom() - STATUS);

        let free = body.height() - CAPTION - NUMBERS - PANEL.y;
        let bridge_height = (72.0 + free / 2.0).min(TALLEST_BRIDGE).min(free).max(0.0);
        let spare = free - bridge_height;

        let mut top = body.top();
        let mut next = |gap: f32, height: f32| {
            let rows = Rangef::new(top + gap, top + gap + height);
            top = rows.max;
            Rect::from_x_y_ranges(window.x_range(), rows)
        };
        let caption = next((spare * 0.3).round(), CAPTION);
        let bridge = next((spare * 0.2).min(12.0).round(), bridge_height.round());
        let panel = Rect::from_center_size(
            next(NUMBERS + (spare * 0.25).min(32.0).round(), PANEL.y).center(),
            PANEL,
        );
        let page = Rect::from_center_size(
            body.center(),
            (body.size() - vec2(2.0 * MARGIN, MARGIN)).min(LARGEST_PAGE),
        );
        Self { header, caption, bridge, panel, page, status }
    }
}

/// A `Ui` that fills `rect`, whatever else has been laid out.
pub(crate) fn region(ui: &mut Ui, rect: Rect, layout: Layout) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(layout))
}

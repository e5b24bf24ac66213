//! How large everything is drawn: the player's zoom, as far as the window has room for it.

use crate::profile::Zoom;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ZoomStep {
    In,
    Out,
    Reset,
}

/// The magnifications that a window's size allows, in per cent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ZoomLimits {
    /// The magnification at a zoom of 100%. It is higher in a large window.
    pub(crate) natural: u32,
    /// The highest magnification. Any more would leave less room than the smallest window has.
    pub(crate) most: u32,
}

impl ZoomLimits {
    /// The magnification at which the window is drawn for this zoom.
    pub(crate) fn percent(self, zoom: Zoom) -> u32 {
        (self.natural * u32::from(zoom.percent()) / 100).min(self.most)
    }

    pub(super) fn can_grow(self, zoom: Zoom) -> bool {
        self.percent(zoom.larger()) > self.percent(zoom)
    }

    pub(super) fn step(self, zoom: Zoom, step: ZoomStep) -> Zoom {
        match step {
            ZoomStep::In if self.can_grow(zoom) => zoom.larger(),
            ZoomStep::In => zoom,
            ZoomStep::Out => {
                // If the window has been made smaller, several levels may all look the same,
                // because it has no room for them. Those are skipped.
                let mut next = zoom.smaller();
                while next != next.smaller() && !self.can_grow(next) {
                    next = next.smaller();
                }
                next
            }
            ZoomStep::Reset => Zoom::NORMAL,
        }
    }
}

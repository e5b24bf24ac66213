//! Keeping a new window clear of the taskbar on Windows.
//!
//! eframe knows only the size of the whole monitor. The work area is the part that the taskbar
//! leaves free, and winit cannot tell it: <https://github.com/rust-windowing/winit/issues/2494>

use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::window::Window;
use winsafe::{HMONITOR, POINT, co};

/// Centres the window in its monitor's work area, and shrinks it if it is larger than that.
/// It returns `None`, and changes nothing, if Windows cannot say where the window or the area is.
pub(super) fn fit(window: &Window) -> Option<()> {
    let PhysicalPosition { x, y } = window.inner_position().ok()?;
    let monitor = HMONITOR::MonitorFromPoint(POINT { x, y }, co::MONITOR::DEFAULTTONEAREST);
    let work_area = monitor.GetMonitorInfo().ok()?.rcWork;
    let inner_size = window.inner_size().cast::<i32>();
    let outer_size = window.outer_size().cast::<i32>();

    // The spare room is negative where the window, with its frame, is too large.
    let spare_width = work_area.right - work_area.left - outer_size.width;
    let spare_height = work_area.bottom - work_area.top - outer_size.height;

    let width = inner_size.width + spare_width.min(0);
    let height = inner_size.height + spare_height.min(0);
    let left = work_area.left + spare_width.max(0) / 2;
    let top = work_area.top + spare_height.max(0) / 2;

    // The size that was granted is not needed here, since it also arrives as a resize event.
    let _ = window.request_inner_size(PhysicalSize::new(width, height));
    window.set_outer_position(PhysicalPosition::new(left, top));
    Some(())
}

//! Opening clear of the taskbar on Windows, where eframe knows only the whole monitor.

use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::window::Window;
use winsafe::{HMONITOR, POINT, co};

/// Centres the window in its monitor's work area, and shrinks it if it is larger than that.
pub(super) fn fit(window: &Window) -> Option<()> {
    let PhysicalPosition { x, y } = window.inner_position().ok()?;
    let monitor = HMONITOR::MonitorFromPoint(POINT { x, y }, co::MONITOR::DEFAULTTONEAREST);
    let work = monitor.GetMonitorInfo().ok()?.rcWork;
    let (inner, outer) = (window.inner_size().cast::<i32>(), window.outer_size().cast::<i32>());
    let spare_width = work.right - work.left - outer.width;
    let spare_height = work.bottom - work.top - outer.height;

    let size =
        PhysicalSize::new(inner.width + spare_width.min(0), inner.height + spare_height.min(0));
    let corner = PhysicalPosition::new(
        work.left + spare_width.max(0) / 2,
        work.top + spare_height.max(0) / 2,
    );
    _ = window.request_inner_size(size);
    window.set_outer_position(corner);
    Some(())
}

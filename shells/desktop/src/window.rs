//! The window itself.

use std::sync::Arc;

use anyhow::{Context, Result};
use winit::dpi::LogicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

/// Leaves room for a title bar and a task bar.
const SHARE_OF_SCREEN: f64 = 0.85;

/// `stored_size` is in logical pixels.
pub(crate) fn open(
    event_loop: &ActiveEventLoop,
    stored_size: Option<[u32; 2]>,
) -> Result<Arc<Window>> {
    let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
    let screen = monitor.as_ref().map(|monitor| monitor.size().to_logical(monitor.scale_factor()));
    // The size may have been stored on a larger screen.
    let stored_size = stored_size.map(LogicalSize::<f64>::from).filter(|size| {
        screen.is_none_or(|screen: LogicalSize<f64>| {
            size.width <= screen.width && size.height <= screen.height
        })
    });
    let size = stored_size.unwrap_or_else(|| first_size(screen));
    let attributes = Window::default_attributes().with_title("Ferrocade").with_inner_size(size);
    // This is how a desktop finds the icon in ferrocade.desktop.
    #[cfg(target_os = "linux")]
    let attributes = winit::platform::wayland::WindowAttributesExtWayland::with_name(
        attributes,
        "ferrocade",
        "ferrocade",
    );
    #[cfg(windows)]
    let attributes = add_icons(attributes, monitor.as_ref().map_or(1.0, |it| it.scale_factor()));
    let window = event_loop.create_window(attributes).context("cannot open a window")?;
    // Wayland rounds a monitor's scale up to a whole number, and tells only a window the truth.
    let scale = window.scale_factor();
    if let Some(monitor) = monitor.filter(|it| {
        stored_size.is_none() && it.scale_factor() == scale.ceil() && scale.fract() > 0.0
    }) {
        _ = window.request_inner_size(first_size(Some(monitor.size().to_logical(scale))));
    }
    Ok(Arc::new(window))
}

/// Uses the executable's first icon resource, if it has one, in the title bar and the task bar.
#[cfg(windows)]
fn add_icons(
    attributes: winit::window::WindowAttributes,
    scale_factor: f64,
) -> winit::window::WindowAttributes {
    use winit::platform::windows::{IconExtWindows, WindowAttributesExtWindows};
    let load_icon = |side: u32| {
        let size = LogicalSize::new(side, side).to_physical(scale_factor);
        winit::window::Icon::from_resource(1, Some(size)).ok()
    };
    attributes.with_window_icon(load_icon(16)).with_taskbar_icon(load_icon(32))
}

/// The window's size in logical pixels, unless it is full screen, maximised or minimised.
pub(crate) fn get_windowed_size(window: &Window) -> Option<[u32; 2]> {
    let size: [u32; 2] = window.inner_size().to_logical::<u32>(window.scale_factor()).into();
    (window.fullscreen().is_none() && !window.is_maximized() && !size.contains(&0)).then_some(size)
}

/// The largest 16:9 window that sits comfortably on a screen.
fn first_size(screen: Option<LogicalSize<f64>>) -> LogicalSize<f64> {
    let room = screen
        .filter(|screen| screen.width >= 320.0 && screen.height >= 200.0)
        .unwrap_or(LogicalSize::new(1366.0, 768.0));
    let unit = (room.width / 16.0).min(room.height / 9.0) * SHARE_OF_SCREEN;
    // At 125%, 150% or 175%, any other size would end in part of a pixel, and might be blurred.
    let unit = (unit / 4.0).floor() * 4.0;
    LogicalSize::new(16.0 * unit, 9.0 * unit)
}

/// The refresh rate of the display that the window is on.
pub(crate) fn hertz(window: &Window) -> f64 {
    let millihertz = window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
    millihertz.filter(|&rate| rate >= 20_000).map_or(60.0, |rate| f64::from(rate) / 1000.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_window_fits_any_screen() {
        for (width, height) in
            [(1280.0, 720.0), (1366.0, 768.0), (1024.0, 600.0), (3440.0, 1440.0), (1080.0, 1920.0)]
        {
            let size = first_size(Some(LogicalSize::new(width, height)));
            assert!(size.width < width && size.height < height - 80.0, "{size:?}");
            assert_eq!((size.height * 1.25).fract(), 0.0, "{size:?}");
            assert!(size.width > 0.8 * width || size.height > 0.8 * height, "{size:?}");
        }
    }
}

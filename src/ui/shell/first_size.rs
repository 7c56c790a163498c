//! How large the window opens: as it was left, unless this screen has no room for that.

use egui::{Context, Vec2, ViewportCommand, vec2};
use winit::dpi::{LogicalSize, PhysicalPosition};
use winit::window::{Fullscreen, Window};

use crate::store::settings::Settings;
use crate::ui::theme::size;

/// Kept free for the title bar, and for a taskbar or dock on any side. winit cannot tell how much
/// those take, so a window that needs more is maximised, which the system does fit between them.
const BARS: Vec2 = Vec2::splat(140.0);
/// Stands in for a screen that does not tell its size.
const LARGEST: Vec2 = vec2(7680.0, 4320.0);

/// In the system's points, which its display scaling makes larger than pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FirstSize {
    /// When it is neither maximised nor full screen.
    pub size: Vec2,
    pub least: Vec2,
    pub is_maximised: bool,
}

impl FirstSize {
    pub fn new(settings: &Settings, screen: Option<Vec2>) -> Self {
        let wanted = settings.window.map_or(size::USUAL_WINDOW, |(w, h)| vec2(w.into(), h.into()));
        let wanted = wanted.clamp(size::SMALLEST_WINDOW, LARGEST);
        let room = room(screen);
        let size = wanted.min(room);
        Self { size, least: size::SMALLEST_WINDOW.min(room), is_maximised: size != wanted }
    }
}

fn room(screen: Option<Vec2>) -> Vec2 {
    let room = screen.map(|screen| (screen - BARS).round());
    room.filter(|room| room.min_elem() > 0.0).unwrap_or(LARGEST)
}

/// Whether somebody has chosen this size. It is not the one that the window was given, to the nearest
/// pixel, nor one too large for the screen, which it may pass through as it opens or is maximised.
pub fn is_chosen(size: Vec2, settings: &Settings, screen: Option<Vec2>) -> bool {
    let given = FirstSize::new(settings, screen).size;
    (given - size).abs().max_elem() > 1.0 && size.min(room(screen)) == size
}

/// Called while the window is still hidden, which is the first that is known of its screen.
/// Returns that screen's size.
pub fn fit(ctx: &Context, window: &Window, settings: &Settings) -> Option<Vec2> {
    let monitor = window.current_monitor().or_else(|| window.available_monitors().next());
    let screen = monitor.as_ref().map(|it| it.size().to_logical::<f32>(it.scale_factor()));
    let screen = screen.map(|it| vec2(it.width, it.height));
    let first = FirstSize::new(settings, screen);
    ctx.set_zoom_factor(size::zoom(first.size, settings.text_size));
    window.set_min_inner_size(Some(LogicalSize::new(first.least.x, first.least.y)));
    let _ = window.request_inner_size(LogicalSize::new(first.size.x, first.size.y));
    // Windows puts each new window lower than the last, even if it then reaches under the taskbar.
    if let Some(monitor) = monitor.filter(|_| cfg!(windows)) {
        let (corner, screen, outer) = (monitor.position(), monitor.size(), window.outer_size());
        window.set_outer_position(PhysicalPosition::new(
            corner.x.saturating_add_unsigned(screen.width.saturating_sub(outer.width) / 2),
            corner.y.saturating_add_unsigned(screen.height.saturating_sub(outer.height) / 2),
        ));
    }
    if settings.full_screen {
        window.set_fullscreen(Some(Fullscreen::Borderless(None)));
    } else if first.is_maximised {
        // This waits until the window is shown. X11 does not maximise a hidden one.
        ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
    }
    screen
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on(screen: Vec2, window: Option<(u16, u16)>) -> FirstSize {
        FirstSize::new(&Settings { window, ..Settings::default() }, Some(screen))
    }

    #[test]
    fn a_laptop_gets_a_maximised_window_that_also_fits_when_restored() {
        let full_hd = vec2(1920.0, 1080.0);
        let small = vec2(1366.0, 768.0);
        for screen in [small, small / 1.25, full_hd / 1.25, full_hd / 1.5, full_hd / 1.75] {
            for remembered in [None, Some((2400, 1300))] {
                let first = on(screen, remembered);
                // Windows 11's taskbar and title bar.
                let room = screen - vec2(0.0, 48.0 + 32.0);
                assert!(first.is_maximised, "{screen}");
                assert_eq!(first.size.min(room), first.size, "{screen}");
                assert_eq!(first.least.min(first.size), first.least, "{screen}");
            }
        }
    }

    #[test]
    fn no_size_that_the_window_passes_through_is_remembered() {
        let (settings, screen) = (Settings::default(), vec2(1366.0, 768.0));
        let on_the_way = [vec2(1280.0, 768.0), on(screen, None).size, vec2(1366.0, 690.0)];
        assert!(!on_the_way.into_iter().any(|size| is_chosen(size, &settings, Some(screen))));
        assert!(is_chosen(vec2(1000.0, 620.0), &settings, Some(screen)));
    }

    #[test]
    fn a_size_that_fits_is_left_alone() {
        let plain = |size| FirstSize { size, least: size::SMALLEST_WINDOW, is_maximised: false };
        assert_eq!(on(vec2(1920.0, 1080.0), None), plain(size::USUAL_WINDOW));
        assert_eq!(on(vec2(1366.0, 768.0), Some((1000, 620))), plain(vec2(1000.0, 620.0)));
        assert_eq!(on(Vec2::ZERO, Some((0, 0))), plain(size::SMALLEST_WINDOW));
    }
}

//! The hardest screens fit every window, and then stand still.

use egui::{Rect, vec2};

use super::*;
use crate::store::settings::TextSize;

fn hardest() -> Vec<Evening> {
    let crowd = || Evening::new(40, 5, 1).games(1);
    let poll = || crowd().poll();
    vec![
        crowd(),
        crowd().deal(true, 48).turns(4),
        poll(),
        poll().ask(true).vote(9),
        poll().questions(6).ask(true).reveal(),
        Evening::new(2, 1, 1).games(1),
    ]
}

#[track_caller]
fn check(app: &Driver) {
    let ctx = &app.harness.ctx;
    let widgets = ctx.viewport(|viewport| viewport.prev_pass.widgets.clone());
    let all = widgets.layers().flat_map(|(_, widgets)| widgets);
    let controls: Vec<_> =
        all.filter(|it| it.sense.is_focusable() && it.sense.senses_click()).collect();
    assert!(!controls.is_empty());
    for (at, control) in controls.iter().enumerate() {
        let (rect, shown) = (control.rect, control.interact_rect);
        // A list may scroll a control out of sight above or below, but never to the side.
        assert!(!shown.is_positive() || shown.width() > rect.width() - 1.0, "{rect} is cut off");
        assert!(
            rect.left() >= 0.0 && rect.right() <= ctx.content_rect().right(),
            "{rect} is outside"
        );
        let overlaps = |other: Rect| other.shrink(0.6).intersect(shown.shrink(0.6)).is_positive();
        assert!(
            !controls[..at].iter().any(|other| overlaps(other.interact_rect)),
            "{rect} overlaps"
        );
    }
}

#[test]
fn no_control_is_cut_off_or_overlapped_at_any_size() {
    for evening in hardest() {
        for (window, text) in
            [(size::SMALLEST_WINDOW, TextSize::Largest), (vec2(3840.0, 2160.0), TextSize::Normal)]
        {
            let mut app = Driver::at_size(&evening, window);
            app.app().settings.text_size = text;
            app.harness.run_steps(3);
            check(&app);
        }
    }
}

#[test]
fn an_idle_screen_asks_for_no_frames() {
    for evening in hardest() {
        let mut app = Driver::at(&evening);
        app.harness.run_steps(8);
        app.settle();
        let wait = app.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay;
        assert_eq!(wait, std::time::Duration::MAX, "{:?}", app.harness.ctx.repaint_causes());
    }
}

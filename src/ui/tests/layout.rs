//! The hardest screens fit every window, and then stand still.

use egui::vec2;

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

#[test]
fn no_control_is_cut_off_or_overlapped_at_any_size() {
    for evening in hardest() {
        for (window, text) in
            [(size::SMALLEST_WINDOW, TextSize::Largest), (vec2(3840.0, 2160.0), TextSize::Normal)]
        {
            let mut app = Driver::at_size(&evening, window);
            app.app().settings.text_size = text;
            app.harness.run_steps(3);
            app.check_fit();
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

//! Warnings take a strip at the foot of the window. News floats, so that it moves no control.

use std::time::Duration;

use crate::ui::screens::prelude::*;

const NEWS_SECONDS: f64 = 6.0;
const MOST_LINES: usize = 4;

/// Takes what it needs from the foot of `window`.
pub fn ui(ui: &mut Ui, window: &mut Rect, app: &mut App) {
    if let Some(cause) = app.table.writer().trouble() {
        strip(ui, window, "unsaved", &say!(notice_unsaved, cause), None);
    }
    if let Some(words) = app.notices.warnings.first()
        && strip(ui, window, "warning", words, Some(Button::plain(say!(notice_dismiss)).small()))
    {
        app.notices.warnings.remove(0);
    }
    news(ui, app);
}

fn ink(words: &str) -> Text {
    Text::strong(words).colour(colour::INK).lines(MOST_LINES)
}

/// Says whether the button was pressed.
fn strip(ui: &mut Ui, window: &mut Rect, topic: &str, words: &str, button: Option<Button>) -> bool {
    let margin = vec2(space::MARGIN, space::GAP);
    let beside = button.as_ref().map_or(0.0, |button| button.natural_size(ui).x + space::GAP);
    let height = ink(words).height(ui, window.width() - 2.0 * margin.x - beside);
    let rect = window.cut_bottom(height.max(height::CHIP) + 2.0 * margin.y);
    ui.painter().rect_filled(rect, 0.0, colour::BAD);
    access::announce(ui, topic, words);
    let mut inside = rect.shrink2(margin);
    let pressed = button.is_some_and(|button| button.at_right(ui, &mut inside));
    ink(words).paint(ui, inside, Align2::LEFT_CENTER);
    pressed
}

fn news(ui: &Ui, app: &mut App) {
    let Some(news) = app.notices.news.last_mut() else { return };
    let (mut undone, mut closed) = (false, false);
    let window = ui.ctx().content_rect();
    let undo = news.undo.is_some().then(|| Button::plain(say!(undo)).small());
    let close = Button::plain(say!(close)).small();
    let buttons: f32 =
        undo.iter().chain([&close]).map(|it| it.natural_size(ui).x + space::GAP).sum();
    let words = ink(&news.words).galley(ui, window.width() / 2.0 - buttons).size().ceil();
    let margin = vec2(space::PAD, space::TIGHT);
    let size = vec2(words.x + buttons, words.y.max(height::CHIP)) + 2.0 * margin;
    let corner = window.center_top() + vec2(-size.x / 2.0, space::GAP);
    let area = egui::Area::new(Id::unique("news")).order(egui::Order::Middle).fade_in(false);
    area.fixed_pos(corner).constrain(false).show(ui.ctx(), |ui| {
        let pill = Rect::from_min_size(corner, size);
        ui.expand_to_include_rect(pill);
        ui.painter().rect_filled(pill, radius::PANEL, colour::CREAM);
        access::announce(ui, "news", &news.words);
        let mut inside = pill.shrink2(margin);
        closed = close.at_right(ui, &mut inside);
        undone = undo.is_some_and(|undo| undo.at_right(ui, &mut inside));
        ink(&news.words).paint(ui, inside, Align2::LEFT_CENTER);
    });
    let now = ui.ctx().time();
    let left = *news.since.get_or_insert(now) + NEWS_SECONDS - now;
    if news.undo.is_none() {
        ui.ctx().request_repaint_after(Duration::from_secs_f64(left.max(0.0)));
        closed |= left <= 0.0;
    }
    if closed {
        app.notices.clear_news();
    } else if undone && let Some(undo) = app.notices.news.pop().and_then(|news| news.undo) {
        undo(app);
    }
}

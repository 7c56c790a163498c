//! Messages along the foot of the window. They take room of their own, so they cover nothing.

use std::time::Duration;

use crate::ui::screens::prelude::*;

const HEIGHT: f32 = 54.0;
const NEWS_SECONDS: f64 = 6.0;

pub type Undo = Box<dyn FnOnce(&mut App) + Send>;

#[derive(Default)]
pub struct Notices {
    /// Shown one at a time, each until it is dismissed.
    warnings: Vec<String>,
    news: Option<News>,
}

struct News {
    words: String,
    undo: Option<Undo>,
    since: Option<f64>,
}

impl Notices {
    /// Stays until it is dismissed.
    pub fn warn(&mut self, words: impl Into<String>) {
        let words = words.into();
        if !self.warnings.contains(&words) {
            self.warnings.push(words);
        }
    }

    /// Goes away by itself.
    pub fn say(&mut self, words: impl Into<String>) {
        self.news = Some(News { words: words.into(), undo: None, since: None });
    }

    /// Stays, with "Undo", until it is dismissed or there is other news.
    pub fn offer_undo(
        &mut self,
        words: impl Into<String>,
        undo: impl FnOnce(&mut App) + Send + 'static,
    ) {
        self.news = Some(News { words: words.into(), undo: Some(Box::new(undo)), since: None });
    }

    /// Called when a game begins, which should have the whole window.
    pub fn clear_news(&mut self) {
        self.news = None;
    }

    /// Takes what it needs from the foot of `room`. Returns an undo that was asked for.
    pub fn ui(&mut self, ui: &mut Ui, room: &mut Rect, unsaved: Option<String>) -> Option<Undo> {
        if let Some(cause) = unsaved {
            let words = format!(
                "Parlour can’t save just now: {cause}. You can play on. \
                 It will keep trying, but what is not saved is lost when you quit."
            );
            strip(ui, room, "unsaved", &words, colour::BAD, &[]);
        }
        if let Some(words) = self.warnings.first()
            && strip(ui, room, "warning", words, colour::BAD, &["Dismiss"]).is_some()
        {
            self.warnings.remove(0);
        }
        let news = self.news.as_mut()?;
        let buttons: &[_] = if news.undo.is_some() { &["Close", "Undo"] } else { &["Close"] };
        let pressed = strip(ui, room, "news", &news.words, colour::CREAM, buttons);
        let now = ui.ctx().time();
        let left = *news.since.get_or_insert(now) + NEWS_SECONDS - now;
        if news.undo.is_none() {
            ui.ctx().request_repaint_after(Duration::from_secs_f64(left.max(0.0)));
        }
        let over = pressed.is_some() || (news.undo.is_none() && left <= 0.0);
        self.news.take_if(|_| over)?.undo.filter(|_| pressed == Some("Undo"))
    }
}

fn strip<'a>(
    ui: &mut Ui,
    room: &mut Rect,
    topic: &str,
    words: &str,
    fill: Color32,
    buttons: &[&'a str],
) -> Option<&'a str> {
    let rect = room.cut_bottom(HEIGHT);
    ui.painter().rect_filled(rect, 0.0, fill);
    access::announce(ui, topic, words);
    layout::row_back(ui, topic, rect.shrink2(vec2(size::MARGIN, 4.0)), |ui| {
        let pressed = buttons.iter().filter(|&&label| Button::plain(label).small().pressed(ui));
        let pressed = pressed.copied().fold(None, |_, label| Some(label));
        let rest = ui.available_rect_before_wrap();
        Text::strong(words).colour(colour::INK).paint(ui, rest, Align2::LEFT_CENTER);
        pressed
    })
}

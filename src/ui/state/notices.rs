//! What the window has to tell the user, whichever screen is showing.

use super::app::{App, Deferred};

#[derive(Default)]
pub struct Notices {
    /// Shown one at a time, each until it is dismissed.
    pub warnings: Vec<String>,
    /// The last is showing. Those before it are earlier steps that can still be undone.
    pub news: Vec<News>,
}

pub struct News {
    pub words: String,
    pub undo: Option<Deferred>,
    /// When it was first drawn.
    pub since: Option<f64>,
}

impl Notices {
    /// Stays until it is dismissed.
    pub fn warn(&mut self, words: impl Into<String>) {
        let words = words.into();
        if !self.warnings.contains(&words) {
            self.warnings.push(words);
        }
    }

    pub fn warn_of_all(&mut self, warnings: Vec<String>) {
        for words in warnings {
            self.warn(words);
        }
    }

    /// Goes away by itself.
    pub fn say(&mut self, words: impl Into<String>) {
        self.news = vec![News { words: words.into(), undo: None, since: None }];
    }

    /// Stays, with "Undo", until it is dismissed, there is other news, or the user goes home.
    pub fn offer_undo(&mut self, words: String, undo: impl FnOnce(&mut App) + Send + 'static) {
        self.news.retain(|news| news.undo.is_some());
        self.news.push(News { words, undo: Some(Box::new(undo)), since: None });
    }

    pub fn can_undo(&self) -> bool {
        self.news.iter().any(|news| news.undo.is_some())
    }

    /// For the first screen, whose links it would cover. What has yet to be seen stays.
    pub fn clear_seen_news(&mut self) {
        self.news.retain(|news| news.since.is_none());
    }

    /// Called when a game begins, which should have the whole window.
    pub fn clear_news(&mut self) {
        self.news.clear();
    }
}

//! The game on the table, under the bar with the score keeper.

use super::game_menu::Menu;
use super::mystery::{self, MysteryScreen};
use super::rules::{self, Book};
use super::setup;
use super::split::SplitScreen;
use crate::base::id::GameId;
use crate::games::mystery::Variant;
use crate::store::settings::Tip;
use crate::table::{GameView, Playing, Spotlight, TableView};
use crate::ui::screens::phones;
use crate::ui::screens::prelude::*;
use crate::ui::services::sound::Sound;
use crate::ui::widgets::score_keeper;

#[derive(Default)]
pub struct Game {
    /// The game that the rest belongs to.
    id: Option<GameId>,
    /// As far as the room has been told.
    is_under_way: bool,
    spoken: String,
    mystery: MysteryScreen,
    split: SplitScreen,
    menu: Option<Menu>,
    book: Option<Book>,
}

impl Screen for Game {
    fn ui(&mut self, ui: &mut Ui, app: &mut App) {
        let Some(table) = app.table.view() else { return app.back() };
        let Some(game) = &table.game else { return app.back() };
        let (tip, book) = match &game.view {
            GameView::Mystery { view, .. } if view.rules.variant == Variant::Challenge => {
                (Tip::Mystery, Book::Challenge)
            }
            GameView::Mystery { .. } => (Tip::Mystery, Book::Mystery),
            GameView::Split(_) => (Tip::Split, Book::Split),
        };
        if self.id.replace(game.id) != Some(game.id) {
            (self.mystery, self.split, self.is_under_way) = Default::default();
            app.notices.clear_news();
        }
        rules::show(ui, &mut self.book);
        dialog::keep_open(&mut self.menu, |menu| menu.show(ui, app, &table, game));

        let body = top_bar::body(ui);
        layout::column(ui, game.id, body, |ui| match &game.view {
            GameView::Mystery { seats, view } => {
                self.mystery.ui(ui, app, &table, game, seats, view)
            }
            GameView::Split(view) => self.split.ui(ui, app, &table, game, view),
        });
        let is_under_way = table.standings.under_way.is_some() || self.mystery.suspense().is_some();
        if std::mem::replace(&mut self.is_under_way, is_under_way) && !is_under_way {
            app.settings.tips_seen.insert(tip);
            app.sound(Sound::Win);
        }
        let is_in_suspense = self.split.is_in_suspense();
        app.table.set_spotlight(if is_in_suspense { Spotlight::Suspense } else { Spotlight::Game });
        self.speak(app, &table, game);
        layout::column(ui, "bar", ui.max_rect(), |ui| self.bar(ui, app, &table, game, book));
    }
}

impl Game {
    fn speak(&mut self, app: &mut App, table: &TableView, game: &Playing) {
        let words = match (&game.view, self.mystery.suspense().or(self.split.spoken())) {
            (_, Some(words)) => words.to_owned(),
            (GameView::Mystery { seats, view }, None) => {
                view.tell(table.sides(seats).names()).spoken()
            }
            (GameView::Split(view), None) => view.tell(|id| table.name(id)).spoken(),
        };
        if words != self.spoken {
            app.speak(&words);
            self.spoken = words;
        }
    }

    fn bar(&mut self, ui: &mut Ui, app: &mut App, table: &TableView, game: &Playing, book: Book) {
        let standings = &table.standings;
        let page = top_bar::bare(ui, say!(menu_title));
        if page.back {
            self.menu = Some(Menu::default());
        }
        let mut bar = page.bar;
        let number = standings.games + usize::from(standings.under_way.is_some());
        let place = match &game.view {
            GameView::Split(view) if standings.under_way.is_some() => view.progress(),
            GameView::Split(_) | GameView::Mystery { .. } => say!(lobby_game_number, number),
        };
        layout::left(ui, "place", &mut bar, |ui| ui.add(Text::soft(place)));
        layout::right(ui, "buttons", &mut bar, |ui| {
            if Button::quiet(say!(lobby_rules)).pressed(ui) {
                self.book = Some(book);
            }
            phones::button(ui, app);
            match &game.view {
                GameView::Mystery { seats, view } => {
                    mystery::way_button(ui, app, table, game, seats, view)
                }
                GameView::Split(_) => self.split.host_button(ui),
            }
        });
        if self.mystery.suspense().is_some() {
            return;
        }
        if standings.match_point().is_some() {
            let words = Text::strong(say!(race_match_point)).colour(colour::GOLD);
            layout::left(ui, "match point", &mut bar, |ui| ui.add(words));
        }
        // One scoreboard at a time: two trays show their own pegs, and a poll its own points.
        let has_scores = match &game.view {
            GameView::Mystery { seats, view } => {
                view.aloud
                    && view.ending().is_none()
                    && !seats.are_teams()
                    && standings.target.is_some()
            }
            GameView::Split(_) => true,
        };
        if (standings.target.is_some() || standings.games > 0) && !has_scores {
            score_keeper::ui(ui, bar, standings, Align::Center);
        }
    }
}

/// The ways on from a finished game, in a row laid out from the right.
pub fn ways_on(ui: &mut Ui, app: &mut App, table: &TableView) {
    let standings = &table.standings;
    if standings.champion.is_some() {
        if Button::gold(say!(game_crown)).pressed(ui) {
            app.back();
        }
        return;
    }
    let is_series = standings.target.is_some();
    let rematch_leads = !is_series || standings.active().count() == 2;
    let leave =
        Button::gold_if(!rematch_leads, if is_series { say!(game_next) } else { say!(done) });
    if rematch_leads && Button::gold(say!(game_rematch)).pressed(ui) {
        setup::rematch(app, table);
    }
    if leave.pressed(ui) {
        app.back();
    }
    if !rematch_leads && Button::plain(say!(game_rematch)).pressed(ui) {
        setup::rematch(app, table);
    }
}

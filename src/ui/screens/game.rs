//! The game on the table, under the bar with the score keeper.

use super::game_menu::Menu;
use super::mystery::MysteryScreen;
use super::rules::{self, Book};
use super::setup;
use super::split::SplitScreen;
use crate::base::id::GameId;
use crate::games::mystery::Variant;
use crate::series::record::Kind;
use crate::store::settings::Tip;
use crate::table::{GameView, Playing, TableView};
use crate::ui::screens::phones;
use crate::ui::screens::prelude::*;
use crate::ui::services::sound::Sound;
use crate::ui::widgets::score_keeper;

#[derive(Default)]
pub struct Game {
    /// The game that the two screens' state belongs to, and whether it was under way.
    shown: Option<(GameId, bool)>,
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
        let under_way = table.standings.under_way.is_some();
        match self.shown.replace((game.id, under_way)) {
            Some((id, true)) if id == game.id && !under_way => {
                app.settings.tips_seen.insert(tip);
                app.sound(Sound::Win);
            }
            Some((id, _)) if id == game.id => {}
            _ => {
                (self.mystery, self.split) = Default::default();
                app.notices.clear_news();
            }
        }
        rules::show(ui, &mut self.book);
        self.menu.take_if(|menu| !menu.show(ui, app, &table, game));

        let body = top_bar::body(ui);
        layout::column(ui, game.id, body, |ui| match &game.view {
            GameView::Mystery { seats, view } => {
                self.mystery.ui(ui, app, &table, game, *seats, view)
            }
            GameView::Split(view) => self.split.ui(ui, app, &table, game, view),
        });
        layout::column(ui, "bar", ui.max_rect(), |ui| self.bar(ui, app, &table, game, book));
    }
}

impl Game {
    fn bar(&mut self, ui: &mut Ui, app: &mut App, table: &TableView, game: &Playing, book: Book) {
        let standings = &table.standings;
        let page = top_bar::bare(ui, "Menu");
        if page.back {
            self.menu = Some(Menu::default());
        }
        let mut bar = page.bar;
        let number = standings.games + usize::from(standings.under_way.is_some());
        let place = match &game.view {
            GameView::Split(view) if standings.under_way == Some(Kind::Split) => format!(
                "Round {} of {} · Question {} of {}",
                view.round,
                view.rules.rounds,
                view.askers_place() + 1,
                view.seats.len()
            ),
            _ => format!("Game {number}"),
        };
        let place = Text::soft(place);
        let spot = bar.cut_left(place.width(ui) + size::PAD);
        place.put(ui, spot, Align2::LEFT_CENTER);
        let free = layout::row_back(ui, "buttons", bar, |ui| {
            if Button::quiet("Rules").pressed(ui) {
                self.book = Some(book);
            }
            phones::button(ui, app);
            ui.available_rect_before_wrap()
        });
        if standings.target.is_some() || standings.games > 0 {
            score_keeper::ui(ui, free, standings, Align::Center);
        }
    }
}

/// The ways on from a finished game, in a row laid out from the right.
pub fn ways_on(ui: &mut Ui, app: &mut App, table: &TableView) {
    let standings = &table.standings;
    if standings.champion.is_some() {
        if Button::gold("Crown the Champion").pressed(ui) {
            app.back();
        }
        return;
    }
    let is_series = standings.target.is_some();
    let leave = if is_series { "Next game" } else { "Done" };
    let rematch_leads = !is_series || standings.active().count() == 2;
    let mut order = [(rematch_leads, "Rematch"), (!rematch_leads, leave)];
    order.sort_by_key(|&(leads, _)| !leads);
    for (leads, label) in order {
        match Button::gold_if(leads, label).pressed(ui) {
            true if label == leave => app.back(),
            true => setup::rematch(app, table),
            false => {}
        }
    }
}

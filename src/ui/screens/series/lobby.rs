//! A series between games: the score keeper, the next game, and the games so far.

use super::seating::Seating;
use super::{champion, dialogs, history, race};
use crate::base::id::PlayerId;
use crate::games::split::score::MIN_VOTES;
use crate::series::standings::Standings;
use crate::series::{MAX_TITLE, Order, pairing};
use crate::table::TableView;
use crate::ui::screens::game::Game;
use crate::ui::screens::phones;
use crate::ui::screens::prelude::*;
use crate::ui::screens::rules::{self, Book};
use crate::ui::screens::setup::{Plan, Setup};
use crate::ui::services::sound::Sound;
use crate::ui::widgets::confetti;
use crate::ui::widgets::rename::Rename;

#[derive(Default)]
pub struct Lobby {
    dialog: Option<Dialog>,
    renaming: Option<Rename>,
    book: Option<Book>,
    cheered: Option<PlayerId>,
}

enum Dialog {
    EnterWin(Vec<PlayerId>),
    Finish(u8),
    Seating(Seating),
}

impl Screen for Lobby {
    fn ui(&mut self, ui: &mut Ui, app: &mut App) {
        let Some(table) = app.table.view() else { return app.back() };
        let standings = &table.standings;
        rules::show(ui, &mut self.book);
        self.dialogs(ui, app, &table);
        let page = top_bar::page(ui, &standings.name);
        if page.back {
            app.back();
        }
        layout::row_back(ui, "bar", page.bar, |ui| {
            if Button::quiet(say!(lobby_rules)).pressed(ui) {
                self.book = Some(Book::Championship);
            }
            phones::button(ui, app);
            if Button::quiet(say!(rename)).pressed(ui) {
                self.renaming = Some(Rename::new((), say!(rename), &standings.name, MAX_TITLE));
            }
        });
        let mut room = page.body;
        let mut side = room.cut_right(size::SIDEBAR + 2.0 * size::MARGIN);
        room.cut_right(size::PAD);
        layout::top(ui, "next", &mut side, |ui| {
            layout::section(ui, |ui| self.next_game(ui, app, &table))
        });
        layout::bottom(ui, "tools", &mut room, |ui| {
            layout::wrap(ui, |ui| self.tools(ui, standings))
        });
        history::ui(ui, side, app, &table);
        match standings.champion {
            Some(id) => {
                champion::ui(ui, room, standings, table.player(id));
                confetti::paint(ui, ui.max_rect(), ui.scope_id().with(("cheer", id)), 220);
            }
            None => race::ui(ui, room, standings),
        }
        if standings.champion.is_some() && standings.champion != self.cheered {
            app.sound(Sound::Win);
        }
        self.cheered = standings.champion;
    }
}

impl Lobby {
    fn dialogs(&mut self, ui: &Ui, app: &mut App, table: &TableView) {
        if let Some(((), name)) = Rename::show(&mut self.renaming, ui) {
            app.order(Order::Rename(name));
        }
        let stays_open = match &mut self.dialog {
            Some(Dialog::EnterWin(winners)) => {
                dialogs::enter_win(ui, app, &table.standings, winners)
            }
            Some(Dialog::Finish(target)) => dialogs::finish(ui, app, &table.standings, target),
            Some(Dialog::Seating(seating)) => seating.show(ui, app, table),
            None => false,
        };
        if !stays_open {
            self.dialog = None;
        }
    }

    fn next_game(&mut self, ui: &mut Ui, app: &mut App, table: &TableView) {
        let standings = &table.standings;
        if standings.champion.is_some() {
            ui.add(Text::caption(say!(lobby_what_next)));
            if Button::gold(say!(lobby_new_championship)).wide().pressed(ui) {
                app.home();
                Setup::open(app, Plan::Championship);
            }
            if table.game.is_some() && Button::plain(say!(lobby_last_game)).wide().pressed(ui) {
                app.open(Game::default());
            }
            return;
        }
        ui.add(Text::caption(say!(lobby_game_number, number = standings.games + 1)));
        if let Some(kind) = standings.under_way {
            ui.add(Text::lead(say!(lobby_under_way, game = kind.name())));
            if Button::gold(say!(lobby_continue)).wide().pressed(ui) {
                app.open(Game::default());
            }
            return;
        }
        let players: Vec<_> = standings.active().collect();
        let pair = pairing::fairest_pair(&players, &table.meetings);
        if Button::gold(say!(lobby_play_mystery)).wide().enabled(pair.is_some()).pressed(ui) {
            Setup::open(app, Plan::NextMystery);
        }
        let enough = players.iter().filter(|player| player.is_human()).count() >= MIN_VOTES;
        let label = if enough {
            say!(lobby_play_split).into()
        } else {
            say!(lobby_split_needs, count = MIN_VOTES)
        };
        if Button::cream(label).wide().enabled(enough).pressed(ui) {
            Setup::open(app, Plan::NextSplit);
        }
        if Button::plain(say!(lobby_enter_win)).wide().pressed(ui) {
            self.dialog = Some(Dialog::EnterWin(Vec::new()));
        }
    }

    fn tools(&mut self, ui: &mut Ui, standings: &Standings) {
        let crowned = standings.champion.is_some();
        if !crowned && Button::plain(say!(lobby_join_or_leave)).pressed(ui) {
            self.dialog = Some(Dialog::Seating(Seating::default()));
        }
        let label = if crowned { say!(lobby_play_on) } else { say!(lobby_how_it_ends) };
        if let Some(target) = standings.target
            && Button::plain(label).pressed(ui)
        {
            self.dialog = Some(Dialog::Finish(target));
        }
    }
}

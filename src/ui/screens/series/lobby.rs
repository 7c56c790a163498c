//! A series between games: the score keeper, the next game, and the games so far.

use super::seating::Seating;
use super::{champion, dialogs, history, race};
use crate::base::id::PlayerId;
use crate::games::split::score::MIN_VOTES;
use crate::series::pairing;
use crate::series::standings::Standings;
use crate::table::TableView;
use crate::ui::screens::game::Game;
use crate::ui::screens::phones;
use crate::ui::screens::prelude::*;
use crate::ui::screens::rules::{self, Book};
use crate::ui::screens::setup::{Plan, Setup};
use crate::ui::services::sound::Sound;
use crate::ui::widgets::confetti;

#[derive(Default)]
pub struct Lobby {
    dialog: Option<Dialog>,
    book: Option<Book>,
    cheered: Option<PlayerId>,
}

enum Dialog {
    Rename(dialogs::Rename),
    EnterWin(Vec<PlayerId>),
    Finish(u8),
    Seating(Seating),
}

impl Screen for Lobby {
    fn ui(&mut self, ui: &mut Ui, app: &mut App) {
        let Some(table) = app.table.view() else { return app.back() };
        let standings = &table.standings;
        rules::show(ui, &mut self.book);
        self.dialog.take_if(|dialog| !match dialog {
            Dialog::Rename(rename) => rename.show(ui, |order| _ = app.order(order)),
            Dialog::EnterWin(winners) => dialogs::enter_win(ui, app, standings, winners),
            Dialog::Finish(target) => dialogs::finish(ui, app, standings, target),
            Dialog::Seating(seating) => seating.show(ui, app, &table),
        });
        let page = top_bar::page(ui, &standings.name);
        if page.back {
            app.back();
        }
        layout::row_back(ui, "bar", page.bar, |ui| {
            if Button::quiet("Rules").pressed(ui) {
                self.book = Some(Book::Championship);
            }
            phones::button(ui, app);
            if Button::quiet("Rename").pressed(ui) {
                self.dialog = Some(Dialog::Rename(dialogs::Rename::new(&standings.name)));
            }
        });
        let mut room = page.body;
        let mut side = room.cut_right(380.0);
        room.cut_right(size::PAD);
        let tools = room.cut_bottom(size::BUTTON);
        room.cut_bottom(size::GAP);
        let drawn = layout::column(ui, "next", side, |ui| {
            layout::section(ui, |ui| self.next_game(ui, app, &table));
            ui.min_rect().height()
        });
        side.cut_top(drawn + size::PAD);
        layout::row(ui, "tools", tools, |ui| self.tools(ui, standings));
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
    fn next_game(&mut self, ui: &mut Ui, app: &mut App, table: &TableView) {
        let standings = &table.standings;
        if standings.champion.is_some() {
            ui.add(Text::caption("What next?"));
            if Button::gold("New championship").wide().pressed(ui) {
                app.home();
                Setup::open(app, Plan::Championship);
            }
            if table.game.is_some() && Button::plain("See the last game").wide().pressed(ui) {
                app.open(Game::default());
            }
            return;
        }
        ui.add(Text::caption(format!("Game {}", standings.games + 1)));
        if let Some(kind) = standings.under_way {
            ui.add(Text::lead(format!("{} is under way", kind.name())));
            if Button::gold("Continue the game").wide().pressed(ui) {
                app.open(Game::default());
            }
            return;
        }
        let players: Vec<_> = standings.active().collect();
        let pair = pairing::fairest_pair(&players, &table.meetings);
        if Button::gold("Play Mystery Faces").wide().enabled(pair.is_some()).pressed(ui) {
            Setup::open(app, Plan::NextMystery);
        }
        let enough = players.iter().filter(|player| player.is_human()).count() >= MIN_VOTES;
        let label = if enough { "Play Three-Way Split" } else { "Three-Way Split needs 3 people" };
        if Button::cream(label).wide().enabled(enough).pressed(ui) {
            Setup::open(app, Plan::NextSplit);
        }
        if Button::plain("Enter a win from a real board").wide().pressed(ui) {
            self.dialog = Some(Dialog::EnterWin(Vec::new()));
        }
        if let Some([a, b]) = pair.filter(|_| players.len() > 2) {
            ui.add(Text::small(format!("Next at the board: {} and {}", a.name, b.name)).lines(1));
        }
    }

    fn tools(&mut self, ui: &mut Ui, standings: &Standings) {
        let crowned = standings.champion.is_some();
        if !crowned && Button::plain("Join or leave").pressed(ui) {
            self.dialog = Some(Dialog::Seating(Seating::default()));
        }
        if let Some(target) = standings.target
            && Button::plain(if crowned { "Play on…" } else { "Target, or finish tonight" })
                .pressed(ui)
        {
            self.dialog = Some(Dialog::Finish(target));
        }
    }
}

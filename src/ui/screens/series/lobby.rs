//! A championship between games: the race, and the next game.

use std::sync::Arc;

use super::dialogs::RealGame;
use super::picture::Picture;
use super::seating::Seating;
use super::{champion, dialogs, history, proposal, race};
use crate::base::id::PlayerId;
use crate::games::split::score::MIN_VOTES;
use crate::series::records::awards::Award;
use crate::series::{Command, MAX_TITLE};
use crate::table::{Next, Past, Spotlight, TableView};
use crate::ui::screens::phones;
use crate::ui::screens::prelude::*;
use crate::ui::screens::rules::{self, Book};
use crate::ui::screens::setup::{Plan, Setup};
use crate::ui::services::sound::Sound;
use crate::ui::widgets::rename::Rename;
use crate::ui::widgets::{confetti, signs};

#[derive(Default)]
pub struct Lobby {
    dialog: Option<Dialog>,
    renaming: Option<Rename>,
    book: Option<Book>,
    picture: Picture,
    /// What `awards` were made from.
    seen: Option<Arc<TableView>>,

    awards: Vec<Award>,
    cheered: Option<PlayerId>,
    spoken: String,
}

enum Dialog {
    Host,
    History,
    RealGame(RealGame),
    TakeBack(Past),
    Finish(u8),
    Seating(Seating),
}

impl Lobby {
    /// For a game, which a phone may have started. The dialogs were about the scores.
    pub fn leave(&mut self) {
        (self.dialog, self.renaming, self.book) = (None, None, None);
        self.spoken.clear();
    }

    pub fn ui(&mut self, ui: &mut Ui, app: &mut App, table: &Arc<TableView>) {
        let standings = &table.standings;
        if self.seen.replace(table.clone()).is_none_or(|seen| !Arc::ptr_eq(&seen, table)) {
            self.awards = app.table.awards();
        }
        self.dialogs(ui, app, table);
        let mut body = self.bar(ui, app, &standings.name);
        if let Some(id) = standings.champion {
            layout::row_back(ui, "ways on", body.cut_bottom(height::BUTTON), |ui| {
                after_the_crown(ui, app, table, &mut self.picture)
            });
            body.cut_bottom(space::PAD);
            champion::ui(ui, body, standings, table.player(id), &self.awards);
            self.picture.save(ui, app, body.expand(space::TIGHT), &standings.name);
            if standings.is_celebrating() {
                confetti::paint(ui, ui.max_rect(), ui.scope_id().with(("cheer", id)), 220);
            }
        } else {
            layout::row(ui, "others", body.take_bottom(height::CHIP, space::SNUG), |ui| {
                self.other_games(ui, app, table)
            });
            let foot =
                body.take_bottom((body.height() * 0.36).clamp(184.0, height::PICTURE), space::PAD);
            race::ui(ui, body, standings, &table.away);
            layout::column(ui, "next", layout::edged_panel(ui, foot, colour::GOLD), |ui| {
                self.next_game(ui, app, table)
            });
        }
        if standings.champion.is_some() && standings.champion != self.cheered {
            app.sound(if standings.is_celebrating() { Sound::Win } else { Sound::Miss });
            app.speak(&standings.champion_words(None).unwrap_or_default());
        }
        self.cheered = standings.champion;
    }

    /// Returns the space below it.
    fn bar(&mut self, ui: &mut Ui, app: &mut App, title: &str) -> Rect {
        let page = top_bar::page(ui, title);
        if page.back {
            app.back();
        }
        layout::row_back(ui, "bar", page.bar, |ui| {
            phones::button(ui, app);
            for (label, dialog) in
                [(say!(host_title), Dialog::Host), (say!(history_title), Dialog::History)]
            {
                if Button::quiet(label).pressed(ui) {
                    self.dialog = Some(dialog);
                }
            }
        });
        page.body
    }

    fn dialogs(&mut self, ui: &mut Ui, app: &mut App, table: &TableView) {
        rules::show(ui, &mut self.book);
        if let Some(((), name)) = Rename::show(&mut self.renaming, ui) {
            app.command(Command::Rename(name));
        }
        // A dialog that leads to another has put that in its place.
        let Some(mut shown) = self.dialog.take() else { return };
        let stays_open = match &mut shown {
            Dialog::Host => {
                dialog::show(ui, say!(host_title), width::DIALOG, |ui| self.host_menu(ui, table))
            }
            Dialog::History => dialog::show(ui, say!(history_title), width::FORM, |ui| {
                self.dialog = history::ui(ui, app, table).map(Dialog::TakeBack);
            }),
            Dialog::RealGame(game) => game.show(ui, app, &table.standings),
            Dialog::TakeBack(game) => dialogs::take_back(ui, app, table, game),
            Dialog::Finish(target) => dialogs::finish(ui, app, &table.standings, target),
            Dialog::Seating(seating) => seating.show(ui, app, table),
        };
        if stays_open {
            self.dialog.get_or_insert(shown);
        }
    }

    fn host_menu(&mut self, ui: &mut Ui, table: &TableView) {
        let (standings, is_crowned) = (&table.standings, table.standings.champion.is_some());
        let ending = if is_crowned { say!(lobby_play_on) } else { say!(lobby_how_it_ends) };
        let dialogs = [
            (say!(lobby_join_or_leave), (!is_crowned).then(|| Dialog::Seating(Seating::default()))),
            (say!(history_take_back_latest), table.history.last().cloned().map(Dialog::TakeBack)),
            (ending, standings.target.map(Dialog::Finish)),
        ];
        for (label, dialog) in dialogs {
            if dialog.is_some() && dialog::choice(ui, Button::plain(label)) {
                self.dialog = dialog;
            }
        }
        if dialog::choice(ui, Button::plain(say!(rename))) {
            self.renaming = Some(Rename::new((), say!(rename), &standings.name, MAX_TITLE));
        }
        if dialog::choice(ui, Button::plain(say!(lobby_rules))) {
            self.book = Some(Book::Championship);
        }
        dialog::close_button(ui, say!(close));
    }

    fn next_game(&mut self, ui: &mut Ui, app: &mut App, table: &TableView) {
        if let Some(kind) = table.standings.under_way {
            let mut rect = ui.max_rect();
            if Button::gold(say!(lobby_continue))
                .put(ui, rect.cut_bottom(height::LARGE_BUTTON))
                .clicked()
            {
                app.table.set_spotlight(Spotlight::Game);
            }
            Text::heading(say!(lobby_under_way, game = kind.name())).put(
                ui,
                rect,
                Align2::LEFT_CENTER,
            );
        } else {
            proposal::ui(ui, app, table);
            let told =
                table.proposal.as_ref().map(|it| proposal::spoken(table, it)).unwrap_or_default();
            if told != self.spoken {
                app.speak(&told);
                self.spoken = told;
            }
        }
    }

    fn other_games(&mut self, ui: &mut Ui, app: &mut App, table: &TableView) {
        let is_free = table.standings.under_way.is_none();
        let people = table.standings.active().filter(|player| player.is_human()).count();
        let mut is_pressed =
            |label: &str, enabled| Button::quiet(label).enabled(enabled).pressed(ui);
        if is_pressed(say!(lobby_play_mystery), is_free) {
            Setup::open(app, Plan::NextMystery);
        }
        let label = if people < MIN_VOTES {
            &say!(lobby_split_needs, count = MIN_VOTES)
        } else {
            say!(lobby_play_split)
        };
        if is_pressed(label, is_free && people >= MIN_VOTES) {
            Setup::open(app, Plan::NextSplit);
        }
        if is_pressed(say!(lobby_enter_win), true) {
            self.dialog = Some(Dialog::RealGame(RealGame::default()));
        }
    }
}

fn after_the_crown(ui: &mut Ui, app: &mut App, table: &TableView, picture: &mut Picture) {
    let again = Next::Championship;
    if table.next.contains(&again) {
        let button = ui.add(Button::gold(again.label()));
        if button.clicked() {
            app.go(again);
        }
        // With anybody who reads, a hand would only hurry the awards.
        if table.standings.has_no_reader() {
            signs::point_at(ui, button.rect.translate(vec2(space::SNUG, 0.0)), button.id);
        }
    }
    if Button::plain(say!(lobby_new_championship)).pressed(ui) {
        app.home();
        Setup::open(app, Plan::Championship);
    }
    if Button::plain(say!(lobby_save_picture)).pressed(ui) {
        picture.take(ui);
    }
    if table.game.is_some() && Button::plain(say!(lobby_last_game)).pressed(ui) {
        app.table.set_spotlight(Spotlight::Game);
    }
}

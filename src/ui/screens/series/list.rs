//! Every series that is under way, to resume, rename or delete.

use super::{last_played, opening};
use crate::ui::screens::housekeeping::Housekeeping;
use crate::ui::screens::prelude::*;
use crate::ui::screens::setup::{Plan, Setup};
use crate::ui::screens::{deleted, hall};
use crate::ui::state::saves::ListedSeries;
use crate::ui::widgets::two_lines::TwoLines;
use crate::ui::widgets::{list, score_keeper};

#[derive(Default)]
struct SavedGames {
    housekeeping: Housekeeping<ListedSeries>,
}

pub fn open(app: &mut App) {
    app.saves.look_for_new();
    app.open(SavedGames::default());
}

impl Screen for SavedGames {
    fn ui(&mut self, ui: &mut Ui, app: &mut App) {
        self.housekeeping.dialog(ui, app);
        let mut page = simple_page(ui, app, say!(saves_title));
        let body = layout::centre(page.body, width::PAGE);
        if Button::quiet(say!(saves_finished)).at_right(ui, &mut page.bar) {
            hall::open(app);
        }
        layout::row_back(ui, "bar", page.bar, |ui| deleted::button(ui, app));
        let saves = app.saves.items().iter();
        // To delete a half-done go at Today's faces would be to delete its player's whole calendar.
        let is_listed = |it: &&ListedSeries| it.standings.is_open() && !it.standings.is_solo();
        let listed: Vec<_> = saves.filter(is_listed).cloned().collect();
        if listed.is_empty() {
            return layout::middle(ui, "empty", body, |ui| self.nothing(ui, app));
        }
        let height = TwoLines::row_height(ui) + height::BUTTON;
        layout::scroll(ui, "list", body, |ui| {
            list::rows(ui, listed.len(), height, |ui, rect, at| {
                self.row(ui, rect, app, &listed[at])
            });
        });
    }
}

impl SavedGames {
    fn nothing(&self, ui: &mut Ui, app: &mut App) {
        ui.vertical_centered(|ui| {
            ui.add(Text::heading(say!(saves_none_under_way)));
            if Button::gold(say!(lobby_new_championship)).pressed(ui) {
                Setup::open(app, Plan::Championship);
            }
        });
    }

    fn row(&mut self, ui: &mut Ui, rect: Rect, app: &mut App, save: &ListedSeries) {
        let standings = &save.standings.as_remembered(&app.roster.players);
        let name = &standings.name;
        let mut inside = layout::panel(ui, rect).expand2(vec2(0.0, space::TIGHT));
        let button = Button::cream(say!(saves_resume)).named(say!(saves_resume_named, name));
        if button.at_right(ui, &mut inside) {
            opening::resume(app, save);
        }
        self.housekeeping.buttons(ui, &mut inside, app, save);
        let facts = [say!(saves_games, count = standings.games), last_played(standings.played)];
        let lines = TwoLines::new(Text::lead(name), facts.join(" · "));
        let above = inside.cut_top(lines.height(ui));
        lines.put(ui, above);
        if standings.has_score() {
            score_keeper::ui(ui, inside, standings, Align::Min);
        } else {
            Text::strong(standings.names()).lines(1).put(ui, inside, Align2::LEFT_CENTER);
        }
    }
}

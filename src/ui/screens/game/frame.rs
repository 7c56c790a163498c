//! What is around every game: the bar with the score keeper, the menu, the rules and the voice.

use super::menu::Menu;
use super::{About, GameScreen, missing};
use crate::table::{Phase, Playing, TableView};
use crate::ui::screens::phones;
use crate::ui::screens::prelude::*;
use crate::ui::screens::rules::{self, Book};
use crate::ui::services::sound::Sound;
use crate::ui::widgets::score_keeper;

#[derive(Default)]
pub struct Frame {
    /// When last drawn.
    was_under_way: bool,
    spoken: String,
    menu: Option<Menu>,
    book: Option<Book>,
}

impl Frame {
    pub fn show<S: GameScreen>(
        &mut self,
        ui: &mut Ui,
        app: &mut App,
        (table, game): (&TableView, &Playing),
        screen: &mut S,
        scene: &S::Scene<'_>,
    ) {
        rules::show(ui, &mut self.book);
        dialog::keep_open(&mut self.menu, |menu| {
            menu.show(ui, app, table, game, S::early_ends(scene))
        });
        let body = top_bar::body(ui);
        layout::column(ui, game.id, body, |ui| screen.ui(ui, app, scene));
        let about = S::about(scene);
        self.follow(ui, app, table, &about);
        layout::column(ui, "bar", ui.max_rect(), |ui| {
            self.bar(ui, app, table, &about, |ui, app| screen.bar_button(ui, app, scene));
        });
    }

    fn follow(&mut self, ui: &Ui, app: &mut App, table: &TableView, about: &About) {
        let is_under_way = table.standings.under_way.is_some();
        if std::mem::replace(&mut self.was_under_way, is_under_way) && !is_under_way {
            app.settings.tips_seen.insert(about.tip);
            app.sound(if table.has_computer_won() { Sound::Miss } else { Sound::Win });
        }
        if about.spoken != self.spoken {
            app.speak(&about.spoken);
            self.spoken.clone_from(&about.spoken);
        }
        if matches!(table.phase, Some(Phase::Game(_))) && access::any_press(ui) {
            app.table.skip(table);
        }
        app.table.set_covered(!access::takes_keys(ui));
    }

    fn bar(
        &mut self,
        ui: &mut Ui,
        app: &mut App,
        table: &TableView,
        about: &About,
        own_button: impl FnOnce(&mut Ui, &mut App),
    ) {
        let standings = &table.standings;
        let page = top_bar::bare(ui, say!(menu_title));
        if page.back {
            self.menu = Some(Menu::default());
        }
        let mut bar = page.bar;
        let number = standings.games + usize::from(standings.under_way.is_some());
        let place = about.progress.clone().unwrap_or_else(|| say!(lobby_game_number, number));
        layout::left(ui, "place", &mut bar, |ui| ui.add(Text::soft(place)));
        layout::right(ui, "buttons", &mut bar, |ui| {
            if Button::quiet(say!(lobby_rules)).pressed(ui) {
                self.book = Some(about.book);
            }
            phones::button(ui, app);
            own_button(ui, app);
        });
        if !table.missing.is_empty() {
            let asked = layout::left(ui, "missing", &mut bar, |ui| missing::ui(ui, app, table));
            self.menu = asked.map(Menu::asking).or(self.menu.take());
            return;
        }
        // Once this game is over, what is at stake belongs to the next.
        let game = table.game.as_ref().filter(|_| standings.under_way.is_some());
        let plays = |id| game.is_some_and(|it| it.seated.contains(id) && !it.absent.contains(id));
        if standings.on_match_point().iter().any(|row| plays(&row.player.id)) {
            let stake = if table.is_decider { say!(race_decider) } else { say!(race_match_point) };
            let words = Text::strong(stake).colour(colour::GOLD);
            layout::left(ui, "match point", &mut bar, |ui| ui.add(words));
        }
        if (standings.target.is_some() || standings.games > 0) && !about.has_scores {
            score_keeper::ui(ui, bar, standings, Align::Center);
        }
    }
}

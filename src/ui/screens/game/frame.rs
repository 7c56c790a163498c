//! What is around every game: the bar with the score keeper, the menu, the rules and the voice.

use super::menu::Menu;
use super::{About, GameScreen};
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
    /// Whether the game has been seen to decide the championship.
    leads_to_crown: bool,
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
            app.sound(Sound::Win);
            self.leads_to_crown = table.standings.is_decided();
        }
        if about.spoken != self.spoken {
            app.speak(&about.spoken);
            self.spoken.clone_from(&about.spoken);
        }
        if matches!(table.phase, Some(Phase::Game(_))) && access::any_press(ui) {
            app.table.skip(table);
        }
        app.table.set_covered(!access::takes_keys(ui));
        self.leads_to_crown |= table.phase == Some(Phase::Crown);
        // The Champion's screen lies under this one.
        if self.leads_to_crown && table.standings.champion.is_some() {
            app.back();
        }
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
        if standings.match_point().is_some() {
            let words = Text::strong(say!(race_match_point)).colour(colour::GOLD);
            layout::left(ui, "match point", &mut bar, |ui| ui.add(words));
        }
        if (standings.target.is_some() || standings.games > 0) && !about.has_scores {
            score_keeper::ui(ui, bar, standings, Align::Center);
        }
    }
}

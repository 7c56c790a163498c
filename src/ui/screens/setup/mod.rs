//! Who's playing? One screen sets up a game night and every game. It opens ready to start.

mod choices;
mod faces;
mod house_rules;
mod hunches;
mod people;
mod sides;
mod start;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::player_editor::PlayerEditor;
use super::players::Players;
use super::rules::{self, Book};
use super::{name_entry, phones};
use crate::games::mystery::Variant;
use crate::games::split::{MAX_PLAYERS, score::MIN_VOTES};
use crate::series::house::{Board, HouseRules};
use crate::series::player::Player;
use crate::series::{MAX_TARGET, USUAL_TARGET};
use crate::table::TableView;
use crate::ui::screens::prelude::*;
use choices::Lengths;
use people::People;
use sides::Sides;
pub use start::play_the_computer;

#[derive(Clone, Copy, PartialEq)]
pub enum Plan {
    QuickMystery,
    /// Mystery Faces, with everybody together.
    QuickHunt,
    QuickSplit,
    Championship,
    /// The next game of the series on the table.
    NextMystery,
    NextSplit,
}

impl Plan {
    fn is_in_series(self) -> bool {
        matches!(self, Self::NextMystery | Self::NextSplit)
    }

    fn is_mystery(self) -> bool {
        matches!(self, Self::QuickMystery | Self::NextMystery)
    }

    fn is_split(self) -> bool {
        matches!(self, Self::QuickSplit | Self::NextSplit)
    }

    fn seats(self) -> RangeInclusive<usize> {
        let least = match self {
            Self::QuickHunt => 1,
            _ if self.is_split() => MIN_VOTES,
            _ => 2,
        };
        least..=MAX_PLAYERS
    }

    fn title(self) -> &'static str {
        match self {
            Self::QuickMystery | Self::QuickHunt | Self::NextMystery => say!(setup_mystery),
            Self::QuickSplit | Self::NextSplit => say!(setup_split),
            Self::Championship => say!(home_game_night),
        }
    }
}

#[derive(Clone, Copy)]
enum Dialog {
    NewPlayer,
    HouseRules,
    Questions,
}

pub struct Setup {
    plan: Plan,
    people: People,
    sides: Sides,
    house: HouseRules,
    target: u8,
    lengths: Lengths,
    phones: phones::Sidebar,
    dialog: Option<Dialog>,
    editor: Option<PlayerEditor>,
    book: Option<Book>,
}

impl Setup {
    pub fn open(app: &mut App, plan: Plan) {
        app.open(Self::new(app, plan));
    }

    /// A quick game with these faces.
    pub fn open_with_board(app: &mut App, board: Board) {
        let mut setup = Self::new(app, Plan::QuickMystery);
        setup.house.board = board;
        app.open(setup);
    }

    fn new(app: &App, plan: Plan) -> Self {
        let series = app.table.view().filter(|_| plan.is_in_series());
        let mut house =
            series.as_ref().map_or(&app.settings.last_house, |view| &view.house).clone();
        // Help goes with the player, from one series to the next.
        house.help.clone_from(&app.settings.last_house.help);
        house.split.short |= !plan.is_mystery();
        let sides = series.as_deref().map(Sides::in_series).unwrap_or_default();
        Self {
            plan,
            people: People::new(app, plan, &sides.past),
            sides,
            house,
            target: app.settings.last_target.unwrap_or(USUAL_TARGET).clamp(1, MAX_TARGET),
            lengths: Lengths::default(),
            phones: phones::Sidebar::default(),
            dialog: None,
            editor: None,
            book: None,
        }
    }

    fn dialogs(&mut self, ui: &mut Ui, app: &mut App) {
        rules::show(ui, &mut self.book);
        PlayerEditor::show(&mut self.editor, ui, app);
        self.phones.dialog(ui, app);
        let is_open = match self.dialog {
            Some(Dialog::NewPlayer) => name_entry::dialog(ui, app, &[], |_, _| ()),
            Some(Dialog::HouseRules) => self.house_rules(ui, app),
            Some(Dialog::Questions) => self.questions(ui, app),
            None => false,
        };
        if let Some(Dialog::NewPlayer) = self.dialog.take_if(|_| !is_open) {
            // Not to Start, where one Enter too many would begin the game.
            access::return_focus(ui.ctx(), faces::new_player_id());
        }
        if !self.plan.is_in_series() && access::awaits_field(ui) {
            self.dialog = Some(Dialog::NewPlayer);
        }
    }

    fn bar(&mut self, ui: &mut Ui, app: &mut App, players: &[Player]) {
        let label = match self.house_rules_in_force(players) {
            0 => say!(setup_house_rules).into(),
            count => say!(setup_house_rules_on, count),
        };
        if (self.plan.is_mystery() || self.plan == Plan::Championship)
            && Button::quiet(label).pressed(ui)
        {
            self.dialog = Some(Dialog::HouseRules);
        }
        if Button::quiet(say!(setup_rules)).pressed(ui) {
            self.book = Some(match (self.plan, self.house.variant) {
                (Plan::Championship, _) => Book::Championship,
                (Plan::QuickSplit | Plan::NextSplit, _) => Book::Split,
                (Plan::QuickHunt, _) => Book::Hunt,
                (_, Variant::Classic) => Book::Mystery,
                (_, Variant::Challenge) => Book::Challenge,
                (_, Variant::Hunches) => Book::Hunches,
            });
        }
        if Button::quiet(say!(setup_edit_players)).pressed(ui) {
            app.open(Players::default());
        }
        if app.phones.server.is_some() {
            phones::button(ui, app);
        }
    }

    /// The faces, over a line that says what Start will do. Returns whether it can.
    fn people_panel(&mut self, ui: &mut Ui, rect: Rect, app: &mut App, players: &[Player]) -> bool {
        let mut inside = layout::panel(ui, rect);
        let mut line = inside.take_bottom(height::CHIP, space::TIGHT);
        layout::scroll(ui, "faces", inside, |ui| self.faces(ui, inside.height(), app, players));
        if let Some(pair) = self.people.pair() {
            let alone = Button::plain(say!(setup_one_against_one)).small();
            if alone.enabled(self.people.chosen != pair).at_right(ui, &mut line) {
                self.people.chosen = pair;
            }
        }
        let summary = self.summary(app, players);
        let words = match &summary {
            Ok(summary) => Text::soft(summary),
            Err(problem) => Text::strong(problem).colour(colour::BAD),
        };
        words.put(ui, line, Align2::CENTER_CENTER);
        summary.is_ok()
    }
}

impl Screen for Setup {
    fn ui(&mut self, ui: &mut Ui, app: &mut App) {
        let is_between_games = |table: Arc<TableView>| table.standings.under_way.is_none();
        if self.plan.is_in_series() && !app.table.view().is_some_and(is_between_games) {
            // A phone has started the next game.
            return app.back();
        }
        self.dialogs(ui, app);
        self.people.refresh(app);
        let players = self.people.players();
        if self.plan.is_mystery() {
            self.sides.follow(&players);
        }
        let page = top_bar::bare(ui, say!(back));
        if page.back {
            app.back();
        }
        let mut bar = page.bar;
        layout::right(ui, "bar", &mut bar, |ui| self.bar(ui, app, &players));
        bar.cut_left(space::GAP);
        Text::lead(self.plan.title()).lines(1).put(ui, bar, Align2::LEFT_CENTER);

        let mut body = layout::centre(page.body, width::PAGE);
        let side = (body.width() * 0.3).max(width::NARROW_SIDEBAR);
        let mut heading = body.take_top(height::TALL_HEADING, space::GAP);
        let mut foot = body.take_bottom(height::TALL_BUTTON, space::PAD);
        let (sidebar, start) =
            (body.take_right(side, space::PAD), foot.take_right(side, space::PAD));
        self.variants(ui, &mut heading, app, &players);
        Text::title(say!(setup_who)).lines(2).put(ui, heading, Align2::LEFT_CENTER);
        let can_start =
            layout::column(ui, "people", body, |ui| self.people_panel(ui, body, app, &players));
        layout::column(ui, "phones", sidebar, |ui| self.phones.ui(ui, sidebar, app));
        layout::column(ui, "choices", foot, |ui| self.choices(ui, foot, app, &players));
        if Button::gold(say!(setup_start)).enabled(can_start).put(ui, start).clicked() {
            self.start(app, players);
        }
    }
}

//! Who plays, and by which rules. It opens ready to start.

mod options;
mod people;
pub mod posters;
mod start;

use super::players::Players;
use super::rules::{self, Book};
use super::sets;
use crate::faces::standard;
use crate::games::mystery::Variant;
use crate::series::USUAL_TARGET;
use crate::series::house::{Board, HouseRules};
use crate::series::pairing::Meeting;
use crate::ui::screens::phones;
use crate::ui::screens::prelude::*;
use people::People;
pub use start::rematch;

#[derive(Clone, Copy, PartialEq)]
pub enum Plan {
    QuickMystery,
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

    fn seats(self) -> std::ops::RangeInclusive<usize> {
        use crate::games::split::{MAX_PLAYERS, score::MIN_VOTES};
        match self {
            Self::QuickMystery | Self::NextMystery => 2..=2,
            Self::QuickSplit | Self::NextSplit => MIN_VOTES..=MAX_PLAYERS,
            Self::Championship => 2..=MAX_PLAYERS,
        }
    }
}

pub struct Setup {
    plan: Plan,
    people: People,
    house: HouseRules,
    /// The series' games so far, which decide who starts.
    meetings: Vec<Meeting>,
    name: String,
    target: u8,
    /// Whether the house rules are unfolded.
    unfolded: bool,
    book: Option<Book>,
}

impl Setup {
    pub fn open(app: &mut App, plan: Plan) {
        let setup = Self::new(app, plan);
        app.open(setup);
    }

    /// A quick game with these faces.
    pub fn open_with_board(app: &mut App, board: Board) {
        let mut setup = Self::new(app, Plan::QuickMystery);
        setup.house.board = board;
        app.open(setup);
    }

    fn new(app: &App, plan: Plan) -> Self {
        let series = app.table.view().filter(|_| plan.is_in_series());
        let house = series.as_ref().map_or(&app.settings.last_house, |view| &view.house);
        Self {
            plan,
            people: People::new(app, plan, series.as_deref()),
            house: house.clone(),
            meetings: series.as_ref().map(|view| view.meetings.clone()).unwrap_or_default(),
            name: String::new(),
            target: USUAL_TARGET,
            unfolded: options::has_house_rules(house),
            book: None,
        }
    }

    /// Fills whatever room the options leave.
    fn poster(&self, ui: &Ui, app: &mut App) {
        let spare = ui.available_rect_before_wrap().shrink(size::GAP);
        let rect = Rect::from_center_size(spare.center(), spare.size().min(vec2(480.0, 280.0)));
        match self.plan {
            _ if rect.height() < 130.0 => {}
            Plan::QuickMystery | Plan::NextMystery => {
                let set = sets::chosen(app, &self.house.board);
                if set.is_some_and(|set| set.id == standard::set().id) {
                    posters::fan(ui, rect);
                }
            }
            Plan::QuickSplit | Plan::NextSplit => posters::bars(ui, rect),
            Plan::Championship => posters::race(ui, rect, self.target),
        }
    }

    fn about(&self) -> (&'static str, Book) {
        match self.plan {
            Plan::QuickMystery | Plan::NextMystery => {
                let classic = self.house.variant == Variant::Classic;
                ("Mystery Faces", if classic { Book::Mystery } else { Book::Challenge })
            }
            Plan::QuickSplit | Plan::NextSplit => ("Three-Way Split", Book::Split),
            Plan::Championship => ("New championship", Book::Championship),
        }
    }
}

impl Screen for Setup {
    fn ui(&mut self, ui: &mut Ui, app: &mut App) {
        rules::show(ui, &mut self.book);
        let (title, book) = self.about();
        let page = top_bar::page(ui, title);
        if page.back {
            app.back();
        }
        layout::row_back(ui, "bar", page.bar, |ui| {
            if Button::quiet("Rules").pressed(ui) {
                self.book = Some(book);
            }
            phones::button(ui, app);
            if Button::quiet("Edit players").pressed(ui) {
                app.open(Players::default());
            }
        });
        let mut room = layout::centre(page.body, 1240.0);
        let mut foot = room.cut_bottom(58.0);
        room.cut_bottom(size::PAD);
        let [left, right] = layout::columns(room, size::PAD);
        self.people.ui(ui, left, app);
        let players = self.people.chosen();
        layout::scroll(ui, "options", layout::panel(ui, right), |ui| {
            match self.plan {
                Plan::QuickMystery | Plan::NextMystery => self.mystery_options(ui, app, &players),
                Plan::QuickSplit | Plan::NextSplit => self.split_options(ui, app, players.len()),
                Plan::Championship => self.championship_options(ui, players.len()),
            }
            self.poster(ui, app);
        });
        let ready = self.summary(app, &players);
        let button = foot.cut_right(240.0);
        foot.cut_right(size::PAD);
        let words = match &ready {
            Ok(summary) => Text::lead(summary),
            Err(problem) => Text::lead(problem).colour(colour::BAD),
        };
        words.put(ui, foot, Align2::RIGHT_CENTER);
        if Button::gold("Start").enabled(ready.is_ok()).put(ui, button).clicked() {
            self.start(app, players);
        }
    }
}

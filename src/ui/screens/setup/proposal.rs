//! The next game of a championship, set up so that one press starts it.

use super::{Plan, Setup};
use crate::games::mystery::Side;
use crate::games::split::score::MIN_VOTES;
use crate::series::player::Player;
use crate::series::record::GameKind;
use crate::table::TableView;
use crate::ui::screens::game::Game;
use crate::ui::screens::prelude::*;
use crate::words;

const FACE_ASPECT: f32 = 1.05;
const VERSUS_WIDTH: f32 = 46.0;

pub struct Proposal {
    setup: Setup,
    players: Vec<Player>,
}

impl Proposal {
    /// The two games take turns, where there are people enough.
    pub fn new(app: &App, table: &TableView) -> Self {
        let last = table.history.iter().rfind(|game| game.kind != GameKind::Away);
        let people = table.standings.active().filter(|player| player.is_human()).count();
        let is_split = people >= MIN_VOTES && last.is_some_and(|game| game.kind != GameKind::Split);
        let mut setup = Setup::new(app, if is_split { Plan::NextSplit } else { Plan::NextMystery });
        let players = setup.people.chosen();
        if !is_split {
            setup.sides.follow(&players, &setup.leaders, &setup.meetings);
        }
        Self { setup, players }
    }

    pub fn ui(&mut self, ui: &mut Ui, app: &mut App) {
        let (mut rect, seats) = (ui.max_rect(), self.setup.sides.seats());
        let game = match self.setup.plan.is_mystery() {
            true => GameKind::Mystery(self.setup.house.variant).name(),
            false => GameKind::Split.name(),
        };
        let in_teams = seats.as_ref().is_some_and(|seats| seats.are_teams());
        let title = if in_teams { say!(lobby_next_in_teams, game) } else { say!(lobby_next, game) };
        Text::title(title).size(font_size::SOFA).lines(1).put(
            ui,
            rect.cut_top(height::TALL_HEADING),
            Align2::LEFT_TOP,
        );
        let summary = self.setup.summary(app, &self.players);
        let play =
            Button::gold(say!(home_play)).named(say!(lobby_play_next)).enabled(summary.is_ok());
        if play
            .put(ui, rect.cut_right(rect.width() / 4.0).shrink2(vec2(0.0, space::TIGHT)))
            .clicked()
            && self.setup.start(app, self.players.clone())
        {
            app.open(Game::default());
        }
        rect.cut_right(space::PAD);
        match (summary, seats) {
            (Err(problem), _) => _ = Text::soft(problem).put(ui, rect, Align2::LEFT_CENTER),
            (Ok(_), None) => faces(ui, rect, &Vec::from_iter(&self.players)),
            (Ok(_), Some(seats)) => {
                let team = |side| {
                    Vec::from_iter(
                        self.players.iter().filter(|it| seats.side_of(it.id) == Some(side)),
                    )
                };
                versus(ui, rect, Side::BOTH.map(team));
            }
        }
    }
}

fn versus(ui: &mut Ui, rect: Rect, [first, second]: [Vec<&Player>; 2]) {
    let count = (first.len() + second.len()) as f32;
    let mut rect = layout::centre(rect, count * rect.height() * FACE_ASPECT + VERSUS_WIDTH);
    let each = (rect.width() - VERSUS_WIDTH) / count;
    faces(ui, rect.cut_left(each * first.len() as f32), &first);
    let between = rect.cut_left(VERSUS_WIDTH);
    Text::heading(say!(lobby_versus)).colour(colour::SOFT).paint(
        ui,
        between,
        Align2::CENTER_CENTER,
    );
    faces(ui, rect, &second);
}

fn faces(ui: &mut Ui, rect: Rect, players: &[&Player]) {
    access::label(ui, rect, &words::all_of(players.iter().map(|player| &player.name)));
    for (player, spot) in
        players.iter().zip(layout::packed(rect, players.len(), FACE_ASPECT, rect.height()))
    {
        avatar::paint(ui, spot, player);
    }
}

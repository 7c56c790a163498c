//! The next game of a championship, which one press starts.

use crate::games::mystery::Side;

use crate::series::player::Player;
use crate::series::record::GameKind;
use crate::series::{Command, Lineup};
use crate::table::TableView;
use crate::ui::screens::game::Game;
use crate::ui::screens::prelude::*;
use crate::ui::screens::setup;
use crate::words;

const FACE_ASPECT: f32 = 1.05;
const VERSUS_WIDTH: f32 = 46.0;

pub fn ui(ui: &mut Ui, app: &mut App, table: &TableView) {
    let (mut rect, mystery) = (ui.max_rect(), GameKind::Mystery(table.house.variant).name());
    let (title, checked) = match &table.proposal {
        Some(Lineup::Mystery { seats, .. }) => {
            let title = match seats.are_teams() {
                true => say!(lobby_next_in_teams, game = mystery),
                false => say!(lobby_next, game = mystery),
            };
            (title, setup::check_board(app, &table.house.board))
        }
        Some(Lineup::Split(_)) => (say!(lobby_next, game = GameKind::Split.name()), Ok(())),
        None => (say!(lobby_next, game = mystery), Err(say!(setup_choose_more, count = 1))),
    };
    let title = Text::title(title).size(font_size::SOFA).lines(1);
    title.put(ui, rect.cut_top(height::TALL_HEADING), Align2::LEFT_TOP);
    let play = Button::gold(say!(home_play)).named(say!(lobby_play_next)).enabled(checked.is_ok());
    let spot = rect.cut_right(rect.width() / 4.0).shrink2(vec2(0.0, space::TIGHT));
    if play.put(ui, spot).clicked()
        && let Some(lineup) = &table.proposal
        && app.command(Command::Start(lineup.clone()))
    {
        app.open(Game::default());
    }
    rect.cut_right(space::PAD);
    match (checked, &table.proposal) {
        (Ok(()), Some(Lineup::Mystery { seats, .. })) => {
            versus(
                ui,
                rect,
                Side::BOTH.map(|side| seats.team(side).map(|id| table.player(id)).collect()),
            );
        }
        (Ok(()), Some(Lineup::Split(players))) => {
            faces(ui, rect, &Vec::from_iter(players.iter().map(|&id| table.player(id))))
        }
        (checked, _) => {
            _ = Text::soft(checked.err().unwrap_or_default()).put(ui, rect, Align2::LEFT_CENTER)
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

//! The next game of a championship, which one press starts.

use crate::games::mystery::Side;
use crate::series::Lineup;
use crate::series::player::Player;
use crate::series::proposal::{Material, Proposal};
use crate::table::{Next, TableView};
use crate::ui::screens::home::posters;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::{card, signs};
use crate::words;

const FACE_ASPECT: f32 = 1.05;
const VERSUS_WIDTH: f32 = 46.0;

pub fn ui(ui: &mut Ui, app: &mut App, table: &TableView) {
    let mut rect = ui.max_rect();
    let Some(proposal) = &table.proposal else {
        Text::heading(say!(lobby_needs_players)).put(ui, rect, Align2::CENTER_CENTER);
        return;
    };
    access::announce(ui, "proposal", &spoken(table, proposal));
    let chooser = proposal.chooser.filter(|_| !table.is_decider).map(|id| table.player(id));
    let is_little_here = |player: &Player| player.little && !table.remote.contains(&player.id);
    let for_little_one =
        chooser.map_or_else(|| table.standings.active().any(is_little_here), is_little_here);
    buttons(ui, app, rect.take_right(width::MAIN_BUTTON, space::PAD), &table.next, for_little_one);
    let poster = rect.take_left((rect.height() * 1.6).min(rect.width() * 0.3), space::PAD);
    match &proposal.material {
        Material::Set(_, cards) => {
            card::fan(ui, poster, cards.iter().map(|card| (&*card.name, card.portrait.clone())));
        }
        Material::Pack(_) => posters::bars(ui, poster),
    }
    let title = Text::title(proposal.title()).size(font_size::SOFA).lines(1);
    title.put(ui, rect.cut_top(height::TALL_HEADING), Align2::LEFT_CENTER);
    let mut line = rect.take_top(height::HEADING, space::TIGHT);
    if let Some(chooser) = chooser {
        avatar::paint(ui, line.take_left(line.height(), space::TIGHT), chooser);
    }
    if let Some(stake) = table.stake(None) {
        let stake = Text::heading(stake).size(font_size::LEAD).colour(colour::INK).lines(1);
        let width = (stake.width(ui) + 2.0 * space::PAD).min(line.width() * 0.6);
        let pill = line.take_left(width, space::GAP).shrink2(vec2(0.0, space::HAIR));
        ui.painter().rect_filled(pill, pill.height() / 2.0, colour::CREAM);
        stake.paint(ui, pill.shrink2(vec2(space::SNUG, 0.0)), Align2::CENTER_CENTER);
    }
    let detail = Text::soft(proposal.detail()).size(font_size::SUBHEADING).lines(1);
    detail.paint(ui, line, Align2::LEFT_CENTER);
    let players = |ids: &mut dyn Iterator<Item = _>| ids.map(|id| table.player(id)).collect();
    match &proposal.lineup {
        Lineup::Mystery { seats } => {
            versus(ui, rect, Side::BOTH.map(|side| players(&mut seats.team(side))))
        }
        Lineup::Split(ids) | Lineup::Hunt { players: ids, .. } => {
            let row =
                rect.cut_left(rect.width().min(ids.len() as f32 * rect.height() * FACE_ASPECT));
            faces(ui, row, &players(&mut ids.iter().copied()))
        }
    }
}

pub fn spoken(table: &TableView, proposal: &Proposal) -> String {
    let stake = table.stake(None).unwrap_or_default();
    format!("{}. {}. {stake}", proposal.title(), proposal.detail())
}

fn buttons(ui: &mut Ui, app: &mut App, mut rect: Rect, offered: &[Next], for_little_one: bool) {
    let other = rect.take_bottom(height::BUTTON, space::GAP);
    for &next in offered.iter().rev() {
        let pressed = match next {
            Next::Play(_) => Button::gold(format!("▶  {}", next.label()))
                .named(say!(lobby_play_next))
                .put(ui, rect),
            Next::PlayInFull(_) => {
                Button::quiet(next.label()).put(ui, rect.take_bottom(height::CHIP, space::TIGHT))
            }
            _ => Button::plain(format!("↻  {}", next.label())).named(next.label()).put(ui, other),
        };
        if pressed.clicked() {
            app.go(next);
        }
    }
    if for_little_one {
        signs::point_at(ui, rect.translate(vec2(0.0, rect.height() * 0.2)), ui.scope_id());
    }
}

fn versus(ui: &mut Ui, mut rect: Rect, [first, second]: [Vec<&Player>; 2]) {
    let count = (first.len() + second.len()) as f32;
    let mut rect =
        rect.cut_left(rect.width().min(count * rect.height() * FACE_ASPECT + VERSUS_WIDTH));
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
        // A crown would rise into the words above.
        avatar::paint_bare(ui, spot, player);
    }
}

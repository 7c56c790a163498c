//! Small dialogs about a series: a win from a real board, taking one back, and how it ends.

use crate::base::id::PlayerId;
use crate::series::player::Player;
use crate::series::standings::Standings;
use crate::series::{Command, MAX_TARGET};
use crate::table::{Past, TableView};
use crate::ui::screens::prelude::*;

/// A game on a real board, while it is being entered.
#[derive(Default)]
pub struct RealGame {
    winners: Vec<PlayerId>,
    losers: Vec<PlayerId>,
}

impl RealGame {
    /// Returns whether it stays open.
    pub fn show(&mut self, ui: &Ui, app: &mut App, standings: &Standings) -> bool {
        let people = Vec::from_iter(standings.active().filter(|player| player.is_human()));
        dialog::show(ui, say!(lobby_win_title), width::FORM, |ui| {
            ui.add(Text::soft(say!(lobby_win_advice)));
            pick(ui, &people, &mut self.winners, &mut self.losers, |name| name.into());
            // Of two, the other lost.
            if people.len() > 2 {
                ui.add(Text::heading(say!(lobby_lose_title)));
                pick(ui, &people, &mut self.losers, &mut self.winners, |name| {
                    say!(lobby_lost, name)
                });
            }
            let add = Button::gold(say!(lobby_win_add)).enabled(!self.winners.is_empty());
            if dialog::accept(ui, add) {
                let (winners, losers) = (self.winners.clone(), self.losers.clone());
                app.command(Command::EnterWin { winners, losers });
            }
        })
    }
}

/// A chip for each. Whoever is ticked leaves `others`.
fn pick(
    ui: &mut Ui,
    people: &[&Player],
    ticked: &mut Vec<PlayerId>,
    others: &mut Vec<PlayerId>,
    named: fn(&str) -> String,
) {
    layout::wrap(ui, |ui| {
        for player in people {
            let is_ticked = ticked.contains(&player.id);
            if Button::player(player, is_ticked).named(named(&player.name)).pressed(ui) {
                others.retain(|&id| id != player.id);
                ticked.retain(|&id| id != player.id);
                ticked.extend((!is_ticked).then_some(player.id));
            }
        }
    });
}

/// Returns whether it stays open.
pub fn take_back(ui: &Ui, app: &mut App, table: &TableView, game: &Past) -> bool {
    let detail = say!(history_take_back_means, result = game.outcome.words(|id| table.name(id)));
    let yes = Button::danger(say!(history_take_back));
    let answer = dialog::confirm(ui, say!(history_take_back_sure), &detail, yes);
    if answer == Some(true) {
        app.command(Command::TakeBack(game.id));
    }
    answer.is_none()
}

/// Returns whether it stays open.
pub fn finish(ui: &Ui, app: &mut App, standings: &Standings, target: &mut u8) -> bool {
    dialog::show(ui, say!(lobby_end_title), width::DIALOG, |ui| {
        controls::stepper(ui, say!(lobby_end_target), target, 1..=MAX_TARGET);
        let change =
            Button::plain(say!(lobby_end_change)).enabled(standings.target != Some(*target));
        if change.pressed(ui) && app.command(Command::SetTarget(*target)) {
            ui.close();
        }
        ui.add_space(space::GAP);
        let leaders = standings.leaders();
        ui.add(Text::soft(match leaders.as_slice() {
            _ if standings.finish_tonight => say!(lobby_end_leader_wins).to_owned(),
            [leader] => say!(lobby_end_crowns_now, name = leader.player.name),
            _ => say!(lobby_end_crowns_next).to_owned(),
        }));
        let label = if standings.finish_tonight {
            say!(lobby_end_at_target)
        } else {
            say!(lobby_end_tonight)
        };
        if dialog::accept(ui, Button::cream(label)) {
            app.command(Command::FinishTonight(!standings.finish_tonight));
        }
    })
}

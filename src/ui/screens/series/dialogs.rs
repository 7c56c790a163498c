//! Small dialogs about a series: a win from a real board, and how it ends.

use crate::base::id::PlayerId;
use crate::series::standings::Standings;
use crate::series::{MAX_TARGET, Order};
use crate::ui::screens::prelude::*;

/// Returns whether it stays open.
pub fn enter_win(
    ui: &Ui,
    app: &mut App,
    standings: &Standings,
    winners: &mut Vec<PlayerId>,
) -> bool {
    dialog::show(ui, say!(lobby_win_title), size::WIDE, |ui| {
        ui.add(Text::soft(say!(lobby_win_advice)));
        layout::wrap(ui, |ui| {
            for player in standings.active().filter(|player| player.is_human()) {
                let chosen = winners.contains(&player.id);
                if Button::player(player, chosen).pressed(ui) {
                    if chosen {
                        winners.retain(|&id| id != player.id);
                    } else {
                        winners.push(player.id);
                    }
                }
            }
        });
        if dialog::accept(ui, Button::gold(say!(lobby_win_add)).enabled(!winners.is_empty())) {
            app.order(Order::EnterWin(winners.clone()));
        }
    })
}

/// Returns whether it stays open.
pub fn finish(ui: &Ui, app: &mut App, standings: &Standings, target: &mut u8) -> bool {
    dialog::show(ui, say!(lobby_end_title), size::NARROW, |ui| {
        controls::stepper(ui, say!(lobby_end_target), target, 1..=MAX_TARGET);
        let change =
            Button::plain(say!(lobby_end_change)).enabled(standings.target != Some(*target));
        if change.pressed(ui) && app.order(Order::SetTarget(*target)) {
            ui.close();
        }
        ui.add_space(size::GAP);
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
            app.order(Order::FinishTonight(!standings.finish_tonight));
        }
    })
}

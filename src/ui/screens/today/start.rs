//! Bringing a player's go to the table. Their goes are one run of quick games.

use jiff::civil::Date;

use crate::base::id::PlayerId;
use crate::series::house::HouseRules;
use crate::series::player::Player;
use crate::series::{Command, Lineup};
use crate::table::NewSeries;
use crate::ui::screens::evening::Evening;
use crate::ui::screens::prelude::*;
use crate::ui::screens::series::opening;
use crate::ui::state::saves::ListedSeries;

/// The series in which they have left a go half done, and that go's date.
pub fn half_done(app: &App, player: PlayerId) -> Option<(&ListedSeries, Date)> {
    app.saves.items().iter().find_map(|save| {
        let go = save.standings.goes.iter().find(|go| go.player == player && go.marks.is_none())?;
        Some((save, go.day.date))
    })
}

fn todays_go(app: &App, player: &Player) -> Command {
    Command::Start(Lineup::Hunt { players: vec![player.id], day: Some(app.today()) })
}

/// Gives up an earlier day's go, which is under way in `save`, for today's.
pub fn move_on(app: &mut App, player: &Player, save: &ListedSeries) {
    let commands = vec![Command::Abandon, Command::Join(player.clone()), todays_go(app, player)];
    opening::resume_with(app, save, commands);
}

pub fn play(app: &mut App, player: &Player) {
    // They may have stepped out of it on their phone.
    let join = Command::Join(player.clone());
    if let Some(save) = half_done(app, player.id).map(|(save, _)| save.clone()) {
        return opening::resume_with(app, &save, vec![join]);
    }
    let start = todays_go(app, player);
    let is_theirs = |save: &&ListedSeries| {
        let standings = &save.standings;
        standings.under_way.is_none() && standings.goes.iter().any(|go| go.player == player.id)
    };
    if let Some(save) = app.saves.items().iter().find(is_theirs).cloned() {
        return opening::resume_with(app, &save, vec![join, start]);
    }
    let (name, players) = (Some(say!(today_series, name = player.name)), vec![player.clone()]);
    let house = HouseRules::default();
    let begun = app.table.begin(NewSeries { name, target: None, players, house });
    if app.accepted(begun) && app.command(start) {
        app.home();
        app.open(Evening::default());
    }
}

//! `standings`: how a saved series stands.

use std::fmt::Write;
use std::path::PathBuf;

use serde_json::json;

use super::output::{Outcome, Output, count};
use crate::base::text;
use crate::series::standings::Standings;
use crate::store::saves;

#[derive(clap::Args)]
pub struct Args {
    /// A saved series, which is not changed
    save: PathBuf,
}

pub fn run(args: Args, out: Output) -> Outcome {
    let loaded = saves::read(&args.save)?;
    for warning in &loaded.warnings {
        out.warn(warning);
    }
    show(&loaded.value.standings(), out)
}

pub fn show(standings: &Standings, out: Output) -> Outcome {
    let champion = standings.champion.and_then(|id| standings.player(id)).map(|it| &it.name);
    let players =
        standings.rows.iter().map(|row| json!({"name": row.player.name, "wins": row.wins}));
    let json = json!({
        "target": standings.target,
        "games": standings.games,
        "players": players.collect::<Vec<_>>(),
        "champion": champion,
    });
    let goal = standings.target.map_or("quick games".into(), |target| format!("first to {target}"));
    let played = count(standings.games, "game");
    let mut words = format!("{}: {goal}, {played} played\n", text::tidy(&standings.name));
    for row in standings.ranked() {
        writeln!(words, "{:>3}  {}", row.wins, text::tidy(&row.player.name))?;
    }
    if let Some(name) = champion {
        writeln!(words, "Champion: {}", text::tidy(name))?;
    }
    out.show(&json, words)
}

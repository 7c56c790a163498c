//! `tally`: scores a Three-Way Split score sheet.

use std::cmp::Reverse;
use std::path::PathBuf;

use serde_json::json;

use super::output::{Outcome, Output};
use crate::games::split::tell;
use crate::sheets::scores::ScoreSheet;
use crate::store::error::FileError;
use crate::store::sheets;

#[derive(clap::Args)]
pub struct Args {
    /// A CSV, TSV or .xlsx file with an Asker column and a column of A, B or C for each player
    sheet: PathBuf,
}

pub fn run(args: Args, out: Output) -> Outcome {
    let sheet = sheets::read(&args.sheet)?;
    let (scores, notes) =
        ScoreSheet::find(&sheet).map_err(|error| FileError::new(&args.sheet, error))?;
    let totals = scores.totals();
    for warning in notes.iter().chain(&totals.warnings) {
        out.warn(format_args!("{}: {warning}", args.sheet.display()));
    }

    let winners: Vec<_> = totals.winners().map(|player| &scores.players[player]).collect();
    let mut players: Vec<_> = scores.players.iter().zip(&totals.points).collect();
    let listed = players.iter().map(|(name, points)| json!({"name": name, "points": points}));
    let json = json!({"players": listed.collect::<Vec<_>>(), "winners": winners});

    players.sort_by_key(|&(_, points)| Reverse(points));
    let lines: String =
        players.iter().map(|(name, points)| format!("{points:>5}  {name}\n")).collect();
    out.show(&json, lines + &tell::sheet_result(&winners))
}

//! The versions of a saved series. Fields that an older one lacks have defaults.

use std::sync::Arc;

use serde::Deserialize;

use super::phrase::{Phrased, own_note};
use super::{Format, Source};
use crate::faces::wording;
use crate::series::Series;
use crate::series::record::Setup;
use crate::store::error::Cause;

#[derive(Deserialize)]
struct Version1 {
    games: Vec<Game1>,
}

#[derive(Deserialize)]
struct Game1 {
    setup: Setup1,
}

#[derive(Deserialize)]
enum Setup1 {
    Mystery { cast: Cast1 },
    Split {},
    Away,
}

#[derive(Deserialize)]
struct Cast1 {
    features: Vec<Phrased>,
}

impl Format for Series {
    const VERSION: u32 = 3;

    fn from_older(old: &mut Source) -> Result<Self, Cause> {
        let mut series = if old.version == 1 { from_version_1(old)? } else { old.read()? };
        if series.earlier.games > 0 {
            series.earlier.before = series.games.first().map(|game| game.id);
        }
        Ok(series)
    }
}

fn from_version_1(old: &mut Source) -> Result<Series, Cause> {
    old.retire("phrase");
    let mut series: Series = old.read()?;
    for (game, was) in series.games.iter_mut().zip(old.peek::<Version1>()?.games) {
        if let Setup::Mystery { cast, .. } = &mut Arc::make_mut(game).setup
            && let Setup1::Mystery { cast: was } = was.setup
        {
            let mut phrases = was.features.iter();
            Arc::make_mut(cast).reword(|it| {
                let choice = it.tag.value();
                let built_in = wording::built_in(&it.name, it.drawn, choice.is_some());
                let question = phrases.next().map(|was| was.question(built_in, choice));
                (question.unwrap_or_default(), own_note(&it.note, it.drawn))
            });
        }
    }
    Ok(series)
}

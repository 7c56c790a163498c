//! Format 2 ordered titles by the clock alone. The settings still know the order of play.

use std::path::PathBuf;

use crate::series::Series;
use crate::store::document;
use crate::store::folder::DataFolder;
use crate::store::library::{self, ItemFile, Stored};
use crate::store::settings::Settings;

/// Puts each title that was won by a clock set back after those before it. Returns their files.
pub fn put_in_order(data: &DataFolder) -> Vec<PathBuf> {
    let Ok(settings) = document::read::<Settings>(&data.settings()) else { return Vec::new() };
    let (mut changed, mut latest) = (Vec::new(), None);
    for &id in settings.value.recent_series.iter().rev() {
        let path = library::home::<Series>(data, id);
        let Ok(loaded) = library::read::<Series>(&path) else { continue };
        let Stored { value: mut series, file } = loaded.value;
        if series.standings().champion.is_none() || series.after_title.is_some() {
            continue;
        }
        let mut played = series.played;
        if let Some((before, rank)) = latest.filter(|&(before, _)| before > played) {
            (series.after_title, played) = (rank, before);
            changed.extend(file.save_now(&series).ok().map(|()| path));
        }
        latest = Some((played, series.standings().title_rank));
    }
    changed
}

//! Every kind of document survives failed writes, damage, Notepad and later versions.

mod samples;

use std::fmt::Debug;
use std::fs;
use std::path::{Path, PathBuf};

use rand::SeedableRng;
use rand::rngs::StdRng;
use tempfile::TempDir;

use super::disk::{WriteStep, faults};
use super::document::{self, Document};
use super::error::Cause;
use super::roster::Roster;
use super::settings::{Settings, TextSize, Tip};
use crate::faces::set::FaceSet;
use crate::games::split::pack::{self, Pack};
use crate::series::{Live, Series, Sitting};
use crate::test_support::scenes::Evening;
use crate::test_support::sets::spoiled;

trait Kind: Document + Clone + Debug + PartialEq {
    /// An old self and a new one.
    fn pair() -> (Self, Self);

    /// Does what the app would do with one that opened.
    fn exercise(self) {}
}

impl Kind for Series {
    fn pair() -> (Self, Self) {
        let evening = Evening::new(3, 5, 1).poll().questions(3).deal(true, 6);
        (evening.sitting.series().clone(), evening.turns(2).sitting.series().clone())
    }

    fn exercise(self) {
        self.games.iter().for_each(|game| _ = Live::replay(game));
        Sitting::resume(self).0.series().standings();
    }
}

impl Kind for Roster {
    fn pair() -> (Self, Self) {
        let players = Series::pair().0.players().cloned().collect();
        (Self::default(), Self { players, ..Self::default() })
    }
}

impl Kind for Settings {
    fn pair() -> (Self, Self) {
        (Self::default(), Self { muted: true, ..Self::default() })
    }
}

impl Kind for Pack {
    fn pair() -> (Self, Self) {
        let first = |count| Self {
            questions: pack::built_in().questions[..count].into(),
            ..pack::built_in().clone()
        };
        (first(2), first(3))
    }
}

impl Kind for FaceSet {
    fn pair() -> (Self, Self) {
        let set = crate::faces::standard::set();
        (set.clone(), Self { name: "Ours".into(), ..set.clone() })
    }
}

macro_rules! for_every_kind {
    ($($check:ident),*) => {$(
        mod $check {
            use super::*;

            #[test]
            fn of_every_kind() {
                $check::<Series>();
                $check::<Roster>();
                $check::<Settings>();
                $check::<Pack>();
                $check::<FaceSet>();
            }
        }
    )*};
}

for_every_kind!(
    a_failed_write_leaves_the_old_or_the_new,
    damage_falls_back_to_the_good_copy,
    a_newer_file_is_left_alone,
    what_notepad_saves_opens,
    spoiled_input_is_refused_and_untouched
);

fn saved<T: Document>(value: &T) -> (PathBuf, TempDir) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("file.ron");
    document::save(&path, value).unwrap();
    (path, folder)
}

fn a_failed_write_leaves_the_old_or_the_new<T: Kind>() {
    let (old, new) = T::pair();
    for step in [WriteStep::Create, WriteStep::Write, WriteStep::Flush, WriteStep::Rename] {
        for (in_good_copy, expected) in [(false, &old), (true, &new)] {
            let (path, _folder) = saved(&old);
            let _fault = faults::fail(
                &if in_good_copy { document::good_copy(&path) } else { path.clone() },
                step,
            );
            assert!(document::save(&path, &new).unwrap_err().to_string().contains("disk is full"));
            let loaded = document::read::<T>(&path).unwrap();
            assert_eq!((&loaded.value, loaded.warning), (expected, None), "{step:?}");
        }
    }
}

fn damage_falls_back_to_the_good_copy<T: Kind>() {
    let value = T::pair().1;
    let (path, folder) = saved(&value);
    fs::write(&path, "(version: 1, oh no").unwrap();
    let loaded = document::open_own::<T>(&path).unwrap();
    assert_eq!(loaded.value, value);
    assert!(loaded.warning.unwrap().contains("last good copy"));
    assert_eq!(fs::read(folder.path().join("file.ron.damaged-1")).unwrap(), b"(version: 1, oh no");
    assert_eq!(document::read::<T>(&path).unwrap().warning, None);
}

fn a_newer_file_is_left_alone<T: Kind>() {
    let (path, _folder) = saved(&T::pair().0);
    fs::write(&path, "(version: 99, shape: Unknown)").unwrap();
    assert!(matches!(document::open_own::<T>(&path).unwrap_err().cause, Cause::Newer(99)));
    assert_eq!(fs::read(&path).unwrap(), b"(version: 99, shape: Unknown)");
}

fn what_notepad_saves_opens<T: Kind>() {
    let value = T::pair().1;
    let text = format!("\u{feff}{}", document::to_text(&value).replace('\n', "\r\n"));
    let wide = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
    for bytes in [text.clone().into_bytes(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)] {
        assert_eq!(document::parse::<T>(&bytes).unwrap(), value);
    }
}

fn spoiled_input_is_refused_and_untouched<T: Kind>() {
    let (rng, text) = (&mut StdRng::seed_from_u64(1), document::to_text(&T::pair().1));
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("file.ron");
    let nested = ["(", "[", "Some(", "(a:", "/*"]
        .map(|open| format!("(version: 1, x: {}", open.repeat(50_000)));
    let spoilt = (0..150).map(|_| spoiled(text.as_bytes(), rng));
    for bytes in spoilt.chain(nested.map(String::into_bytes)) {
        fs::write(&path, &bytes).unwrap();
        match document::read::<T>(&path) {
            Ok(loaded) => loaded.value.exercise(),
            Err(error) => assert!(error.to_string().contains("file.ron: "), "{error}"),
        }
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
    fs::File::create(&path).unwrap().set_len(document::MAX_BYTES + 1).unwrap();
    assert!(matches!(document::read::<T>(&path).unwrap_err().cause, Cause::TooLarge(_)));
}

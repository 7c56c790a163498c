//! Every kind of document survives failed writes, damage, Notepad and later versions.

mod library;
mod packs;
mod samples;

use std::fmt::Debug;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::StdRng;
use tempfile::TempDir;

use super::disk::{WriteStep, faults};
use super::document::{self, Document};
use super::error::Cause;
use super::repair;
use super::roster::Roster;
use super::settings::{Settings, TextSize, Tip};
use super::writer::{Finding, Writer};
use crate::faces::set::FaceSet;
use crate::games::split::pack::{self, Pack};
use crate::series::{ActiveSeries, Live, Series};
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
        (evening.active.series().clone(), evening.turns(2).active.series().clone())
    }

    fn exercise(self) {
        self.games.iter().for_each(|game| _ = Live::replay(game));
        ActiveSeries::resume(self).0.series().standings();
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
            questions: pack::built_in()[0].questions[..count].into(),
            ..pack::built_in()[0].clone()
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
    a_missing_file_comes_back_from_its_good_copy,
    a_misspelt_field_is_named_and_the_file_as_typed_is_kept,
    a_change_from_elsewhere_is_kept_beside_ours,
    a_failed_save_is_made_up_for,
    a_link_stays_a_link,
    nothing_is_written_that_would_be_refused,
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
            assert_eq!((&loaded.value, loaded.warnings.len()), (expected, 0), "{step:?}");
        }
    }
}

fn damage_falls_back_to_the_good_copy<T: Kind>() {
    let value = T::pair().1;
    let (path, folder) = saved(&value);
    fs::write(&path, "(version: 1, oh no").unwrap();
    let loaded = repair::open::<T>(&path).unwrap().1;
    assert_eq!(loaded.value, value);
    assert!(loaded.warnings[0].contains("last good copy"));
    assert_eq!(fs::read(folder.path().join("file.ron.damaged-1")).unwrap(), b"(version: 1, oh no");
    assert!(document::read::<T>(&path).unwrap().warnings.is_empty());
}

fn a_newer_file_is_left_alone<T: Kind>() {
    let (path, _folder) = saved(&T::pair().0);
    fs::write(&path, "(version: 99, shape: Unknown)").unwrap();
    assert!(matches!(repair::open::<T>(&path).unwrap_err().cause, Cause::Newer(99)));
    assert_eq!(fs::read(&path).unwrap(), b"(version: 99, shape: Unknown)");
}

fn a_missing_file_comes_back_from_its_good_copy<T: Kind>() {
    let value = T::pair().1;
    let (path, _folder) = saved(&value);
    fs::remove_file(&path).unwrap();
    let loaded = repair::open::<T>(&path).unwrap().1;
    assert!(loaded.value == value && loaded.warnings[0].contains("was missing"));
    assert_eq!(fs::read_to_string(&path).unwrap(), document::to_text(&value));
}

/// Opens the file, lets `meanwhile` happen, and saves the kind's new self.
fn save_anew<T: Kind>(path: &Path, meanwhile: impl FnOnce()) -> (Writer, Vec<String>) {
    let ((file, loaded), writer) = (repair::open::<T>(path).unwrap(), Writer::start(|| ()));
    meanwhile();
    file.save(&writer, Arc::new(T::pair().1));
    writer.flush();
    (writer, loaded.warnings)
}

fn a_misspelt_field_is_named_and_the_file_as_typed_is_kept<T: Kind>() {
    let (path, folder) = saved(&T::pair().0);
    let typed = fs::read_to_string(&path).unwrap().replacen(",\n", ",\n  targt: Some(5),\n", 1);
    fs::write(&path, &typed).unwrap();
    let (_, warnings) = save_anew::<T>(&path, || ());
    assert!(warnings[0].contains("“targt”") && warnings[0].contains("file.ron.as-typed-1"));
    assert_eq!(fs::read_to_string(folder.path().join("file.ron.as-typed-1")).unwrap(), typed);
}

fn a_change_from_elsewhere_is_kept_beside_ours<T: Kind>() {
    let (path, folder) = saved(&T::pair().0);
    let theirs = fs::read_to_string(&path).unwrap() + "// from the laptop";
    let (writer, _) = save_anew::<T>(&path, || fs::write(&path, &theirs).unwrap());
    assert_eq!(writer.take_findings(), [Finding::Changed(path.clone())]);
    assert_eq!(fs::read_to_string(folder.path().join("file (conflict).ron")).unwrap(), theirs);
    assert_ne!(fs::read_to_string(&path).unwrap(), theirs);
}

fn a_failed_save_is_made_up_for<T: Kind>() {
    for step in [WriteStep::Create, WriteStep::Write, WriteStep::Flush, WriteStep::Rename] {
        let (path, folder) = saved(&T::pair().0);
        let (old, fault) = (fs::read(&path).unwrap(), faults::fail(folder.path(), step));
        let (writer, _) = save_anew::<T>(&path, || ());
        assert_eq!(writer.trouble().as_deref(), Some("the disk is full"));
        assert_eq!(fs::read(&path).unwrap(), old);
        drop(fault);
        writer.flush();
        let new = fs::read(&path).unwrap();
        assert!(new != old && fs::read(document::good_copy(&path)).unwrap() == new);
        assert_eq!((writer.trouble(), writer.take_findings()), (None, Vec::new()));
    }
}

fn a_link_stays_a_link<T: Kind>() {
    #[cfg(unix)]
    {
        let (target, folder) = saved(&T::pair().0);
        let (link, old) = (folder.path().join("link.ron"), fs::read(&target).unwrap());
        std::os::unix::fs::symlink("file.ron", &link).unwrap();
        save_anew::<T>(&link, || ());
        assert!(link.is_symlink() && fs::read(&target).unwrap() != old);
    }
}

fn nothing_is_written_that_would_be_refused<T: Kind>() {
    let value = T::pair().1;
    let size = document::to_text(&value).len() as u64;
    assert!(document::to_bytes(&value, size).is_ok());
    assert!(matches!(document::to_bytes(&value, size - 1), Err(Cause::WouldBeTooLarge(_))));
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

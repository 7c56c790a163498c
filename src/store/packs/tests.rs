use std::fs;

use super::*;
use crate::games::split::question::{ByChoice, Choice, Flaw};
use crate::sheets::questions::Reason;
use crate::store::disk::{WriteStep, faults};

const SAMPLE: &str = include_str!("../../../saves/pack-v1.ron");

fn question(text: &str) -> Question {
    Question { text: text.into(), answers: ByChoice(["Cat", "Dog", "Fish"].map(String::from)) }
}

fn sample() -> Pack {
    document::parse(SAMPLE.as_bytes()).unwrap()
}

fn open(dir: &tempfile::TempDir) -> Packs {
    let (packs, warnings) =
        Packs::load(DataFolder::new(Some(dir.path().into())), Writer::start(|| ()));
    assert_eq!(warnings, [""; 0]);
    packs
}

fn saved(dir: &tempfile::TempDir) -> Vec<Pack> {
    open(dir).own().map(|pack| (**pack).clone()).collect()
}

#[test]
fn the_sample_pack_opens_and_its_half_written_question_is_not_asked() {
    let dir = tempfile::tempdir().unwrap();
    let asked: Vec<_> = pack::pooled([&sample(), &sample()]).into_iter().map(|q| q.text).collect();
    assert_eq!(asked, ["Best thing in the shed?", "What goes on the toast?"]);

    fs::write(dir.path().join("shed.txt"), SAMPLE).unwrap();
    let Imported { name, found } = read_questions(&dir.path().join("shed.txt")).unwrap();
    assert_eq!(name, "At Grandpa's");
    assert_eq!(found.skipped[0].line, 8);
    assert_eq!(found.skipped[0].reason, Reason::Flawed(Flaw::NoAnswer(Choice::C)));
}

#[test]
fn a_deletion_can_be_undone_before_or_after_it_reaches_the_disk() {
    let dir = tempfile::tempdir().unwrap();
    let mut packs = open(&dir);
    packs.put(sample());
    for wait in [false, true] {
        let deleted = packs.delete(sample().id).unwrap();
        if wait {
            packs.writer.flush();
            assert_eq!(saved(&dir), []);
            assert!(!disk::ron_files(&packs.folder.trash().join("packs")).is_empty());
        }
        packs.put(deleted);
        packs.writer.flush();
        assert_eq!(saved(&dir), [sample()]);
    }
}

#[test]
fn a_question_is_kept_once() {
    let dir = tempfile::tempdir().unwrap();
    let mut packs = open(&dir);
    assert!(!packs.is_kept(&question("Best pet?")));
    assert!(packs.keep(&question("Best pet?")) && packs.keep(&question("best PET?")));
    drop(packs);
    assert_eq!(saved(&dir)[0].questions, [question("Best pet?")]);
    assert!(open(&dir).is_kept(&question("best pet?")));
}

#[test]
fn a_pack_that_is_changed_from_two_sides_is_kept_twice() {
    let dir = tempfile::tempdir().unwrap();
    open(&dir).put(sample());
    let mut windows = [open(&dir), open(&dir)];
    for round in 0..3 {
        for (packs, name) in windows.iter_mut().zip(["first", "second"]) {
            packs.put(Pack { name: format!("{name} {round}"), ..sample() });
            packs.writer.flush();
        }
    }
    let packs = saved(&dir);
    assert_eq!(packs.iter().map(|pack| &pack.name).collect::<Vec<_>>(), ["first 2", "second 2"]);
    assert_ne!(packs[0].id, packs[1].id);
}

#[test]
fn a_write_that_fails_at_any_step_leaves_the_old_pack_and_is_made_up_for() {
    for step in [WriteStep::Create, WriteStep::Write, WriteStep::Flush, WriteStep::Rename] {
        let dir = tempfile::tempdir().unwrap();
        open(&dir).put(sample());
        let mut packs = open(&dir);
        let renamed = Pack { name: "Renamed".into(), ..sample() };
        let fault = faults::fail(dir.path(), step);
        packs.put(renamed.clone());
        packs.writer.flush();
        assert_eq!(packs.writer.trouble().as_deref(), Some("the disk is full"));
        assert_eq!(saved(&dir), [sample()]);
        drop(fault);
        packs.writer.flush();
        assert_eq!(saved(&dir), [renamed]);
    }
}

#[test]
fn a_damaged_pack_falls_back_to_its_good_copy_and_says_so() {
    let dir = tempfile::tempdir().unwrap();
    open(&dir).put(sample());
    let folder = DataFolder::new(Some(dir.path().into()));
    fs::write(&disk::ron_files(&folder.packs())[0], &SAMPLE[..100]).unwrap();
    let (packs, warnings) = Packs::load(folder, Writer::start(|| ()));
    assert_eq!(packs.get(sample().id), Some(&sample()));
    assert!(warnings[0].contains("last good copy"), "{warnings:?}");
}

#[test]
fn cut_off_nested_and_oversized_packs_are_refused_and_left_alone() {
    let dir = tempfile::tempdir().unwrap();
    let path = dir.path().join("pack.ron");
    let cut_off = (0..SAMPLE.len() - 1).step_by(7).map(|end| SAMPLE[..end].to_owned());
    let nested = SAMPLE.replace("name:", &format!("more: {}", "[".repeat(100_000)));
    let long = SAMPLE.replace("Honey", &"y".repeat(20_000));
    let many = Pack { questions: vec![question("?"); MAX_QUESTIONS + 1], ..sample() };
    for text in cut_off.chain([nested, long, document::to_text(&many)]) {
        fs::write(&path, &text).unwrap();
        let message = read_questions(&path).err().unwrap().to_string();
        assert!(
            message.contains("pack.ron: it is damaged, or is not a question pack"),
            "{message}"
        );
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

//! A phone hears that something has arrived only once it is on disk.

use std::time::Duration;

use image::ImageFormat;

use super::*;
use crate::phones::room::NotTaken;
use crate::store::disk::{WriteStep, faults};
use crate::store::folder::DataFolder;
use crate::test_support::sets as make;

#[test]
fn a_name_that_the_disk_refuses_is_told_as_not_saved() {
    let (mut host, folder) = host();
    let _fault = faults::fail(&folder.path().join("players.ron"), WriteStep::Write);
    let phone = connect(host.server.room());
    let stalled = host.stall();
    phone.add_name("Maya").unwrap();
    assert!(phone.room().is_saving(phone.number()));
    drop(stalled);
    host.save();
    assert!(!phone.room().is_saving(phone.number()));
    let failure = phone.room().take_failure(phone.number());
    assert!(matches!(failure, Some(NotTaken::Unsaved(cause)) if cause.contains("disk is full")));
}

#[test]
fn a_photo_that_the_disk_refuses_can_be_sent_again_and_lands_once() {
    let (mut host, folder) = host();
    host.act(Act::OpenAlbum(1));
    let (phone, data) = (connect(host.server.room()), DataFolder::new(Some(folder.path().into())));
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(&make::encoded(&make::swatch(1), ImageFormat::Png)).unwrap();
    let send = || {
        let about = About { set: None, name: "Kit".into(), key: Some("one".into()) };
        phone
            .room()
            .begin_upload(phone.number(), about, Instant::now())?
            .finish(&Reader::InProcess, &file)
    };
    let set = crate::store::sets::SetFolder::home(&data, phone.room().album().unwrap().0);
    for path in [set.cards(), set.file()] {
        let _fault = faults::fail(&path, WriteStep::Write);
        assert!(matches!(send(), Err(NotTaken::Unsaved(_))));
    }
    assert_eq!(send(), Ok(()));
    assert_eq!(set.read().unwrap().set.photos().count(), 1);
}

#[test]
fn after_done_only_a_phone_that_is_sending_may_go_on_and_not_for_ever() {
    let (mut host, _folder) = host();
    host.act(Act::OpenAlbum(5));
    let room = host.server.room().clone();
    let (sender, other, set) = (connect(&room), connect(&room), room.album().map(|it| it.0));
    let begin = |phone: &Line, later: Duration| {
        let about = About { set, ..About::default() };
        room.begin_upload(phone.number(), about, Instant::now() + later).map(drop)
    };
    assert_eq!(begin(&sender, Duration::ZERO), Ok(()));
    host.act(Act::CloseAlbum);
    assert_eq!(begin(&other, Duration::ZERO), Err(NotTaken::Closed));
    assert_eq!(begin(&sender, limits::GRACE / 2), Ok(()));
    assert_eq!(begin(&sender, limits::GRACE), Err(NotTaken::Closed));
}

//! A board of the players' own faces.

use std::time::SystemTime;

use super::little::view;
use super::*;
use crate::faces::cast::{Cast, Portrait};
use crate::faces::photo::PhotoId;
use crate::series::Series;
use crate::series::records::replay::Replay;
use crate::store::folder::DataFolder;
use crate::store::{backup, disk, library, pictures, saves};

fn deal_us(app: &mut Driver) -> Arc<Cast> {
    app.click("Faces: ");
    app.click("Us, ");
    app.click("Start");
    view(app).cast
}

fn portrait(cast: &Cast, name: &str) -> Portrait {
    cast.cards().find(|(_, card)| card.name == name).unwrap().1.portrait.clone()
}

#[test]
fn everybody_is_on_the_board_with_drawn_faces_to_make_up_twelve() {
    let mut app = Driver::new();
    app.click("Play Mystery Faces");
    app.add_players(&["Maya", "Tom", "Ada"]);
    let cast = deal_us(&mut app);
    assert_eq!((cast.name(), cast.all().len()), ("Us", 12));
    assert!(cast.features().count() > 10, "drawn faces have their traits");
    for player in &app.app().roster.players {
        assert_eq!(portrait(&cast, &player.name), player.portrait());
    }
}

#[test]
fn a_rematch_is_dealt_from_the_faces_as_they_are_now() {
    let mut app = Driver::new();
    app.click("Play Mystery Faces");
    app.add_players(&["Maya", "Tmo"]);
    let misspelt = portrait(&deal_us(&mut app), "Tmo");
    app.app().roster.players[1].name = "Tom".into();
    for label in ["Menu", "Maya gives up", "Maya gives up", "Rematch"] {
        app.click(label);
    }
    assert_eq!(portrait(&view(&mut app).cast, "Tom"), misspelt);
}

#[test]
fn a_game_keeps_a_photo_that_its_player_has_given_up_through_a_restart_and_a_backup() {
    let (mut app, photo) = (Driver::new(), PhotoId(7));
    app.click("Play Mystery Faces");
    app.add_players(&["Maya", "Tom", "Gran"]);
    let data = app.app().folder.clone();
    disk::write(&data.photos().join(photo.file_name()), b"Gran").unwrap();
    app.app().roster.players[2].photo = Some(photo);
    // She only watches, so that nothing but the board holds her photo.
    app.click("Gran");
    let cast = deal_us(&mut app);
    assert_eq!(app.table().standings.rows.len(), 2);
    assert_eq!((portrait(&cast, "Gran"), cast.features().count()), (Portrait::Photo(photo), 0));

    let players = &mut app.app().roster.players;
    players.pop();
    players[0].face = players[1].face;
    app.settle();
    let mut app = app.restart();
    app.click("Continue");
    assert_eq!(view(&mut app).cast, cast);
    assert!(app.app().command(crate::series::Command::Abandon));
    app.app().table.writer().flush();

    let saved = |data| saves::read(&library::paths::<Series>(data)[0]).unwrap().value;
    let used = pictures::of_series(&saved(&data), &data);
    pictures::tidy(&data, &data.photos(), &used, SystemTime::now());
    let elsewhere = tempfile::tempdir().unwrap();
    let (file, other) =
        (elsewhere.path().join("backup"), DataFolder::new(Some(elsewhere.path().join("data"))));
    backup::make(&data, &file, jiff::Timestamp::now()).unwrap();
    backup::restore(&file, &other).unwrap();
    assert_eq!(std::fs::read(other.photos().join(photo.file_name())).unwrap(), b"Gran");
    let series = saved(&other);
    let Ok(Replay::Board(_, replay)) = Replay::of(&series, &series.games[0]) else { panic!() };
    assert_eq!(replay.cast, cast);
}

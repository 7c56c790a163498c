//! Every saved series, to resume, rename or delete.

use super::dialogs::Rename;
use super::{opening, when};
use crate::base::text;
use crate::ui::screens::prelude::*;
use crate::ui::screens::setup::{Plan, Setup};
use crate::ui::state::shelf::Shelved;
use crate::ui::widgets::score_keeper;

const ROW: f32 = 104.0;

#[derive(Default)]
pub struct SavedGames {
    finished: bool,
    renaming: Option<(Shelved, Rename)>,
}

impl Screen for SavedGames {
    fn ui(&mut self, ui: &mut Ui, app: &mut App) {
        self.renaming.take_if(|(shelved, rename)| {
            !rename.show(ui, |order| {
                opening::borrow(app, shelved, |app| _ = app.order(order));
            })
        });
        let page = top_bar::page(ui, "Saved games");
        if page.back {
            app.back();
        }
        let mut room = layout::centre(page.body, 1100.0);
        layout::column(ui, "tabs", room.cut_top(size::CHIP + size::PAD), |ui| {
            controls::choice(ui, &mut self.finished, &[(false, "Under way"), (true, "Finished")])
        });
        let finished = self.finished;
        let is_listed = |it: &&Shelved| it.standings.is_open() != finished;
        let count = app.shelf.series.iter().filter(is_listed).count();
        if count == 0 {
            let mut middle = Rect::from_center_size(room.center(), vec2(420.0, 160.0));
            let words = if finished { "Nothing is finished yet." } else { "Nothing is under way." };
            Text::heading(words).put(ui, middle.cut_top(70.0), Align2::CENTER_CENTER);
            let spot = layout::centre(middle.cut_top(size::BUTTON), 220.0);
            if Button::gold("New championship").put(ui, spot).clicked() {
                Setup::open(app, Plan::Championship);
            }
            return;
        }
        layout::scroll(ui, ("list", finished), room, |ui| {
            let list = layout::strip(ui, count as f32 * (ROW + size::GAP));
            // A row beyond each edge, so that Tab can reach it and scroll on.
            let near = ui.clip_rect().expand(ROW + size::GAP);
            let rows = (0..count).map(|at| layout::cell(list, 1, ROW, size::GAP, at));
            let rows = rows.zip(app.shelf.series.iter().filter(is_listed));
            let rows = rows.filter(|(rect, _)| near.intersects(*rect));
            for (rect, shelved) in rows.map(|(rect, it)| (rect, it.clone())).collect::<Vec<_>>() {
                layout::column(ui, &shelved.path, rect, |ui| self.row(ui, app, &shelved));
            }
        });
    }
}

impl SavedGames {
    fn row(&mut self, ui: &mut Ui, app: &mut App, shelved: &Shelved) {
        let (standings, name) = (&shelved.standings, &shelved.standings.name);
        let mut inside = layout::panel(ui, ui.max_rect()).expand2(vec2(0.0, 4.0));
        let buttons = inside.cut_right(310.0);
        Text::lead(name).lines(1).put(ui, inside.cut_top(26.0), Align2::LEFT_CENTER);
        let champion = standings.champion.and_then(|id| standings.player(id));
        let about = format!(
            "{}{} finished · last played {}",
            champion.map(|it| format!("Champion: {} · ", it.name)).unwrap_or_default(),
            text::count(standings.games, "game"),
            when(standings.played),
        );
        Text::small(about).lines(1).put(ui, inside.cut_top(20.0), Align2::LEFT_CENTER);
        score_keeper::ui(ui, inside, standings, Align::Min);
        layout::row_back(ui, "buttons", buttons, |ui| {
            let verb = if standings.is_open() { "Resume" } else { "Open" };
            if Button::cream(verb).named(format!("{verb} {name}")).pressed(ui) {
                opening::resume(app, shelved);
            }
            if Button::quiet("Rename").named(format!("Rename {name}")).pressed(ui) {
                self.renaming = Some((shelved.clone(), Rename::new(name)));
            }
            if Button::quiet("Delete").named(format!("Delete {name}")).pressed(ui) {
                let doomed = shelved.clone();
                opening::borrow(app, shelved, |app| delete(app, doomed));
            }
        });
    }
}

fn delete(app: &mut App, shelved: Shelved) {
    let Some(series) = app.table.take(&shelved.path) else { return };
    series.delete(app.table.writer(), &app.folder);
    app.shelf.remove(&shelved.path);
    app.notices.offer_undo(format!("“{}” was deleted.", shelved.standings.name), move |app| {
        series.save(app.table.writer());
        app.table.put_aside(series);
        app.shelf.put(shelved);
    });
}

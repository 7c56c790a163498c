//! Where packs meet a game: choosing them, drawing from them, and keeping a question.

use super::{change, loaded};
use crate::base::text;
use crate::games::split::pack::{self, Pack, PackId};
use crate::games::split::question::Question;
use crate::ui::screens::prelude::*;
use crate::ui::services::task::Task;

/// Set-up's rows for choosing packs, in a column's flow. None stands for the built-in pack.
pub fn choose(ui: &mut Ui, app: &mut App, chosen: &mut Vec<PackId>) {
    let Some(packs) = loaded(app) else { return };
    let usable = || packs.all().filter(|pack| !pack.questions.is_empty());
    let mut on: Vec<PackId> =
        usable().map(|pack| pack.id).filter(|id| chosen.contains(id)).collect();
    if on.is_empty() {
        on.push(pack::built_in().id);
    }
    let mut edit = false;
    layout::wrap(ui, |ui| {
        for pack in usable() {
            let (is_on, count) = (on.contains(&pack.id), pack.questions.len());
            let label = format!("{}{} · {count}", if is_on { "✓  " } else { "" }, pack.name);
            let name = format!("{}, {}", pack.name, text::count(count, "question"));
            if Button::chip(label, is_on).named(name).pressed(ui) {
                *chosen = on.iter().copied().filter(|&id| id != pack.id).collect();
                chosen.extend((!is_on).then_some(pack.id));
            }
        }
        edit = Button::quiet("Edit packs…").pressed(ui);
    });
    if edit {
        super::open(app);
    }
}

/// Called every frame of a poll game: keeps `Table::set_questions` true to the game's packs.
pub fn supply(app: &mut App, chosen: &[PackId]) {
    if let Some(questions) = Task::finished(&mut app.packs.pooling) {
        app.table.set_questions(questions);
    }
    if app.packs.supplied.as_deref() == Some(chosen) {
        return;
    }
    let Some(packs) = loaded(app) else { return };
    let packs: Vec<Pack> = packs.all().filter(|pack| chosen.contains(&pack.id)).cloned().collect();
    app.packs.supplied = Some(chosen.to_vec());
    app.packs.pooling = Some(Task::start(&app.ctx, move || pack::pooled(&packs)));
}

/// "Keep this question", filling `rect` on a reveal.
pub fn keep_button(ui: &mut Ui, rect: Rect, app: &mut App, question: &Question) {
    let is_kept = loaded(app).map(|packs| packs.is_kept(question));
    let button = match is_kept {
        Some(true) => Button::plain("✓  Kept").named(format!("Kept: {}", question.text)),
        _ => Button::plain("Keep this question"),
    };
    if button.enabled(is_kept == Some(false)).put(ui, rect).clicked()
        && change(app, |packs| packs.keep(question)) == Some(false)
    {
        app.notices.say("The pack of kept questions is full. Remove some under Question packs.");
    }
}

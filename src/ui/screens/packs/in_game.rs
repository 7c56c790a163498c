//! Where packs meet a game: choosing them, and keeping a question.

use crate::games::split::pack::{self, PackId};
use crate::games::split::question::Question;
use crate::ui::screens::prelude::*;

/// Set-up's rows for choosing packs, in a column's flow. None stands for the built-in packs.
pub fn choose(ui: &mut Ui, app: &mut App, chosen: &mut Vec<PackId>) {
    if !app.packs.read_once() {
        return;
    }
    let mut usable: Vec<_> = app.packs.items().iter().map(|it| it.pack.clone()).collect();
    usable.retain(|pack| !pack.questions.is_empty());
    let mut on: Vec<_> = usable.iter().map(|it| it.id).filter(|id| chosen.contains(id)).collect();
    if on.is_empty() {
        on.extend(pack::built_in().iter().map(|pack| pack.id));
    }
    layout::wrap(ui, |ui| {
        for pack in usable {
            let (is_on, count) = (on.contains(&pack.id), pack.questions.len());
            let plain = format!("{} · {count}", pack.name);
            let ticked = format!("✓  {plain}");
            let chip =
                Button::chip(if is_on { &ticked } else { &plain }, is_on).wide_enough_for(&ticked);
            if chip.named(format!("{}, {}", pack.name, say!(packs_questions, count))).pressed(ui) {
                *chosen = on.iter().copied().filter(|&id| id != pack.id).collect();
                if !is_on {
                    chosen.push(pack.id);
                }
            }
        }
        if Button::quiet(say!(packs_edit_packs)).pressed(ui) {
            super::open(app);
        }
    });
}

/// "Keep this question", filling `rect` on a reveal.
pub fn keep_button(ui: &mut Ui, rect: Rect, app: &mut App, question: &Question) {
    let button = if app.packs.is_kept(question) {
        Button::plain(say!(packs_kept))
            .named(say!(packs_kept_named, question = question.text))
            .enabled(false)
    } else {
        Button::plain(say!(packs_keep)).enabled(app.packs.read_once())
    };
    if button.put(ui, rect).clicked() && !app.packs.keep(question) {
        app.notices.say(say!(packs_kept_full));
    }
}

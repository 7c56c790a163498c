//! Mystery Faces on the shared screen: the board, and a column beside it.

mod asking;
mod deal;
mod draft;
mod ending;
mod guessing;
mod log;
mod peek;
mod turn;

use super::tips;
use crate::base::id::PlayerId;
use crate::faces::mask::{Faces, Place};
use crate::games::mystery::{BySide, Move, Question, Side, Stage, Tell, Topic, Variant, View};
use crate::series::Action;
use crate::series::player::Player;
use crate::store::settings::Tip;
use crate::table::{Playing, TableView};
use crate::ui::screens::coach::Coach;
use crate::ui::screens::prelude::*;
use crate::ui::services::sound::Sound;
use crate::ui::widgets::face_grid::FaceGrid;
use draft::Draft;

#[derive(Default)]
pub struct MysteryScreen {
    /// The turn that `draft` and `doubted` belong to.
    turn: u32,
    /// How long the log was when last drawn.
    asked: usize,
    draft: Draft,
    /// An answer that got "Look again".
    doubted: Option<bool>,
    /// Who has looked at their deal.
    looked: BySide<bool>,
    coach: Coach,
    coaching: bool,
    /// Whether the whole log is open over the board.
    reading: bool,
    heard: Option<BySide<Faces>>,
}

/// One game as this screen sees it.
struct Scene<'a> {
    table: &'a TableView,
    game: &'a Playing,
    view: &'a View,
    players: BySide<&'a Player>,
}

impl Scene<'_> {
    /// Whether this side plays at this screen, and is not the computer or on a phone.
    fn is_here(&self, side: Side) -> bool {
        self.players[side].is_human() && !self.table.remote.contains(&self.players[side].id)
    }

    /// Whose board is large: the mover's, unless only one side plays at this screen.
    fn shown(&self) -> Side {
        let mover = self.view.mover;
        if !self.is_here(mover) && self.is_here(mover.other()) { mover.other() } else { mover }
    }

    /// Whether a question is being put together at this screen.
    fn is_asking(&self) -> bool {
        self.view.stage == Stage::Asking && self.is_here(self.view.mover)
    }

    fn tell(&self) -> Tell<'_> {
        self.view.tell(BySide::from_fn(|side| self.name(side)))
    }

    fn name(&self, side: Side) -> &str {
        &self.players[side].name
    }

    fn colour(&self, side: Side) -> Color32 {
        avatar::colour_of(self.players[side])
    }

    fn play(&self, app: &mut App, side: Side, action: Move) -> bool {
        app.play(self.game, Action::Mystery(side, action))
    }

    fn grid(&self, side: Side, lit: Faces) -> FaceGrid<'_> {
        let (id, view) = (Id::unique((self.game.id, side)), self.view);
        FaceGrid { id, cast: &view.cast, down: view.down[side], lit, colour: self.colour(side) }
    }
}

impl MysteryScreen {
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        app: &mut App,
        table: &TableView,
        game: &Playing,
        seats: BySide<PlayerId>,
        view: &View,
    ) {
        let players = BySide::from_fn(|side| table.player(seats[side]));
        let scene = Scene { table, game, view, players };
        if std::mem::replace(&mut self.turn, view.turn) != view.turn {
            // A question that is taken back keeps the words that were typed for it.
            let is_same_turn = self.asked == view.log.len();
            let words =
                if is_same_turn { std::mem::take(&mut self.draft.words) } else { String::new() };
            (self.draft, self.doubted, self.reading) =
                (Draft { words, ..Draft::default() }, None, false);
        }
        self.asked = view.log.len();
        if self.heard.replace(view.down).is_some_and(|before| before != view.down) {
            app.sound(Sound::Flip);
        }
        match &view.stage {
            Stage::Looking(ready) => deal::ui(ui, app, &scene, *ready, &mut self.looked),
            Stage::Over(ending) => ending::ui(ui, app, &scene, ending),
            _ => self.in_play(ui, app, &scene),
        }
    }

    fn in_play(&mut self, ui: &mut Ui, app: &mut App, scene: &Scene<'_>) {
        let (view, side) = (scene.view, scene.shown());
        let mut board = ui.max_rect();
        let mut column = board.cut_right(size::SIDEBAR);
        board.cut_right(size::PAD);
        if scene.is_here(side) {
            tips::show(ui, app, &mut board, Tip::Mystery, turn::tip(scene));
        }
        if self.coaching {
            self.coach(ui, &mut board, scene);
        }
        // A short column cannot hold both the traits and the cards, and asking needs no peek.
        let has_room = column.height() > size::LEAST_ROOM.y || !scene.is_asking();
        let cards = has_room.then(|| column.cut_bottom(size::TOP_BAR + size::BUTTON));
        column.cut_bottom(if has_room { size::GAP } else { 0.0 });
        let wished = if scene.is_asking() { size::NARROW + size::MARGIN } else { size::SIDEBAR };
        let panel = column.cut_top(wished.min(column.height() - size::BUTTON - size::GAP));
        column.cut_top(size::GAP);
        layout::column(ui, ("turn", view.turn), panel, |ui| {
            let inside = turn::heading(ui, scene);
            match self.draft.guess {
                _ if !scene.is_asking() => turn::ui(ui, inside, app, scene, &mut self.doubted),
                Some(chosen) => self.draft.guess = guessing::ui(ui, inside, app, scene, chosen),
                None => asking::ui(ui, inside, app, scene, &mut self.draft),
            }
        });
        let mut inside = layout::edged_panel(ui, board, scene.colour(side));
        if view.rules.variant == Variant::Challenge {
            log::reminders(ui, &mut inside, scene);
        }
        let grid = scene.grid(side, self.lit(scene));
        let flipping = view.stage == Stage::Flipping && side == view.mover;
        let falling = if flipping { view.flipped_for(side) - view.down[side] } else { Faces::NONE };
        let clicked =
            layout::column(ui, "board", inside, |ui| grid.ui_with_falling(ui, inside, falling));
        if let Some(place) = clicked.filter(|_| scene.is_here(side)) {
            self.click(app, scene, place);
        }
        self.log(ui, column, scene);
        if let Some(cards) = cards {
            layout::column(ui, "cards", cards, |ui| peek::corner(ui, app, scene, board));
        }
    }

    /// The faces that the question in hand is about.
    fn lit(&self, scene: &Scene<'_>) -> Faces {
        let (view, side) = (scene.view, scene.shown());
        let fits = |question: &Question| question.topic.faces(&view.cast).unwrap_or_default();
        let about = match &view.stage {
            Stage::Asking if scene.is_asking() && self.draft.takes_clicks() => {
                return self.draft.lit(view);
            }
            Stage::Asking if scene.is_asking() => self.draft.lit(view),
            Stage::Answering(Question { topic: Topic::Among(faces), .. }) => return *faces,
            // Not every child who must answer knows the alphabet.
            Stage::Answering(question @ Question { topic: Topic::NameBefore(_), .. })
                if side != view.mover =>
            {
                return fits(question);
            }
            // The other side's other questions say nothing about this board.
            _ if side != view.mover => Faces::NONE,
            Stage::Answering(question) => fits(question),
            _ => Faces::NONE,
        };
        about & view.standing(side)
    }

    fn click(&mut self, app: &mut App, scene: &Scene<'_>, place: Place) {
        let side = scene.shown();
        if scene.is_asking() && self.draft.takes_clicks() {
            self.draft.click(place, scene.view);
        } else if scene.view.down[side].contains(place) {
            scene.play(app, side, Move::FlipUp(place.into()));
        } else if let Some(hand) = scene.view.last_standing(side, place) {
            if scene.is_asking() {
                self.draft.guess = Some(hand.faces());
            } else {
                app.notices.say(say!(board_guess_next_turn, names = hand.names(&scene.view.cast)));
            }
        } else {
            scene.play(app, side, Move::FlipDown(place.into()));
        }
    }

    fn log(&mut self, ui: &mut Ui, rect: Rect, scene: &Scene<'_>) {
        layout::panel(ui, rect);
        let mut inside = rect.shrink2(vec2(size::PAD, size::TIGHT));
        let mut head = inside.cut_top(size::CHIP);
        let toggle = Button::chip(say!(board_coach), self.coaching);
        self.coaching ^= layout::right(ui, "coach", &mut head, |ui| toggle.pressed(ui));
        if inside.height() < size::CHIP {
            return log::latest(ui, head, scene, &mut self.reading);
        }
        Text::caption(say!(log_title)).paint(ui, head, Align2::LEFT_CENTER);
        log::ui(ui, inside, scene);
    }

    /// Takes its room from the board, so that the trait pictures keep theirs.
    fn coach(&mut self, ui: &mut Ui, board: &mut Rect, scene: &Scene<'_>) {
        let inside = layout::panel(ui, board.cut_bottom(size::BUTTON * 3.0));
        board.cut_bottom(size::GAP);
        let hint = layout::scroll(ui, "coaching", inside, |ui| {
            self.coach.show(ui, scene.view, scene.players, scene.shown())
        });
        if let Some(hint) = hint.filter(|_| scene.is_asking()) {
            self.draft = Draft { words: std::mem::take(&mut self.draft.words), ..hint.into() };
        }
    }
}

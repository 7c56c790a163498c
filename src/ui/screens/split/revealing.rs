//! Takes a reveal through its beats. Any press moves on to the next.

use super::{Scene, standings};
use crate::games::split::show::{self, Beat, Mood, Show};
use crate::games::split::{Move, Scored, Voting, tell};
use crate::ui::screens::packs;
use crate::ui::screens::prelude::*;
use crate::ui::services::sound::Sound;
use crate::ui::widgets::reveal::Reveal;

pub struct Revealing {
    beat: Beat,
    /// When the beat was first drawn.
    began: Option<f64>,
    /// The beat, and the number or the votes in sight, that were last heard.
    heard: Option<(Beat, usize)>,
    hanging: String,
    /// Whether the room has gone back from the standings to the votes.
    looks_back: bool,
}

/// A game that is opened on a reveal has had its show.
impl Default for Revealing {
    fn default() -> Self {
        Self {
            beat: Beat::Standings,
            began: None,
            heard: None,
            hanging: String::new(),
            looks_back: false,
        }
    }
}

impl Revealing {
    /// Papers have had their countdown.
    pub fn begin(voting: Voting) -> Self {
        let beat = if voting == Voting::Paper { Beat::Votes } else { Beat::Countdown };
        Self { beat, ..Self::default() }
    }

    pub fn is_under_way(&self) -> bool {
        self.beat != Beat::Standings
    }

    pub fn spoken(&self) -> Option<&str> {
        (self.beat < Beat::Points).then_some(&self.hanging)
    }

    pub fn ui(&mut self, ui: &mut Ui, app: &mut App, scene: &Scene<'_>, scored: &Scored) {
        let (now, mut rect) = (ui.ctx().time(), ui.max_rect());
        let time = (now - *self.began.get_or_insert(now)) as f32;
        if self.beat == Beat::Standings {
            self.buttons(ui, rect.cut_bottom(height::BUTTON), app, scene, scored);
            rect.cut_bottom(space::GAP);
            if !self.looks_back {
                return standings::ui(ui, rect, scene, scored, time);
            }
        }
        scene.heading(ui, &mut rect, &scored.question.text);
        let players = scene.view.seats.iter().map(|seat| scene.table.player(seat.player)).collect();
        Reveal { id: ui.scope_id(), scored, players, beat: self.beat, time }.ui(ui, rect);
        if !self.is_under_way() {
            return;
        }
        let show = Show::of(scored);
        self.sound(app, &show, scored, time);
        if let Some(player) = show.hangs_on(self.beat, time) {
            self.hanging = tell::hangs_on(scene.name(player));
        }
        if time >= show.seconds(self.beat) || (time > 0.0 && access::any_press(ui)) {
            (self.beat, self.began) = (self.beat.next(), None);
        }
        ui.ctx().request_repaint();
    }

    fn sound(&mut self, app: &mut App, show: &Show, scored: &Scored, time: f32) {
        let (step, sound) = match (self.beat, scored.mood()) {
            (Beat::Countdown, _) => (show::count_at(time).into(), Sound::Tick),
            (Beat::Votes, _) => (show.landed(self.beat, time).len(), Sound::Flip),
            (_, Mood::Split) => (0, Sound::Split),
            (_, Mood::NearMiss) => (0, Sound::NearMiss),
            (_, Mood::Majority) => (0, Sound::Reveal),
            (_, Mood::Unanimous) => (0, Sound::Unanimous),
        };
        if self.heard.replace((self.beat, step)) != Some((self.beat, step)) {
            app.sound(sound);
        }
    }

    fn buttons(
        &mut self,
        ui: &mut Ui,
        row: Rect,
        app: &mut App,
        scene: &Scene<'_>,
        scored: &Scored,
    ) {
        let [keep, back, _, next] = layout::columns(row, space::GAP);
        let label = match scene.view.next_asker() {
            Some((_, asker)) => say!(split_next, name = scene.name(asker)),
            None => say!(split_see_winner).into(),
        };
        if Button::gold(label).put(ui, next.with_min_x(next.left() - space::APART)).clicked() {
            scene.play(app, Move::Next);
        }
        packs::keep_button(ui, keep, app, &scored.question);
        let label = if self.looks_back { say!(split_see_scores) } else { say!(split_see_votes) };
        self.looks_back ^= Button::plain(label).put(ui, back).clicked();
    }
}

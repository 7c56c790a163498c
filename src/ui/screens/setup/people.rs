//! Choosing who plays.

use std::collections::BTreeSet;

use super::{Plan, posters};
use crate::base::id::PlayerId;
use crate::games::mystery::Level;
use crate::series::pairing::{self, Meeting};
use crate::series::player::Player;

use crate::ui::screens::name_entry;
use crate::ui::screens::player_editor::PlayerEditor;
use crate::ui::screens::prelude::*;

/// Up to this many players have large chips, in a window of the usual size.
const FEW: usize = 12;

pub struct People {
    plan: Plan,
    /// Whom `offered` was made from.
    known: Vec<Player>,
    offered: Vec<Player>,
    /// In seat order.
    chosen: Vec<PlayerId>,
    /// The two whose turn it is, should they play one against one.
    pair: Vec<PlayerId>,
    /// Who had a seat on a phone when last drawn.
    seated: BTreeSet<PlayerId>,
    /// As it opened, so that a newcomer changes nobody's size.
    are_few: bool,
    editor: Option<PlayerEditor>,
}

/// The series' members, or else the household.
fn known(app: &App, plan: Plan) -> Vec<Player> {
    match app.table.view() {
        Some(view) if plan.is_in_series() => view.standings.active().cloned().collect(),
        _ => app.roster.players.clone(),
    }
}

/// Those who stepped out of the game that has just been played, or whose phone has left.
fn gone(app: &App, plan: Plan) -> BTreeSet<PlayerId> {
    // In a championship a phone is often locked between games, and its owner still there.
    let mut gone = if plan.is_in_series() { BTreeSet::new() } else { app.phones.away() };
    if let Some(table) = app.table.view() {
        gone.extend(table.game.iter().flat_map(|game| &game.absent));
    }
    gone
}

/// A new series adds the computer, and stand-ins so that nobody has to type.
fn offered(known: &[Player], plan: Plan) -> Vec<Player> {
    let mut players = known.to_vec();
    if !plan.is_in_series() {
        while players.len() < *plan.seats().start() {
            players.push(Player::stand_in(&players));
        }
        players.extend(Level::ALL.map(Player::computer));
    }
    players.retain(|it| it.is_human() || !matches!(plan, Plan::QuickSplit | Plan::NextSplit));
    players
}

impl People {
    pub fn new(app: &App, plan: Plan, meetings: &[Meeting]) -> Self {
        let (known, seated, least) = (known(app, plan), app.phones.seated(), *plan.seats().start());
        let offered = offered(&known, plan);
        let pair = pairing::fairest_pair(&Vec::from_iter(&offered), meetings);
        let pair = Vec::from_iter(pair.into_iter().flatten().map(|player| player.id));
        let mut chosen = match plan {
            Plan::NextMystery if offered.iter().filter(|it| it.is_human()).count() < 3 => {
                pair.clone()
            }
            Plan::NextMystery | Plan::NextSplit => Vec::new(),
            Plan::QuickMystery => app.settings.last_pair.clone(),
            Plan::QuickSplit | Plan::Championship => app.settings.last_party.clone(),
        };
        chosen.retain(|&id| offered.iter().any(|player| player.id == id));
        // A series has its own order of play. Otherwise, whoever holds a phone means to play.
        let on_phones: Vec<_> =
            offered.iter().map(|it| it.id).filter(|id| seated.contains(id)).collect();
        if !plan.is_in_series() && !on_phones.is_empty() {
            chosen.retain(|id| !seated.contains(id));
            chosen.truncate(least.saturating_sub(on_phones.len()));
            chosen = [on_phones, chosen].concat();
        }
        // Where last time is not enough to go by, everybody plays.
        if chosen.len() < least {
            let rest = offered.iter().filter(|it| it.is_human() && !chosen.contains(&it.id));
            chosen.extend(rest.map(|player| player.id).collect::<Vec<_>>());
        }
        let gone = gone(app, plan);
        if chosen.iter().filter(|id| !gone.contains(id)).count() >= least {
            chosen.retain(|id| !gone.contains(id));
        }
        chosen.truncate(*plan.seats().end());
        Self {
            plan,
            known,
            are_few: offered.len() <= FEW,
            offered,
            chosen,
            pair,
            seated,
            editor: None,
        }
    }

    /// Takes in whoever was added meanwhile, here or from a phone, in place of any stand-in.
    fn refresh(&mut self, app: &App) {
        let (known, seated) = (known(app, self.plan), app.phones.seated());
        if known == self.known && seated == self.seated {
            return;
        }
        let before = std::mem::replace(&mut self.offered, offered(&known, self.plan));
        let now = Vec::from_iter(self.offered.iter().map(|player| player.id));
        self.chosen.retain(|id| now.contains(id));
        for &id in &now {
            let sat_down = seated.contains(&id) && !self.seated.contains(&id);
            if !self.chosen.contains(&id) && (sat_down || before.iter().all(|old| old.id != id)) {
                self.toggle(id);
                self.chosen.sort_by_key(|id| now.iter().position(|other| other == id));
            }
        }
        (self.known, self.seated) = (known, seated);
    }

    fn toggle(&mut self, id: PlayerId) {
        if self.chosen.contains(&id) {
            self.chosen.retain(|&other| other != id);
        } else {
            let is_person =
                |id: &PlayerId| self.offered.iter().any(|it| it.id == *id && it.is_human());
            if self.plan.is_mystery() && !is_person(&id) {
                // The computer takes the place of a lone opponent, or of another computer.
                let was_pair = self.chosen.len() == 2;
                self.chosen.retain(is_person);
                self.chosen.truncate(if was_pair { 1 } else { usize::MAX });
            }
            self.chosen.truncate(self.plan.seats().end() - 1);
            self.chosen.push(id);
        }
    }

    pub fn chosen(&self) -> Vec<Player> {
        let find = |id: &PlayerId| self.offered.iter().find(|player| player.id == *id).cloned();
        self.chosen.iter().filter_map(find).collect()
    }

    /// `more` adds what depends on who is chosen, below all that chooses them.
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        app: &mut App,
        more: impl FnOnce(&mut Ui, &[Player]),
    ) {
        PlayerEditor::show(&mut self.editor, ui, app);
        let mut inside = layout::panel(ui, rect);
        layout::top(ui, "add", &mut inside, |ui| {
            ui.add(Text::heading(say!(setup_who)));
            if !self.plan.is_in_series() {
                name_entry::ui(ui, app, &[]);
            }
        });
        self.refresh(app);
        let (people, computers): (Vec<_>, Vec<_>) =
            self.offered.iter().cloned().partition(Player::is_human);
        let is_roomy = self.are_few
            && ui.ctx().content_rect().height() > size::LEAST_POINTS.y + 2.0 * height::LARGE_BUTTON;
        layout::scroll(ui, "people", inside, |ui| {
            self.chips(ui, &people, if is_roomy { height::LARGE_BUTTON } else { height::BUTTON });
            if !computers.is_empty() {
                ui.add_space(space::PAD);
                ui.add(Text::caption(say!(setup_computer)));
                self.chips(ui, &computers, height::BUTTON);
            }
            if self.plan == Plan::NextMystery && people.len() > 2 {
                let alone = Button::plain(say!(setup_one_against_one)).small();
                if alone.enabled(self.chosen != self.pair).pressed(ui) {
                    self.chosen.clone_from(&self.pair);
                }
            }
            ui.add_space(space::GAP);
            more(ui, &self.chosen());
            inside.cut_top(ui.min_size().y + space::PAD);
        });
        // Only in room that the chips leave, and while the faces stay large enough to know.
        if inside.height() > posters::LEAST_HEIGHT
            && inside.width() > avatar_size::LARGE * self.chosen.len() as f32
        {
            let height = inside.height().min(posters::LARGEST.y - space::MARGIN);
            self.line_up(ui, app, inside.cut_bottom(height));
        }
    }

    fn chips(&mut self, ui: &mut Ui, players: &[Player], height: f32) {
        layout::wrap(ui, |ui| {
            for player in players {
                let chip = Button::player(player, self.chosen.contains(&player.id));
                if chip.height(height).pressed(ui) {
                    self.toggle(player.id);
                }
            }
        });
    }

    /// The chosen players, large. A click on one changes their name, colour or face.
    fn line_up(&mut self, ui: &mut Ui, app: &App, mut rect: Rect) {
        let hint = Text::small(say!(setup_line_up));
        let foot = rect.cut_bottom(hint.line_height(ui) + space::TIGHT);
        hint.paint(ui, foot, Align2::CENTER_BOTTOM);
        let count = self.chosen.len() as f32;
        let width = (rect.width() / count).min(rect.height());
        let height = (width + height::HEADING).min(rect.height());
        let mut row = Rect::from_center_size(rect.center(), vec2(width * count, height));
        for mut player in self.chosen() {
            if avatar::tile(ui, row.cut_left(width), &player) {
                // A stand-in who is given a name becomes somebody.
                if !self.known.iter().any(|it| it.id == player.id) {
                    player.id = PlayerId::random(&mut app.table.rng());
                }
                self.editor = Some(PlayerEditor::new(player));
            }
        }
    }
}

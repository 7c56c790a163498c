//! Choosing who plays.

use std::collections::BTreeSet;

use super::Plan;
use crate::base::id::PlayerId;
use crate::games::mystery::Level;
use crate::series::pairing;
use crate::series::player::Player;
use crate::table::TableView;
use crate::ui::screens::name_entry::NameEntry;
use crate::ui::screens::player_editor::PlayerEditor;
use crate::ui::screens::prelude::*;

pub struct People {
    plan: Plan,
    offered: Vec<Player>,
    /// In seat order.
    chosen: Vec<PlayerId>,
    /// Who had a seat on a phone when last drawn.
    seated: BTreeSet<PlayerId>,
    entry: NameEntry,
    editor: Option<PlayerEditor>,
}

/// The series' members, or else the household with stand-ins, so that nobody has to type.
fn candidates(app: &App, plan: Plan, series: Option<&TableView>) -> Vec<Player> {
    let mut players: Vec<_> = match series {
        Some(view) => view.standings.active().cloned().collect(),
        None => app.roster.players.clone(),
    };
    if series.is_none() {
        while players.len() < *plan.seats().start() {
            players.push(Player::stand_in(&players));
        }
        players.extend(Level::ALL.map(Player::computer));
    }
    players.retain(|it| it.is_human() || !matches!(plan, Plan::QuickSplit | Plan::NextSplit));
    players
}

impl People {
    pub fn new(app: &App, plan: Plan, series: Option<&TableView>) -> Self {
        let offered = candidates(app, plan, series);
        let mut chosen: Vec<_> = match (plan, series) {
            (Plan::NextMystery, Some(view)) => {
                let pair = pairing::fairest_pair(&Vec::from_iter(&offered), &view.meetings);
                pair.into_iter().flatten().map(|player| player.id).collect()
            }
            (Plan::NextSplit, _) => Vec::new(),
            (Plan::QuickMystery, _) => app.settings.last_pair.clone(),
            _ => app.settings.last_party.clone(),
        };
        chosen.retain(|&id| offered.iter().any(|player| player.id == id));
        // The series has its own order of play. Otherwise, whoever holds a phone means to play.
        let seated = app.phones.seated();
        if series.is_none() && offered.iter().any(|player| seated.contains(&player.id)) {
            let on_phones = offered.iter().map(|player| player.id).filter(|id| seated.contains(id));
            chosen.retain(|id| !seated.contains(id));
            chosen.truncate(plan.seats().start().saturating_sub(on_phones.clone().count()));
            chosen.splice(..0, on_phones);
        }
        // Where last time is not enough to go by, everybody plays.
        if chosen.len() < *plan.seats().start() {
            let rest = offered.iter().filter(|it| it.is_human() && !chosen.contains(&it.id));
            chosen.extend(rest.map(|player| player.id).collect::<Vec<_>>());
        }
        chosen.truncate(*plan.seats().end());
        Self { plan, offered, chosen, seated, entry: NameEntry::default(), editor: None }
    }

    /// Takes in whoever was added meanwhile, here or from a phone, in place of any stand-in.
    fn refresh(&mut self, app: &App) {
        let series = app.table.view().filter(|_| self.plan.is_in_series());
        let now = candidates(app, self.plan, series.as_deref());
        let seated = app.phones.seated();
        let is_new = |player: &&Player| {
            let sat_down = seated.contains(&player.id) && !self.seated.contains(&player.id);
            !self.chosen.contains(&player.id)
                && (sat_down || self.offered.iter().all(|old| old.id != player.id))
        };
        let newcomers: Vec<_> = now.iter().filter(is_new).map(|player| player.id).collect();
        let place = |id: &PlayerId| now.iter().position(|player| player.id == *id);
        self.chosen.retain(|id| place(id).is_some());
        for id in newcomers {
            // Where seats are few, those with no phone give way first.
            self.chosen.sort_by_key(|id| !seated.contains(id));
            self.chosen.truncate(self.plan.seats().end() - 1);
            self.chosen.push(id);
            self.chosen.sort_by_key(place);
        }
        (self.offered, self.seated) = (now, seated);
    }

    fn toggle(&mut self, id: PlayerId) {
        if self.chosen.contains(&id) {
            self.chosen.retain(|&other| other != id);
        } else {
            self.chosen.truncate(self.plan.seats().end() - 1);
            self.chosen.push(id);
        }
    }

    pub fn chosen(&self) -> Vec<Player> {
        let find = |id: &PlayerId| self.offered.iter().find(|player| player.id == *id).cloned();
        self.chosen.iter().filter_map(find).collect()
    }

    pub fn ui(&mut self, ui: &mut Ui, rect: Rect, app: &mut App) {
        PlayerEditor::show(&mut self.editor, ui, app);
        self.refresh(app);
        let mut room = layout::panel(ui, rect);
        let pair = *self.plan.seats().end() == 2;
        let title = if pair { "Which two are playing?" } else { "Who is playing?" };
        Text::heading(title).put(ui, room.cut_top(44.0), Align2::LEFT_TOP);
        if !self.plan.is_in_series() {
            layout::column(ui, "add", room.cut_top(80.0), |ui| self.entry.ui(ui, app, &[]));
        }

        let mut toggled = None;
        let height =
            if self.offered.len() <= 12 && room.height() > 440.0 { 60.0 } else { size::BUTTON };
        let mut chips = |ui: &mut Ui, human: bool| {
            layout::wrap(ui, |ui| {
                for player in self.offered.iter().filter(|player| player.is_human() == human) {
                    let chip = Button::player(player, self.chosen.contains(&player.id));
                    if chip.height(if human { height } else { size::BUTTON }).pressed(ui) {
                        toggled = Some(player.id);
                    }
                }
            });
        };
        let spare = layout::scroll(ui, "people", room, |ui| {
            chips(ui, true);
            if self.offered.iter().any(|player| !player.is_human()) {
                ui.add_space(size::PAD);
                ui.add(Text::caption("The computer"));
                chips(ui, false);
                ui.add(Text::small(
                    "A child can beat Easy. Sharp asks well. Perfect plays by the odds, which are \
                     exact with two decks and a close guide with one.",
                ));
            }
            room.height() - ui.min_rect().height() - size::PAD
        });
        // Only in room that the chips leave, and while the faces stay large enough to know.
        if spare > 130.0 && room.width() > 64.0 * self.chosen.len() as f32 {
            self.line_up(ui, room.cut_bottom(spare.min(250.0)), app);
        }
        toggled.into_iter().for_each(|id| self.toggle(id));
    }

    /// The chosen players, large. A click on one changes their name, colour or face.
    fn line_up(&mut self, ui: &mut Ui, mut rect: Rect, app: &App) {
        let players = self.chosen();
        let hint = Text::small("Click a face to change it.");
        hint.paint(ui, rect.cut_bottom(22.0), Align2::CENTER_BOTTOM);
        let width = (rect.width() / players.len().max(1) as f32).min(rect.height());
        let row = layout::centre(rect, width * players.len() as f32);
        for (at, player) in players.iter().enumerate() {
            let cell = layout::cell(row, players.len(), row.height(), 0.0, at);
            let tile = Rect::from_center_size(
                cell.center(),
                vec2(width, (width + 30.0).min(row.height())),
            );
            if avatar::tile(ui, tile, player).clicked() && player.is_human() {
                let known = app.roster.players.iter().any(|it| it.id == player.id);
                // A stand-in who is given a name becomes somebody.
                let id = if known || self.plan.is_in_series() {
                    player.id
                } else {
                    PlayerId::random(&mut rand::rng())
                };
                self.editor = Some(PlayerEditor::new(Player { id, ..player.clone() }));
            }
        }
    }
}

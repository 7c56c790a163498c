//! The choices and house rules of each kind of game.

use super::{Plan, Setup};
use crate::base::text;
use crate::faces::mask::{MAX_BOARD, MIN_BOARD};
use crate::games::mystery::Variant;
use crate::games::split::{MAX_ROUNDS, Voting};
use crate::series::house::{HouseRules, Starter};
use crate::series::player::Player;
use crate::series::{MAX_TARGET, standings};
use crate::ui::screens::prelude::*;
use crate::ui::screens::{packs, sets};
use controls::{choice, stepper, switch};

fn heading(ui: &mut Ui, words: &str) {
    ui.add_space(6.0);
    ui.add(Text::caption(words));
}

/// A rule that is in force is never folded out of sight when the page opens.
pub fn has_house_rules(house: &HouseRules) -> bool {
    let printed = HouseRules::default();
    house.two_decks
        || !house.forgiven.is_empty()
        || house.starter != printed.starter
        || house.board.size != printed.board.size
}

impl Setup {
    pub(super) fn mystery_options(&mut self, ui: &mut Ui, app: &mut App, players: &[Player]) {
        let house = &mut self.house;
        ui.add(Text::caption("The game"));
        let variants =
            [(Variant::Classic, "Classic: one card"), (Variant::Challenge, "Challenge: two cards")];
        choice(ui, &mut house.variant, &variants);
        if let [a, b] = players
            && a.is_human()
            && b.is_human()
        {
            heading(ui, "Who is younger? They start");
            let younger = house.by_age([a, b]).first;
            layout::wrap(ui, |ui| {
                for (one, other) in [(a, b), (b, a)] {
                    let chip = Button::chip(&one.name, one.id == younger);
                    if chip.named(format!("{} is younger", one.name)).pressed(ui) {
                        house.set_younger(one.id, other.id);
                    }
                }
            });
        }
        heading(ui, "The faces");
        sets::choose_board(ui, app, &mut house.board);
        ui.add_space(6.0);
        self.unfolded ^= Button::chip("House rules", self.unfolded).pressed(ui);
        if self.unfolded {
            self.house_rules(ui, app, players);
        }
    }

    fn house_rules(&mut self, ui: &mut Ui, app: &mut App, players: &[Player]) {
        let house = &mut self.house;
        let in_set = sets::chosen(app, &house.board).map_or(MAX_BOARD, |set| set.faces.len());
        if house.board.picked.is_empty() {
            let most = in_set.clamp(MIN_BOARD, MAX_BOARD);
            let mut size = house.board.size.clamp(MIN_BOARD, most);
            if stepper(ui, "Faces on the board", &mut size, MIN_BOARD..=most) {
                house.board.size = size;
            }
        }
        switch(ui, &mut house.two_decks, "Two decks", "You may both hold the same face.");
        for player in players.iter().filter(|player| player.is_human()) {
            let label = format!("{} may guess again", player.name);
            let mut forgiven = house.forgiven.remove(&player.id);
            switch(
                ui,
                &mut forgiven,
                &label,
                "For small children: a wrong guess costs only the turn.",
            );
            house.forgiven.extend(forgiven.then_some(player.id));
        }
        ui.add(Text::strong("Who starts later games"));
        let starters = [
            (Starter::Younger, "The younger"),
            (Starter::InTurn, "Take turns"),
            (Starter::Loser, "The loser"),
        ];
        choice(ui, &mut house.starter, &starters);
    }

    pub(super) fn split_options(&mut self, ui: &mut Ui, app: &mut App, players: usize) {
        let rules = &mut self.house.split;
        ui.add(Text::caption("Voting"));
        let ways = [(Voting::Keyboard, "Pass the keyboard"), (Voting::Paper, "Paper")];
        choice(ui, &mut rules.voting, &ways);
        ui.add(Text::soft(match rules.voting {
            Voting::Keyboard => "Each presses A, B or C in turn. The screen does not show which.",
            Voting::Paper => "All hold up their papers together, and one person enters them.",
        }));
        heading(ui, "Length");
        stepper(ui, "Rounds", &mut rules.rounds, 1..=MAX_ROUNDS);
        let questions = text::count(players * usize::from(rules.rounds), "question");
        ui.add(Text::soft(format!("Everybody asks once in a round: {questions} in all.")));
        heading(ui, "Questions to draw from");
        packs::choose(ui, app, &mut rules.packs);
    }

    pub(super) fn championship_options(&mut self, ui: &mut Ui, players: usize) {
        ui.add(Text::caption("The race"));
        stepper(ui, "Wins to be Champion", &mut self.target, 1..=MAX_TARGET);
        if players >= *Plan::Championship.seats().start() {
            let games = standings::likely_length(players, self.target).round() as usize;
            let games = text::count(games, "game");
            ui.add(Text::soft(format!("With {players} even players, that takes about {games}.")));
        }
        ui.add(Text::soft(
            "Play any mix of games, on as many evenings as you like. \
             If time runs out, “Finish tonight” crowns the leader.",
        ));
        heading(ui, "A name, if you like");
        controls::field(ui, "Championship name", &mut self.name);
    }
}

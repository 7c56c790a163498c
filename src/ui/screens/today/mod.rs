//! Today's faces: whose go it is, their streak and their calendar.

mod calendar;
mod start;

use jiff::civil::Date;

use super::hall::row;
use super::home::posters;
use super::hunt::marks;
use super::name_entry;
use crate::base::id::PlayerId;
use crate::games::hunt::Marks;
use crate::series::player::Player;
use crate::series::streak::Diary;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::two_lines::TwoLines;
use crate::ui::widgets::{list, signs};
use crate::words;

#[derive(Default)]
pub struct Today(Diaries);

impl Screen for Today {
    fn ui(&mut self, ui: &mut Ui, app: &mut App) {
        // The body comes first, so that its dialog gets Escape.
        let body = top_bar::body(ui);
        layout::column(ui, "diaries", body, |ui| self.0.ui(ui, body, app));
        simple_page(ui, app, say!(kind_today));
    }
}

/// The hall of fame shows these too.
#[derive(Default)]
pub struct Diaries {
    chosen: Option<PlayerId>,
    /// From this one.
    months_back: u16,
    is_adding: bool,
}

pub fn copy(app: &mut App, date: Date, marks: &Marks) {
    app.ctx.copy_text(marks.shared(date));
    app.notices.say(say!(today_copied));
}

/// Whoever has had the latest go, of those who are still remembered.
pub fn latest_player(app: &App) -> Option<&Player> {
    let mut goes = app.saves.items().iter().filter_map(|save| save.standings.goes.last());
    goes.find_map(|go| app.roster.players.iter().find(|player| player.id == go.player))
}

impl Diaries {
    pub fn ui(&mut self, ui: &mut Ui, body: Rect, app: &mut App) {
        let choose = |_: &mut App, added: Player| self.chosen = Some(added.id);
        self.is_adding = self.is_adding && name_entry::dialog(ui, app, &[], choose);
        // A go that has not been read yet would be played a second time.
        if !app.saves.read_once() {
            Text::soft(say!(hall_loading)).put(ui, body, Align2::CENTER_CENTER);
            return;
        }
        let players = app.roster.players.clone();
        let chosen = self.chosen.or(latest_player(app).map(|player| player.id));
        let shown = players.iter().find(|player| Some(player.id) == chosen).or(players.first());
        let mut body = layout::centre(body, width::PAGE);
        let Some(shown) = shown else { return self.welcome(ui, body) };
        let mut side = layout::panel(ui, body.take_left(width::NARROW_SIDEBAR, space::PAD));
        let foot = side.take_bottom(height::BUTTON, space::GAP);
        layout::scroll(ui, "players", side, |ui| self.players(ui, app, &players, shown));
        self.is_adding |= Button::plain(say!(players_somebody_new)).put(ui, foot).clicked();
        layout::column(ui, shown.id, body, |ui| {
            self.diary(ui, layout::panel(ui, body), app, shown)
        });
    }

    /// For a household that has no players yet.
    fn welcome(&mut self, ui: &mut Ui, body: Rect) {
        let mut below = layout::panel(ui, body).shrink(space::WIDE);
        posters::hidden_cards(ui, below.take_top(below.height() * 0.45, space::PAD), None);
        let words = below.take_top(below.height() * 0.5, space::PAD);
        list::empty(ui, words, say!(today_welcome), say!(rule_today_words));
        let spot = layout::centre(below.cut_top(height::LARGE_BUTTON), width::LARGE_BUTTON);
        self.is_adding |= Button::gold(say!(players_somebody_new)).put(ui, spot).clicked();
    }

    fn players(&mut self, ui: &mut Ui, app: &App, players: &[Player], shown: &Player) {
        list::rows(ui, players.len(), TwoLines::row_height(ui), |ui, rect, at| {
            let (player, today) = (&players[at], app.today());
            let diary = app.diary(player.id);
            let (pressed, mut inside) = list::button(ui, rect, &player.name, Some(player == shown));
            if let Some(marks) = diary.on(today.date) {
                marks::stars(marks.stars()).size(font_size::LEAD).paint_right(ui, &mut inside);
            }
            let streak = say!(today_streak, count = diary.streak(today));
            row::paint(ui, inside, Some(player), &player.name, &streak);
            if pressed {
                (self.chosen, self.months_back) = (Some(player.id), 0);
                ui.ctx().request_repaint();
            }
        });
    }

    fn diary(&mut self, ui: &mut Ui, mut panel: Rect, app: &mut App, player: &Player) {
        let (diary, today) = (app.diary(player.id), app.today());
        let mut top = panel.take_top(avatar_size::HUGE, space::PAD);
        avatar::paint(ui, top.take_left(top.height(), space::PAD), player);
        let action = top.take_right(width::MAIN_BUTTON, space::PAD).shrink2(vec2(0.0, space::GAP));
        main_button(ui, action, app, player, &diary);
        let streak = Text::title(say!(today_streak, count = diary.streak(today))).lines(1);
        let (above, below) = top.split_top_bottom_at_fraction(0.6);
        streak.colour(avatar::colour_of(player)).put(ui, above, Align2::LEFT_BOTTOM);
        let about = match diary.days_played() {
            0 => say!(today_blurb).into(),
            days => say!(today_record, days, best = diary.best_streak()),
        };
        Text::soft(about).put(ui, below, Align2::LEFT_CENTER);
        let is_overdue = |&(_, date): &(_, Date)| date < today.date;
        if let Some((save, date)) = start::half_done(app, player.id).filter(is_overdue) {
            let (save, mut line) = (save.clone(), panel.take_top(height::CHIP, space::GAP));
            if diary.on(today.date).is_none()
                && Button::plain(say!(today_instead)).small().at_right(ui, &mut line)
            {
                start::move_on(app, player, &save);
            }
            let waiting = Text::strong(say!(today_half_done, day = words::day(date)));
            waiting.colour(colour::GOLD).put(ui, line, Align2::LEFT_CENTER);
        }
        calendar::ui(ui, panel, &diary, today.date, &mut self.months_back);
    }
}

fn main_button(ui: &mut Ui, rect: Rect, app: &mut App, player: &Player, diary: &Diary) {
    let (date, is_begun) = (app.today().date, start::half_done(app, player.id).is_some());
    if let Some(marks) = diary.on(date).filter(|_| !is_begun) {
        if Button::cream(say!(today_copy)).put(ui, rect).clicked() {
            copy(app, date, marks);
        }
        return;
    }
    let label = if is_begun { say!(home_continue) } else { say!(home_play) };
    if Button::gold(format!("▶  {label}")).named(label).put(ui, rect).clicked() {
        start::play(app, player);
    }
    if player.little {
        signs::point_at(ui, rect, ui.scope_id());
    }
}

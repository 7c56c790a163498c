//! Choosing the picture of an answer, a trait or a choice.

mod catalogue;
#[cfg(test)]
mod tests;

use std::path::Path;

use crate::art;
use crate::art::photo::{MAX_FILE_BYTES, card};
use crate::faces::cast::Portrait;
use crate::faces::icon::Icon;
use crate::faces::naming;
use crate::import::Reader;
use crate::store::disk;
use crate::ui::screens::prelude::*;
use crate::ui::services::task::Task;
use crate::ui::widgets::files::{Chooser, Request};
use crate::ui::widgets::{icon, list};
pub use catalogue::Entry;
use catalogue::{Catalogue, Tab};

const COLUMNS: usize = 10;
const ROWS_IN_SIGHT: f32 = 3.5;

/// A dialog. `T` says what the picture is for, and comes back with it.
pub struct IconPicker<T>(Option<(T, Box<Picking>)>);

/// The same dialog, for ticking several pictures.
#[derive(Default)]
pub struct IconsPicker(Option<Box<Picking>>);

#[derive(Default)]
struct Picking {
    /// `None` where one picture is wanted.
    ticked: Option<Vec<Entry>>,
    /// What the picture is of, in the user's words.
    phrase: String,
    has_picture: bool,
    /// `None` until the sets have been read.
    catalogue: Option<Catalogue>,
    sought: String,
    /// `None` while suggestions or what was found are shown.
    tab: Option<Tab>,
    shown: Vec<Entry>,
    has_had_focus: bool,
    chooser: Chooser,
    reading: Task<Result<Icon, String>>,
    problem: Option<String>,
}

enum Outcome {
    Picked(Option<Icon>),
    Ticked,
    Cancelled,
}

impl<T> Default for IconPicker<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> IconPicker<T> {
    /// It begins with the pictures that `phrase` names.
    pub fn open(&mut self, purpose: T, current: Option<&Icon>, phrase: &str) {
        let picking =
            Picking { phrase: phrase.into(), has_picture: current.is_some(), ..Picking::default() };
        self.0 = Some((purpose, picking.into()));
    }

    pub fn is_open(&self) -> bool {
        self.0.is_some()
    }

    /// Call it every frame. Gives what was picked, once: a picture, or that there is to be none.
    pub fn show(&mut self, ui: &Ui, app: &mut App) -> Option<(T, Option<Icon>)> {
        let outcome = self.0.as_mut()?.1.show(ui, app)?;
        let (purpose, _) = self.0.take()?;
        ui.ctx().request_repaint();
        match outcome {
            Outcome::Picked(icon) => Some((purpose, icon)),
            Outcome::Ticked | Outcome::Cancelled => None,
        }
    }
}

impl IconsPicker {
    pub fn open(&mut self) {
        self.0 = Some(Picking { ticked: Some(Vec::new()), ..Picking::default() }.into());
    }

    /// Call it every frame. Gives what was ticked, once.
    pub fn show(&mut self, ui: &Ui, app: &mut App) -> Option<Vec<Entry>> {
        let outcome = self.0.as_mut()?.show(ui, app)?;
        ui.ctx().request_repaint();
        self.0.take()?.ticked.filter(|_| matches!(outcome, Outcome::Ticked))
    }
}

impl Picking {
    fn show(&mut self, ui: &Ui, app: &mut App) -> Option<Outcome> {
        match self.reading.take() {
            Some(Ok(icon)) => return Some(Outcome::Picked(Some(icon))),
            Some(Err(cause)) => self.problem = Some(say!(picker_failed, cause)),
            None => {}
        }
        if self.chooser.is_open() {
            let (file, reader) = (self.chooser.chosen(ui)?, app.reader.clone());
            self.reading = Task::start(ui.ctx(), move || read_file(&reader, &file));
            self.problem = None;
        }
        if self.catalogue.is_none() && app.sets.read_once() {
            self.catalogue = Some(Catalogue::new(app.sets.items()));
            self.turn_to(None);
        }
        let mut outcome = None;
        let is_open = dialog::show(ui, say!(picker_title), width::WIDE_FORM, |ui| {
            let entered = self.search_field(ui);
            self.tabs(ui);
            if let Some(at) = self.grid(ui).or(entered.then_some(0)) {
                outcome = self.pick(ui, at);
            }
            if let Some(problem) = &self.problem {
                controls::problem(ui, problem);
            }
            dialog::buttons(ui, |ui| {
                if let Some(count) = self.ticked.as_ref().map(Vec::len)
                    && Button::gold(say!(group_add, count))
                        .width(width::MAIN_BUTTON)
                        .enabled(count > 0)
                        .pressed(ui)
                {
                    outcome = Some(Outcome::Ticked);
                }
                Button::plain(say!(cancel)).closes(ui);
                if self.ticked.is_none()
                    && Button::cream(say!(picker_file))
                        .enabled(!self.reading.is_running())
                        .pressed(ui)
                {
                    let request = Request::file(say!(picker_title));
                    self.chooser.open(
                        request
                            .kind(say!(editor_photos), naming::PICTURE_ENDINGS)
                            .thumbnails(&app.reader),
                    );
                }
                if self.has_picture && Button::plain(say!(picker_none)).pressed(ui) {
                    outcome = Some(Outcome::Picked(None));
                }
            });
        });
        outcome.or((!is_open).then_some(Outcome::Cancelled))
    }

    /// With no tab: what the search finds, or else the suggestions, or else the first tab.
    fn turn_to(&mut self, tab: Option<Tab>) {
        let Some(catalogue) = &self.catalogue else { return };
        let is_searching = !self.sought.trim().is_empty();
        self.tab = tab;
        self.shown = match tab {
            Some(tab) => catalogue.on(tab),
            None if is_searching => catalogue.search(&self.sought),
            None => catalogue.suggest(&self.phrase),
        };
        if self.shown.is_empty() && tab.is_none() && !is_searching {
            self.turn_to(Tab::all().next());
        }
    }

    /// Says whether Enter was pressed, to take the best match.
    fn search_field(&mut self, ui: &mut Ui) -> bool {
        let field = controls::field(ui, say!(picker_search), &mut self.sought);
        if field.changed() {
            self.turn_to(None);
        }
        let entered = controls::entered(&field);
        if entered || !(ui.is_sizing_pass() || std::mem::replace(&mut self.has_had_focus, true)) {
            field.request_focus();
        }
        entered && self.tab.is_none()
    }

    fn tabs(&mut self, ui: &mut Ui) {
        let count = Tab::all().count();
        for (tab, rect) in
            Tab::all().zip(layout::grid(ui, count, count, height::BUTTON, space::TIGHT))
        {
            let is_chosen = self.tab == Some(tab);
            let fill = if is_chosen { colour::CREAM } else { colour::WELL };
            let tile = Tile::new(tab.name(), fill).selected(is_chosen);
            if tile
                .put(ui, rect, ui.scope_id().with(tab.name()))
                .on_hover_text(tab.name())
                .clicked()
            {
                self.sought.clear();
                self.turn_to(Some(tab));
            }
            if let Some(picture) = tab.icon() {
                icon::paint(ui, rect.shrink(space::TIGHT + space::HAIR), &picture);
            }
        }
        ui.add(Text::caption(match self.tab {
            _ if self.reading.is_running() => say!(picker_reading).into(),
            Some(tab) => tab.name().into(),
            None if self.sought.trim().is_empty() => say!(picker_suggested).into(),
            None => say!(picker_found, count = self.shown.len()),
        }));
    }

    /// Gives the place of the one that was pressed.
    fn grid(&self, ui: &mut Ui) -> Option<usize> {
        let side = (ui.available_width() + space::SNUG) / COLUMNS as f32 - space::SNUG;
        let rect = layout::strip(ui, ROWS_IN_SIGHT * (side + space::SNUG));
        if self.shown.is_empty() && self.catalogue.is_some() {
            list::empty(ui, rect, say!(packs_none_found), say!(picker_none_found));
        }
        let mut pressed = None;
        let name = (self.tab.map(Tab::name), &self.sought);
        layout::scroll(ui, name, rect, |ui| {
            list::rows(ui, self.shown.len().div_ceil(COLUMNS), side, |ui, row, number| {
                for (at, entry) in
                    self.shown.iter().enumerate().skip(number * COLUMNS).take(COLUMNS)
                {
                    let spot = layout::cell(row, COLUMNS, side, space::SNUG, at % COLUMNS);
                    let is_ticked = self.ticked.iter().flatten().any(|it| it.icon == entry.icon);
                    let tile = match is_ticked {
                        true => Tile::new(&entry.name, colour::GOLD).selected(true),
                        false => {
                            Tile::new(&entry.name, Color32::TRANSPARENT).hovered(colour::FOCUS)
                        }
                    };
                    let mut response =
                        tile.put(ui, spot.expand(space::HAIR), ui.scope_id().with(at));
                    icon::paint(
                        ui,
                        spot.shrink(if is_ticked { space::SNUG } else { 0.0 }),
                        &entry.icon,
                    );
                    // Outside English, an emoji's name is only the emoji again.
                    if Icon::emoji(&entry.name).is_none() {
                        response = response.on_hover_text(&entry.name);
                    }
                    if response.clicked() {
                        pressed = Some(at);
                    }
                }
            });
        });
        pressed
    }

    /// A photo card is copied first, so that no change to its set can harm the picture.
    fn pick(&mut self, ui: &Ui, at: usize) -> Option<Outcome> {
        let entry = self.shown.get(at)?;
        if let Some(ticked) = &mut self.ticked {
            if ticked.extract_if(.., |it| it.icon == entry.icon).count() == 0 {
                ticked.push(entry.clone());
            }
            return None;
        }
        let Icon::Face(Portrait::Photo(id)) = entry.icon else {
            return Some(Outcome::Picked(Some(entry.icon.clone())));
        };
        let file = entry.folder.as_ref()?.card(id);
        self.reading = Task::start(ui.ctx(), move || read_card(&file));
        None
    }
}

fn read_file(reader: &Reader, file: &Path) -> Result<Icon, String> {
    let bytes = disk::read(file, MAX_FILE_BYTES).map_err(|error| error.to_string())?;
    Ok(art::icon::of_picture(&reader.picture(&bytes, card::SIDE)?))
}

fn read_card(file: &Path) -> Result<Icon, String> {
    let bytes = disk::read(file, MAX_FILE_BYTES).map_err(|error| error.to_string())?;
    let picture = card::shown(&bytes, card::SIDE).map_err(|problem| problem.to_string())?;
    Ok(art::icon::of_picture(&picture))
}

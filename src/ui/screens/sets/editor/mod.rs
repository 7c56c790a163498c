//! The editor of one set: its cards, and beside them what can be done next.

mod adding;
mod cards;
mod checkup;
mod cropper;
mod face_page;
mod group;
mod group_stage;
mod importing;
mod name_field;
mod rename_dialog;
mod slider;
mod tag_cards;
mod tagging;
mod trait_form;
mod trait_sheet;
mod whole;
mod work;

use std::path::PathBuf;

use super::sharing::Sharing;
use super::{collection, dropped};
use crate::faces::mask::MIN_BOARD;
use crate::faces::set::{FaceId, FaceSet};
use crate::store::sets::{Library, SetFolder};
use crate::ui::screens::open_files::Kind;
use crate::ui::screens::prelude::*;
use adding::Adding;
use cards::Cards;
use face_page::FacePage;
use group::GroupPage;
use rename_dialog::RenameDialog;
use tag_cards::TagCards;
use tagging::Tagging;
use work::Work;

const SIDE_PANEL: f32 = 300.0;

/// Where a click, or a job that has finished, leads.
enum Go {
    Cards,
    Face(FaceId),
    /// To type this face's name on its card.
    Name(FaceId),
    Trait(String),
    /// To the traits, with these faces pointed out.
    Twins(Vec<FaceId>),
    Group(Box<GroupPage>),
    /// To look for the other people in this face's photo.
    Others(FaceId),
}

enum Page {
    Faces,
    Traits,
    Face(Box<FacePage>),
    Group(Box<GroupPage>),
}

#[derive(Clone, Copy)]
enum Exit {
    Back,
    Play,
}

pub struct Editor {
    work: Work,
    page: Page,
    cards: Cards,
    tag_cards: TagCards,
    adding: Adding,
    tagging: Tagging,
    sharing: Sharing,
    renaming: Option<RenameDialog>,
    /// Waits for the last cards to be cut.
    exit: Option<Exit>,
}

impl Editor {
    pub fn new(app: &mut App, folder: SetFolder, set: FaceSet) -> Self {
        Self {
            work: Work::new(app, folder, set),
            page: Page::Faces,
            cards: Cards::default(),
            tag_cards: TagCards::default(),
            adding: Adding::default(),
            tagging: Tagging::default(),
            sharing: Sharing::default(),
            renaming: None,
            exit: None,
        }
    }

    /// The set joins the library with its first change.
    pub fn of_new(app: &mut App, mut set: FaceSet) -> Self {
        set.name = app.sets.unused_name(&set.name);
        let folder = Library::new(&app.folder).folder_for(set.id);
        Self::new(app, folder, set)
    }

    pub fn save(&mut self, app: &mut App) {
        self.work.save(app);
    }

    pub fn import(&mut self, app: &mut App, files: Vec<PathBuf>) {
        self.adding.take(app, &mut self.work, files);
    }

    fn go(&mut self, app: &mut App, to: Go) {
        self.page = match to {
            Go::Cards => Page::Faces,
            Go::Face(id) => Page::Face(Box::new(FacePage::new(id))),
            Go::Name(id) => {
                self.cards.start_naming(&self.work, id);
                Page::Faces
            }
            Go::Trait(name) => {
                self.tagging.choose(name);
                Page::Traits
            }
            Go::Twins(faces) => {
                self.tag_cards.point_out(faces);
                Page::Traits
            }
            Go::Group(page) => Page::Group(page),
            Go::Others(id) => {
                self.adding.find_others(app, &self.work, id);
                Page::Faces
            }
        };
        app.ctx.request_repaint();
    }

    fn overview(&mut self, ui: &mut Ui, app: &mut App) -> Option<Go> {
        self.renaming.take_if(|dialog| !dialog.show(ui, app, &mut self.work));
        self.sharing.ui(ui, app);
        self.adding.dialogs(ui, app, &mut self.work);
        self.tagging.dialogs(ui, app, &mut self.work);
        let mut body = self.top(ui, app);
        let side = body.cut_left(SIDE_PANEL);
        body.cut_left(size::PAD);

        let mut side = layout::panel(ui, side);
        let [faces, traits] = layout::columns(side.cut_top(size::CHIP + 4.0), 8.0);
        side.cut_top(size::PAD);
        let tagging = matches!(self.page, Page::Traits);
        if Button::chip("Faces", !tagging).put(ui, faces).clicked() {
            self.page = Page::Faces;
            self.tag_cards.point_out(Vec::new());
        }
        if Button::chip("Traits", tagging).put(ui, traits).clicked() {
            self.page = Page::Traits;
        }
        let work = &mut self.work;
        if tagging {
            self.tagging.panel(ui, side, app, work);
            self.tag_cards.ui(ui, body, app, work, self.tagging.brush(work.set()));
            return None;
        }
        let from_side = layout::scroll(ui, "faces", side, |ui| {
            let added = self.adding.panel(ui, app, work);
            if self.adding.is_busy() { added } else { checkup::ui(ui, work).or(added) }
        });
        self.cards.ui(ui, body, app, work, &self.adding.arrivals()).or(from_side)
    }

    /// Returns the room below the bar.
    fn top(&mut self, ui: &mut Ui, app: &mut App) -> Rect {
        let mut page = top_bar::bare(ui, "Back");
        let set = self.work.set().clone();
        let right = page.bar.cut_right(440.0);
        layout::row(ui, "name", page.bar, |ui| {
            ui.add_space(size::GAP);
            let room = ui.available_width() - 100.0;
            let title = Text::heading(&set.name).lines(1);
            let (_, rect) = ui.allocate_space(vec2(title.width(ui).ceil().min(room), size::CHIP));
            title.put(ui, rect, Align2::LEFT_CENTER);
            if Button::quiet("Rename").named("Rename the set").pressed(ui) {
                self.renaming = Some(RenameDialog::new(&set.name));
            }
        });
        let [undo, share, print, play] = bar_spots(right);
        self.work.undo_buttons(ui, undo, app);
        let has_faces = !set.faces.is_empty();
        if Button::plain("Share…").enabled(has_faces).put(ui, share).clicked() {
            self.sharing.export(self.work.entry());
        }
        if Button::plain("Print…").enabled(has_faces).put(ui, print).clicked() {
            self.sharing.print(&self.work.entry());
        }
        // Until there is a game to play, the gold belongs to adding faces.
        let playable = set.faces.len() >= MIN_BOARD && !self.adding.is_busy();
        if Button::gold("Play").enabled(playable).put(ui, play).clicked() {
            self.exit = Some(Exit::Play);
        }
        if page.back && !self.adding.cancel() {
            self.exit = Some(Exit::Back);
        }
        page.body
    }
}

/// Undo and redo, share, print and play.
fn bar_spots(bar: Rect) -> [Rect; 4] {
    let mut bar = Rect::from_center_size(bar.center(), vec2(bar.width(), size::CHIP + 4.0));
    [148.0, 92.0, 84.0, 92.0]
        .map(|width| bar.cut_left(width + 8.0).shrink2(vec2(4.0, 0.0)).translate(vec2(4.0, 0.0)))
}

impl Screen for Editor {
    fn ui(&mut self, ui: &mut Ui, app: &mut App) {
        self.work.receive(app);
        match self.adding.receive(app, &mut self.work) {
            // Asking for names can wait for someone who is busy on another page.
            Some(Go::Name(_)) if !matches!(self.page, Page::Faces) => {}
            Some(to) => self.go(app, to),
            None => {}
        }
        let room = ui.max_rect();
        let to = match &mut self.page {
            Page::Face(page) => {
                layout::column(ui, "face", room, |ui| page.ui(ui, app, &mut self.work))
            }
            Page::Group(page) => {
                layout::column(ui, "group", room, |ui| page.ui(ui, app, &mut self.work))
            }
            Page::Faces | Page::Traits => self.overview(ui, app),
        };
        if let Some(to) = to {
            self.go(app, to);
        }
        match self.exit.take_if(|_| self.work.is_idle()) {
            Some(Exit::Back) => app.back(),
            Some(Exit::Play) => {
                self.work.save(app);
                // Left open underneath, it would later save its old copy over newer changes.
                app.back();
                collection::play(app, Some(self.work.set().id));
            }
            None => {}
        }
        let replaces = matches!(self.page, Page::Face(_));
        dropped::invite(
            ui,
            if replaces { "Drop a photo for this face" } else { "Drop photos to add them" },
        );
    }

    fn dropped(&mut self, files: Vec<PathBuf>, app: &mut App) -> Option<Vec<PathBuf>> {
        match (&self.page, &files[..]) {
            _ if matches!(Kind::of(&files), Kind::Ron | Kind::Backup) => {
                app.notices.say("That is not for a face set. Go back, and drop it there.");
            }
            (Page::Face(page), [file]) => self.work.replace_photo(app, page.face, file.clone()),
            (Page::Group(_), _) => app.notices.say("Finish with this photo first."),
            _ => {
                self.page = Page::Faces;
                self.import(app, files);
            }
        }
        None
    }
}

//! One face: its name, and its crop or its drawing.

use super::super::grid;
use super::name_field::NameField;
use super::whole::Whole;
use super::work::Work;
use super::{Go, SIDE_PANEL, cropper};
use crate::faces::crop::Crop;
use crate::faces::health::called;
use crate::faces::look::Look;
use crate::faces::naming;
use crate::faces::photo::{Photo, PhotoId};
use crate::faces::set::{Face, FaceId, Picture};
use crate::ui::screens::face_maker::FaceMaker;
use crate::ui::screens::prelude::*;
use crate::ui::services::task::Task;
use crate::ui::widgets::card;
use crate::ui::widgets::files::{Chooser, Request};

pub struct FacePage {
    pub face: FaceId,
    name: Option<NameField>,
    maker: FaceMaker,
    /// Names the picture that is shown or being read.
    source: Option<PhotoId>,
    reading: Option<Task<Option<Whole>>>,
    whole: Option<Whole>,
    /// The crop while it is being dragged. Its card is cut on letting go.
    held: Option<Crop>,
    chooser: Chooser,
}

impl FacePage {
    pub fn new(face: FaceId) -> Self {
        let (maker, chooser) = Default::default();
        Self {
            face,
            name: None,
            maker,
            source: None,
            reading: None,
            whole: None,
            held: None,
            chooser,
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, app: &mut App, work: &mut Work) -> Option<Go> {
        let set = work.set().clone();
        let Some(at) = set.faces.iter().position(|face| face.id == self.face) else {
            return Some(Go::Cards);
        };
        let face = &set.faces[at];
        for file in self.chooser.show(ui.ctx()).unwrap_or_default() {
            work.replace_photo(app, face.id, file);
        }
        let mut page = top_bar::page(ui, &format!("Face {} of {}", at + 1, set.faces.len()));
        let mut to = page.back.then_some(Go::Cards);
        let mut bar = page.bar.cut_right(460.0).shrink2(vec2(0.0, 11.0));
        work.undo_buttons(ui, bar.cut_left(156.0).shrink2(vec2(4.0, 0.0)), app);
        let [previous, next, done] = layout::columns(bar, 8.0);
        let neighbours = [("Previous", previous, at.checked_sub(1)), ("Next", next, Some(at + 1))];
        for (label, rect, other) in neighbours {
            let other = other.and_then(|at| set.faces.get(at));
            if Button::plain(label).enabled(other.is_some()).put(ui, rect).clicked() {
                to = other.map(|other| Go::Face(other.id));
            }
        }
        if Button::gold("Done").put(ui, done).clicked() {
            to = Some(Go::Cards);
        }

        match &face.picture {
            &Picture::Drawn(look) => self.drawing(ui, page.body, app, work, face, look),
            Picture::Photo(photo) => {
                let side = layout::panel(ui, page.body.cut_left(SIDE_PANEL));
                page.body.cut_left(size::PAD);
                self.follow(app, work, photo);
                to = layout::scroll(ui, "side", side, |ui| self.side(ui, app, work, face, photo))
                    .or(to);
                self.stage(ui, page.body, work, photo);
            }
        }
        let busy =
            ui.input(|it| it.pointer.any_down() || it.is_scrolling() || !it.keys_down.is_empty());
        if let (Some(crop), Some(whole)) =
            (self.held.take_if(|_| !busy || to.is_some()), &self.whole)
        {
            work.recrop(app, face.id, whole, crop);
        }
        to
    }

    /// Reads the face's picture again whenever an edit or an undo has made it another.
    fn follow(&mut self, app: &App, work: &Work, photo: &Photo) {
        let source = Some(photo.cut_from.map_or(photo.card, |cut| cut.whole));
        if self.source != source {
            (self.source, self.whole, self.held) = (source, None, None);
            let (ctx, folder, photo) = (app.ctx.clone(), work.folder.clone(), photo.clone());
            self.reading = Some(Task::start(&app.ctx, move || Whole::read(&ctx, &folder, &photo)));
        }
        if let Some(whole) = Task::finished(&mut self.reading) {
            self.whole = whole;
        }
    }

    fn crop(&self, work: &Work, photo: &Photo, whole: &Whole) -> Crop {
        let saved = photo.cut_from.filter(|cut| Some(cut.whole) == whole.id).map(|cut| cut.crop);
        self.held.or(work.cutting.get(&self.face).copied()).or(saved).unwrap_or(Crop::CENTRED)
    }

    fn stage(&mut self, ui: &mut Ui, room: Rect, work: &Work, photo: &Photo) {
        let mut inside = layout::panel(ui, room);
        let Some(whole) = &self.whole else {
            if self.reading.is_none() {
                let words = "This picture is missing. Choose another photo, or the name stands in.";
                Text::lead(words).put(ui, layout::centre(inside, 420.0), Align2::CENTER_CENTER);
            }
            return;
        };
        let hint = inside.cut_bottom(28.0);
        let before = self.crop(work, photo, whole);
        let crop = cropper::stage(ui, inside, whole, before);
        Text::small("Drag the photo to move it. Scroll to zoom.").put(
            ui,
            hint,
            Align2::CENTER_BOTTOM,
        );
        if crop != before {
            self.held = Some(crop);
        }
    }

    fn side(
        &mut self,
        ui: &mut Ui,
        app: &mut App,
        work: &mut Work,
        face: &Face,
        photo: &Photo,
    ) -> Option<Go> {
        let height = (ui.available_height() - 340.0).clamp(100.0, 300.0);
        let spot = card::fit(layout::strip(ui, height));
        grid::paint(ui, spot, face);
        self.name_field(ui, app, work, face);
        let mut to = None;
        if let Some(whole) = &self.whole {
            let before = self.crop(work, photo, whole);
            let crop = cropper::controls(ui, whole.extent(), before);
            let remake = work.lost.contains(&photo.card)
                && Button::cream("Make the card again").small().wide().pressed(ui);
            if crop != before || remake {
                self.held = Some(crop);
            }
            let others = Button::plain("Find others in this photo").small().wide();
            if whole.id.is_some() && others.pressed(ui) {
                to = Some(Go::Others(face.id));
            }
        }
        if Button::plain("Use another photo…").small().wide().pressed(ui) {
            self.choose_photo();
        }
        if Button::plain("Remove this face").small().wide().pressed(ui) {
            remove(app, work, face);
        }
        to
    }

    fn drawing(
        &mut self,
        ui: &mut Ui,
        mut room: Rect,
        app: &mut App,
        work: &mut Work,
        face: &Face,
        mut look: Look,
    ) {
        let mut top = room.cut_top(size::BUTTON + 2.0);
        room.cut_top(size::GAP);
        layout::column(ui, "name", top.cut_left(SIDE_PANEL), |ui| {
            self.name_field(ui, app, work, face)
        });
        layout::row(ui, "choices", top, |ui| {
            ui.add_space(size::GAP);
            if Button::plain("Use a photo instead…").small().pressed(ui) {
                self.choose_photo();
            }
            if Button::plain("Remove this face").small().pressed(ui) {
                remove(app, work, face);
            }
        });
        if layout::column(ui, "maker", layout::panel(ui, room), |ui| self.maker.ui(ui, &mut look)) {
            let what = format!("redraw {}", called(face));
            work.edit(app, &what, |set| set.set_picture(face.id, Picture::Drawn(look)));
        }
    }

    fn name_field(&mut self, ui: &mut Ui, app: &mut App, work: &mut Work, face: &Face) {
        let name =
            self.name.get_or_insert_with(|| NameField::new(face, naming::is_missing(&face.name)));
        // Enter only ends the typing, and must not also press what gets the focus next.
        controls::entered(
            &name.ui(app, work, |edit| controls::styled(ui, "Name", edit, size::LEAD)),
        );
    }

    fn choose_photo(&mut self) {
        self.chooser.open(Request::file("Choose a photo").kind("Photos", naming::PICTURE_ENDINGS));
    }
}

fn remove(app: &mut App, work: &mut Work, face: &Face) {
    work.edit(app, &format!("remove {}", called(face)), |set| set.remove_face(face.id));
    app.notices.say(format!("Removed {}. Undo brings the card back.", called(face)));
}

//! The set's cards: to open and to name.

use egui::{Frame, TextEdit};

use super::super::grid::{self, Grid};
use super::super::tile;
use super::Go;
use super::name_field::NameField;
use super::work::Work;
use crate::base::text;
use crate::faces::health::called;
use crate::faces::naming;
use crate::faces::set::{Face, FaceId, FaceSet};
use crate::ui::screens::prelude::*;
use crate::ui::theme::fonts::Weight;
use crate::ui::widgets::card;

#[derive(Default)]
pub struct Cards {
    naming: Option<NameField>,
    /// How many cards were last shown, so that new ones are scrolled to.
    shown: Option<usize>,
}

impl Cards {
    pub fn start_naming(&mut self, work: &Work, id: FaceId) {
        self.naming = work.set().face(id).map(|face| NameField::new(face, true));
    }

    /// `arriving` are the cards of an import that is still under way.
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        app: &mut App,
        work: &mut Work,
        arriving: &[Face],
    ) -> Option<Go> {
        let set = work.set().clone();
        let count = set.faces.len() + arriving.len();
        if count == 0 {
            invitation(ui, room);
            return None;
        }
        let grew = self.shown.replace(count).is_some_and(|before| count > before);
        let mut to = None;
        layout::scroll(ui, "cards", room, |ui| {
            let grid = Grid::new(ui, count, steady(ui, room));
            for (at, face) in set.faces.iter().enumerate() {
                let is_named = self.naming.as_ref().is_some_and(|field| field.face == face.id);
                if is_named || grid::is_near(ui, grid.spot(at)) {
                    to = self.card(ui, grid.spot(at), app, work, &set, face).or(to.take());
                }
            }
            for (at, face) in (set.faces.len()..).zip(arriving) {
                grid::paint(ui, grid.spot(at), face);
            }
            if grew && self.naming.is_none() {
                ui.scroll_to_rect(grid.spot(count - 1), None);
            }
        });
        to
    }

    fn card(
        &mut self,
        ui: &mut Ui,
        spot: Rect,
        app: &mut App,
        work: &mut Work,
        set: &FaceSet,
        face: &Face,
    ) -> Option<Go> {
        let (id, round) = (ui.scope_id().with(face.id), card::rounding(spot));
        let strip = card::name_strip(spot);
        grid::paint(ui, spot, face);
        let picture = ui.interact(spot.with_max_y(strip.top()), id, Sense::click());
        if picture.hovered() {
            grid::ring(ui, spot, colour::GOLD);
        }
        access::control(ui, &picture, &format!("Change {}", described(set, face)), None, round);
        let mut to = picture.clicked().then_some(Go::Face(face.id));

        let pill = strip.shrink2(vec2(4.0, 1.5)).translate(vec2(0.0, -0.5));
        if let Some(naming) = self.naming.as_mut().filter(|field| field.face == face.id) {
            grid::ring(ui, spot, colour::GOLD);
            ui.painter().rect_filled(pill, round * 0.6, colour::FOCUS);
            let field = naming.ui(app, work, |edit| name_on_card(ui, pill, id.with("name"), edit));
            if field.lost_focus() {
                self.naming = None;
            }
            if controls::entered(&field) {
                to = after_naming(app, work.set(), face.id);
                ui.memory_mut(|memory| memory.request_focus(id));
            }
            return to;
        }
        let name = ui.interact(strip, id.with("rename"), Sense::click());
        if naming::is_missing(&face.name) {
            ui.painter().rect_filled(
                pill,
                round * 0.6,
                colour::BAD.lerp_to_gamma(colour::CREAM, 0.4),
            );
            card::name_text(spot, "Name?").colour(colour::INK).paint(
                ui,
                pill,
                Align2::CENTER_CENTER,
            );
        } else if name.hovered() {
            ui.painter().rect_stroke(
                pill,
                round * 0.6,
                (1.5, colour::INK_SOFT),
                egui::StrokeKind::Inside,
            );
        }
        access::control(ui, &name, &format!("Rename {}", called(face)), None, round * 0.6);
        to.or(name.clicked().then_some(Go::Name(face.id)))
    }
}

/// The room as it is without a notice below, so that the cards stay put when one comes or goes.
pub fn steady(ui: &Ui, room: Rect) -> Vec2 {
    vec2(room.width(), ui.ctx().content_rect().bottom() - size::PAD - room.top())
}

/// "Ada: woman, earrings".
pub fn described(set: &FaceSet, face: &Face) -> String {
    match set.describe(face).join(", ") {
        traits if traits.is_empty() => called(face).to_owned(),
        traits => format!("{}: {traits}", called(face)),
    }
}

fn name_on_card(ui: &mut Ui, rect: Rect, id: Id, edit: TextEdit<'_>) -> Response {
    let font = Weight::Bold.font((rect.height() * 0.62).round().max(11.0));
    let edit = edit.id(id).frame(Frame::NONE).font(font).text_color(colour::INK);
    let edit = edit.align(Align2::CENTER_CENTER).desired_width(rect.width()).min_size(rect.size());
    layout::row(ui, "name", rect, |ui| ui.add(edit).accessible_name("Name"))
}

/// Enter leads on to the next face without a name, unless this one's is taken.
fn after_naming(app: &mut App, set: &FaceSet, id: FaceId) -> Option<Go> {
    let at = set.faces.iter().position(|face| face.id == id)?;
    let (name, others) =
        (&set.faces[at].name, || set.faces[at + 1..].iter().chain(&set.faces[..at]));
    if !naming::is_missing(name)
        && others().any(|other| text::name_key(&other.name) == text::name_key(name))
    {
        app.notices.say(format!("Another face is called {name}. Add a surname or a nickname."));
        return Some(Go::Name(id));
    }
    others().find(|face| naming::is_missing(&face.name)).map(|face| Go::Name(face.id))
}

pub fn invitation(ui: &mut Ui, room: Rect) {
    let inside = layout::edged_panel(ui, room, colour::LINE);
    let mut middle =
        Rect::from_center_size(inside.center(), vec2(inside.width().min(520.0), 340.0));
    tile::blanks(ui, middle.cut_top(200.0));
    Text::heading("Drop your photos here").put(ui, middle.cut_top(50.0), Align2::CENTER_CENTER);
    let how = "Single photos, a folder, a zip, or one group photo of everybody. \
               Parlour finds the faces, and your own files stay as they are.";
    Text::soft(how).put(ui, middle, Align2::CENTER_TOP);
}

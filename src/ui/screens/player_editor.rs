//! Changing a player's name, colour and face.

use super::name_entry::everybody;
use crate::series::Order;
use crate::series::player::{self, Colour, Player};
use crate::ui::screens::face_maker::FaceMaker;
use crate::ui::screens::prelude::*;

pub struct PlayerEditor {
    draft: Player,
    maker: Option<FaceMaker>,
}

impl PlayerEditor {
    pub fn new(draft: Player) -> Self {
        Self { draft, maker: None }
    }

    pub fn show(slot: &mut Option<Self>, ui: &Ui, app: &mut App) {
        if let Some(Self { draft, maker: making @ Some(_) }) = slot {
            making.take_if(|maker| {
                !dialog::show(ui, "Make a face", 860.0, |ui| {
                    let room =
                        layout::strip(ui, (ui.ctx().content_rect().height() - 230.0).min(560.0));
                    layout::column(ui, "maker", room, |ui| maker.ui(ui, &mut draft.face));
                    dialog::close_button(ui, "Done");
                })
            });
            return;
        }
        slot.take_if(|editor| !dialog::show(ui, "Edit player", 640.0, |ui| editor.ui(ui, app)));
    }

    fn ui(&mut self, ui: &mut Ui, app: &mut App) {
        let mut head = layout::strip(ui, 84.0);
        avatar::paint(ui, head.cut_left(84.0), &self.draft);
        head.cut_left(size::PAD);
        let make = head.cut_right(170.0).cut_top(size::BUTTON);
        head.cut_right(size::GAP);
        let series = app.table.view().filter(|it| it.standings.player(self.draft.id).is_some());
        let members = series.iter().flat_map(|it| &it.standings.rows).map(|row| row.player.clone());
        let others = everybody(app, &members.collect::<Vec<_>>());
        let others = others.iter().filter(|other| other.id != self.draft.id);
        let name = layout::column(ui, "name", head, |ui| {
            controls::field(ui, "Name", &mut self.draft.name);
            let name = player::checked_name(&self.draft.name, others);
            name.map_err(|problem| controls::problem(ui, &problem.to_string())).ok()
        });
        if Button::cream("Make my face…").put(ui, make).clicked() {
            self.maker = Some(FaceMaker::default());
        }
        self.colours(ui);
        self.faces(ui);
        dialog::buttons(ui, |ui| {
            let save = Button::gold("Save").enabled(name.is_some()).pressed(ui);
            if let Some(name) = name.filter(|_| save) {
                let player = Player { name, ..self.draft.clone() };
                // Refused when they are not in the series on the table, which is no matter.
                let _ = app.table.order(Order::Update(player.clone()));
                app.roster.remember(player);
                ui.close();
            }
            if Button::plain("Cancel").pressed(ui) {
                ui.close();
            }
            let is_known = app.roster.players.iter().any(|it| it.id == self.draft.id);
            if is_known && Button::quiet("Forget this player").pressed(ui) {
                self.forget(app);
                ui.close();
            }
        });
    }

    fn forget(&self, app: &mut App) {
        let players = &mut app.roster.players;
        if let Some(at) = players.iter().position(|player| player.id == self.draft.id) {
            let player = players.remove(at);
            let news = format!("{} is forgotten. Their past games are kept.", player.name);
            app.notices.offer_undo(news, |app| app.roster.remember(player));
        }
    }

    fn colours(&mut self, ui: &mut Ui) {
        ui.add(Text::caption("Colour"));
        let spots = layout::columns::<{ Colour::ALL.len() }>(layout::strip(ui, 44.0), size::GAP);
        for (choice, spot) in Colour::ALL.into_iter().zip(spots) {
            ui.painter().circle_filled(spot.center(), 21.0, colour::player(choice));
            if pick(ui, spot, &format!("{choice:?}"), self.draft.colour == choice) {
                self.draft.colour = choice;
            }
        }
    }

    fn faces(&mut self, ui: &mut Ui) {
        ui.add(Text::caption("Or borrow a face"));
        let grid = layout::strip(ui, 3.0 * 72.0);
        for (at, (name, look)) in player::looks().enumerate() {
            let (spot, chosen) = (layout::cell(grid, 8, 66.0, 6.0, at), self.draft.face == look);
            let ring = if chosen { avatar::colour_of(&self.draft) } else { colour::PANEL };
            avatar::paint_look(ui, spot, look, ring);
            if pick(ui, spot, &format!("{name}’s face"), chosen) {
                self.draft.face = look;
            }
        }
    }
}

fn pick(ui: &mut Ui, spot: Rect, name: &str, chosen: bool) -> bool {
    let spot = Rect::from_center_size(spot.center(), Vec2::splat(spot.size().min_elem()));
    let response = ui.interact(spot, ui.scope_id().with(name), Sense::click());
    if chosen {
        avatar::tick(ui, spot);
    }
    access::control(ui, &response, name, Some(chosen), spot.width() / 2.0);
    response.clicked()
}

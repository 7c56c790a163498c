//! What all screens share, and how they lead to one another.

use std::path::PathBuf;

use egui::{Context, Ui};

use crate::series::{Action, Order, Refusal};
use crate::store::folder::DataFolder;
use crate::store::roster::Roster;
use crate::store::settings::Settings;
use crate::table::{Playing, Table};
use crate::ui::screens::packs::Packs;
use crate::ui::screens::sets::Sets;
use crate::ui::services::sound::{Sound, Speaker};
use crate::ui::state::auto_saved::AutoSaved;
use crate::ui::state::notices::Notices;
use crate::ui::state::phones::Phones;
use crate::ui::state::shelf::Shelf;

/// One page of the app. It has the whole of `ui.max_rect()`.
pub trait Screen: Send {
    fn ui(&mut self, ui: &mut Ui, app: &mut App);

    /// Takes files that were dropped on the window, or gives them back for the app to open.
    fn dropped(&mut self, files: Vec<PathBuf>, _app: &mut App) -> Option<Vec<PathBuf>> {
        Some(files)
    }
}

pub enum Navigation {
    Open(Box<dyn Screen>),
    Back,
    Home,
}

pub struct App {
    pub ctx: Context,
    pub folder: DataFolder,
    pub table: Table,
    pub settings: AutoSaved<Settings>,
    pub roster: AutoSaved<Roster>,
    pub shelf: Shelf,
    pub notices: Notices,
    pub sets: Sets,
    pub packs: Packs,
    pub phones: Phones,
    speaker: Speaker,
    navigation: Vec<Navigation>,
}

impl App {
    pub fn new(ctx: &Context, folder: DataFolder, table: Table) -> Self {
        let mut notices = Notices::default();
        let shelf = Shelf::open(ctx, &folder, &mut notices);
        crate::ui::services::pictures::look_in(ctx, folder.photos());
        Self {
            ctx: ctx.clone(),
            settings: AutoSaved::open(folder.settings(), &mut notices),
            roster: AutoSaved::open(folder.players(), &mut notices),
            folder,
            table,
            shelf,
            notices,
            sets: Sets::default(),
            packs: Packs::default(),
            phones: Phones::default(),
            speaker: Speaker::default(),
            navigation: Vec::new(),
        }
    }

    /// Shows a screen over this one.
    pub fn open(&mut self, screen: impl Screen + 'static) {
        self.navigation.push(Navigation::Open(Box::new(screen)));
    }

    pub fn back(&mut self) {
        self.navigation.push(Navigation::Back);
    }

    pub fn home(&mut self) {
        self.navigation.push(Navigation::Home);
    }

    pub fn take_navigation(&mut self) -> Vec<Navigation> {
        std::mem::take(&mut self.navigation)
    }

    /// Gives the table an order, and says why if it is refused.
    pub fn order(&mut self, order: Order) -> bool {
        let result = self.table.order(order);
        self.accepted(result)
    }

    /// Makes a move in the game on screen, and says why if it is refused.
    pub fn play(&mut self, seen: &Playing, action: Action) -> bool {
        let result = self.table.host(seen, action);
        self.accepted(result)
    }

    pub fn accepted(&mut self, result: Result<(), Refusal>) -> bool {
        result.map_err(|refusal| self.notices.say(refusal.to_string())).is_ok()
    }

    pub fn sound(&mut self, sound: Sound) {
        if !self.settings.muted {
            self.speaker.play(sound);
        }
    }
}

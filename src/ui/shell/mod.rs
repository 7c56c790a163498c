//! The frame loop: the stack of screens, and all that goes on around them.

mod crash;
mod first_size;
pub mod launch;
mod notices;
mod window;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use egui::ViewportCommand;

use crate::series::Chance;
use crate::series::player::Player;
use crate::store::folder::DataFolder;
use crate::table::{Clock, Table, Watch};
use crate::ui::screens::phones;
use crate::ui::screens::prelude::*;
use crate::ui::screens::{self, home::Home};
use crate::ui::services::{Services, pictures};
use crate::ui::state::app::Navigation;
use crate::ui::state::intake;
use crate::ui::theme;
use crate::ui::widgets::avatar;
use crate::words::{Language, Reach};

pub struct Options {
    pub folder: DataFolder,
    /// A save or a shared face set to open.
    pub file: Option<PathBuf>,
    pub chance: Chance,
    pub clock: Arc<dyn Clock>,
    pub phones: Option<SocketAddr>,
    /// The system’s.
    pub language: &'static Language,
    pub reach: Reach,
    pub services: Services,
    /// The size of the screen that the window opened on.
    pub screen: Option<Vec2>,
}

#[cfg(feature = "test-support")]
impl Options {
    /// In English, and touching nothing of the computer but this folder.
    pub fn isolated(folder: &std::path::Path, file: Option<&std::path::Path>) -> Self {
        Self {
            folder: DataFolder::new(Some(folder.into())),
            file: file.map(PathBuf::from),
            chance: Chance::new(Some(1)),
            clock: Arc::new(std::time::Instant::now()),
            phones: None,
            language: Language::best(["en"]),
            reach: Reach::Thread,
            services: Services::isolated(),
            screen: None,
        }
    }
}

pub struct Shell {
    pub(in crate::ui) app: App,
    /// Each with a number of its own, so that no two share their widgets' state.
    screens: Vec<(u64, Box<dyn Screen>)>,
    opened: u64,
    language: &'static Language,
    reach: Reach,
    /// What was last asked of the system, and what it last reported.
    full_screen: bool,
    was_full_screen: Option<bool>,
    screen: Option<Vec2>,
    _watch: Watch,
}

impl Shell {
    pub fn new(ctx: &egui::Context, options: Options) -> Self {
        theme::install(ctx);
        presses::install(ctx);
        let table = Table::with(options.chance, options.clock);
        table.set_folder(options.folder.clone());
        let for_table = ctx.clone();
        let watch = table.watch(move || for_table.request_repaint());
        let mut app = App::new(ctx, options.folder, table, options.services);
        crate::ui::state::phones::start(&mut app, options.phones);
        if let Some(file) = options.file {
            screens::open_files::open(&mut app, vec![file]);
        }
        Self {
            language: options.language,
            reach: options.reach,
            full_screen: app.settings.full_screen,
            was_full_screen: None,
            screen: options.screen,
            app,
            screens: vec![(0, Box::new(Home::default()))],
            opened: 0,
            _watch: watch,
        }
    }

    /// All that goes on whether or not the window is drawn. It comes before each frame.
    pub fn logic(&mut self) {
        self.app.receive();
        self.navigate();
        for (_, screen) in &mut self.screens {
            screen.logic(&mut self.app);
        }
        intake::save_arrivals(&mut self.app);
        self.app.save_changes();
    }

    pub fn frame(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        access::watch_input(&ctx);
        self.follow_settings(&ctx);
        avatar::set_reigning(&ctx, self.app.reigning_champion().map(Player::id_in_records));
        // Read ahead for the first proposal. The first screen needs none.
        if self.screens.len() > 1 {
            self.app.sets.read_once();
        }
        self.navigate();
        let mut window = ctx.content_rect();
        theme::felt::paint(ui.painter(), window);
        notices::ui(ui, &mut window, &mut self.app);
        if let Some((number, screen)) = self.screens.last_mut() {
            let dropped =
                ctx.input(|it| it.raw.dropped_files.iter().map(|it| it.path().into()).collect());
            let files = Some(dropped).filter(|files: &Vec<PathBuf>| !files.is_empty());
            if let Some(files) = files.and_then(|files| screen.dropped(files, &mut self.app)) {
                screens::open_files::open(&mut self.app, files);
            }
            layout::column(ui, *number, window, |ui| screen.ui(ui, &mut self.app));
        }
        screens::keys::ui(ui);
        phones::ui(ui, &mut self.app);
        self.navigate();
        self.app.save_changes();
        top_bar::note_typing(&ctx);
        pictures::trim(&ctx);
    }

    fn navigate(&mut self) {
        for navigation in self.app.take_navigation() {
            match navigation {
                Navigation::Open(screen) => {
                    self.app.table.set_covered(true);
                    self.opened += 1;
                    self.screens.push((self.opened, screen));
                }
                Navigation::Back => self.screens.truncate((self.screens.len() - 1).max(1)),
                Navigation::Home => self.screens.truncate(1),
            }
            if self.screens.len() == 1 {
                self.app.notices.clear_seen_news();
            }
            self.app.ctx.request_repaint();
        }
    }

    fn follow_settings(&mut self, ctx: &egui::Context) {
        let settings = &mut self.app.settings;
        settings.full_screen ^= screens::keys::full_screen_pressed(ctx);
        let (is_full, is_maximised) =
            ctx.input(|it| (it.viewport().fullscreen, it.viewport().maximized));
        // The system has buttons of its own for this.
        if let (Some(was), Some(is)) =
            (std::mem::replace(&mut self.was_full_screen, is_full), is_full)
            && was != is
        {
            (settings.full_screen, self.full_screen) = (is, is);
        }
        if self.full_screen != settings.full_screen {
            self.full_screen = settings.full_screen;
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(self.full_screen));
        }
        let window = (ctx.content_rect().size() * ctx.zoom_factor()).round();
        ctx.set_zoom_factor(size::zoom(window, settings.text_size));
        let is_filled = [is_full, is_maximised].contains(&Some(true));
        if !(settings.full_screen || is_filled)
            && first_size::is_chosen(window, settings, self.screen)
        {
            settings.window = Some((window.x as u16, window.y as u16));
        }
        motion::set_reduced(ctx, settings.reduced_motion);

        if settings.language_or(self.language).speak(self.reach) {
            self.app.take_in_language();
        }
    }
}

impl eframe::App for Shell {
    fn logic(&mut self, _: &egui::Context, _: &mut eframe::Frame) {
        Shell::logic(self);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.frame(ui);
    }
}

/// On exit and on panic alike, nothing is left unwritten.
impl Drop for Shell {
    fn drop(&mut self) {
        // Finished work may hold a panic to pass on, and a second one would abort.
        if !std::thread::panicking() {
            self.logic();
        }
        self.screens.clear();
        self.app.set_history = None;
        intake::quit(&mut self.app);
        self.app.save_changes();
        self.app.table.writer().flush();
    }
}

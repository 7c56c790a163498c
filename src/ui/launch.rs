//! `parlour`: its flags, and opening the window.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use egui::{IconData, ViewportBuilder, vec2};

use super::screens::second_window::SecondWindow;
use super::theme::size;
use super::{Options, Shell};
use crate::art::drawn;
use crate::crash;
use crate::store::document;
use crate::store::folder::DataFolder;
use crate::store::lock::Lock;
use crate::store::settings::Settings;

/// Game night at home: Mystery Faces, Three-Way Split and a championship.
#[derive(Parser)]
#[command(name = "parlour", version)]
struct Flags {
    /// A saved series or a shared face set to open
    file: Option<PathBuf>,
    /// Fix the deals, and nothing else
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Start with phones switched on at this address; port 0 picks a free one
    #[arg(long, value_name = "IP:PORT")]
    phones: Option<SocketAddr>,
    /// Use this folder in place of your own data folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

/// One window at a time has a data folder. Another waits for it.
enum Window {
    First { shell: Box<Shell>, _lock: Lock },
    Second(SecondWindow, Option<Options>),
}

impl Window {
    fn new(ctx: &egui::Context, mut options: Options) -> Self {
        match Lock::take(&options.folder.root().join("window")) {
            Ok(lock) => Self::First { shell: Box::new(Shell::new(ctx, options)), _lock: lock },
            Err(_) => {
                let waiting = SecondWindow::new(ctx, &options.folder, &mut options.file);
                Self::Second(waiting, Some(options))
            }
        }
    }
}

impl eframe::App for Window {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        match self {
            Self::First { shell, .. } => shell.frame(ui),
            Self::Second(waiting, options) => {
                if let Some(options) = options.take_if(|_| waiting.try_again(ui)) {
                    *self = Self::new(ui.ctx(), options);
                    ui.ctx().request_repaint();
                }
            }
        }
    }
}

pub fn main() -> ExitCode {
    let Flags { file, seed, phones, data_dir } = Flags::parse();
    if let Some(file) = &file
        && let Err(error) = std::fs::metadata(file)
    {
        eprintln!("error: {}", crate::store::error::FileError::new(file, error));
        return ExitCode::FAILURE;
    }
    if let Some(address) = phones
        && let Err(error) = crate::phones::listen(address)
    {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    let options = Options { folder: DataFolder::new(data_dir), file, seed, phones, paced: true };
    crash::guard(options.folder.log(), || {
        let native =
            eframe::NativeOptions { viewport: viewport(&options.folder), ..Default::default() };
        let window: eframe::AppCreator<'_> =
            Box::new(|creation| Ok(Box::new(Window::new(&creation.egui_ctx, options))));
        eframe::run_native("Parlour", native, window)
    })
}

fn viewport(folder: &DataFolder) -> ViewportBuilder {
    const ICON: u32 = 128;
    let settings =
        document::read::<Settings>(&folder.settings()).map(|it| it.value).unwrap_or_default();
    let size = settings.window.map_or(size::USUAL_WINDOW, |(w, h)| vec2(w.into(), h.into()));
    ViewportBuilder::default()
        .with_app_id("parlour")
        .with_title("Parlour")
        .with_icon(IconData { rgba: drawn::app_icon(ICON).into_raw(), width: ICON, height: ICON })
        .with_inner_size(size.clamp(size::SMALLEST_WINDOW, vec2(7680.0, 4320.0)))
        .with_min_inner_size(size::SMALLEST_WINDOW)
        .with_fullscreen(settings.full_screen)
}

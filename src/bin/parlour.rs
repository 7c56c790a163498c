//! Parlour's window.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    parlour::run_window()
}

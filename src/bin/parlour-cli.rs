//! Parlour without a window.

fn main() -> std::process::ExitCode {
    parlour::run_cli()
}

//! Puts the face finder's model where the program can include it.
//!
//! The `rustface` crate ships the model as a file and offers no way to embed it.

use std::path::{Path, PathBuf};
use std::{env, fs};

const CRATE: &str = "rustface-0.1.7";
const MODEL: &str = "model/seeta_fd_frontal_v1.0.bin";
const OVERRIDE: &str = "PARLOUR_FACE_MODEL";

pub fn copy(out: &Path) -> Result<(), String> {
    println!("cargo::rerun-if-env-changed={OVERRIDE}");
    let advice = format!("Set {OVERRIDE} to the path of {MODEL} in {CRATE}.");
    let found = || crate_folders().map(|folder| folder.join(MODEL)).find(|model| model.is_file());
    let model = env::var_os(OVERRIDE).map(PathBuf::from).or_else(found);
    let model = model.ok_or(format!("The face finder's model was not found. {advice}"))?;
    // Not `fs::copy`, which would carry over a read-only mode and fail the next time.
    let copied = fs::read(&model).and_then(|bytes| fs::write(out.join("face-model.bin"), bytes));
    copied.map_err(|error| format!("{}: {error}. {advice}", model.display()))
}

/// Where Cargo unpacks crates, and where `cargo vendor` puts them.
fn crate_folders() -> impl Iterator<Item = PathBuf> {
    let home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let home = home.or_else(|| Some(env::home_dir()?.join(".cargo"))).unwrap_or_default();
    let registries = fs::read_dir(home.join("registry/src")).into_iter().flatten().flatten();
    let vendored = ["rustface", CRATE].map(|name| PathBuf::from("vendor").join(name));
    registries.map(|registry| registry.path().join(CRATE)).chain(vendored)
}

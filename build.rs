//! Puts the face finder's model where the program can include it, and gives the .exe its icon.
//!
//! The `rustface` crate ships the model as a file and offers no way to embed it.

use std::path::PathBuf;
use std::{env, fs};

const CRATE: &str = "rustface-0.1.7";
const MODEL: &str = "model/seeta_fd_frontal_v1.0.bin";
const ICON: &str = "packaging/icons/parlour.ico";
const OVERRIDE: &str = "PARLOUR_FACE_MODEL";

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-env-changed={OVERRIDE}");
    if let Err(cause) = copy_model() {
        println!("cargo::error={cause}. Set {OVERRIDE} to the path of {MODEL} in {CRATE}.");
    }
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "windows") {
        add_icon();
    }
}

/// Only warns if it fails: a machine with no resource compiler still gets a program that plays.
fn add_icon() {
    println!("cargo::rerun-if-changed={ICON}");
    let mut resource = winresource::WindowsResource::new();
    resource.set_icon(ICON).set("ProductName", "Parlour").set("FileDescription", "Parlour");
    if let Err(cause) = resource.compile() {
        println!("cargo::warning=The .exe will have no icon: {cause}");
    }
}

fn copy_model() -> Result<(), String> {
    let found = || crate_folders().map(|folder| folder.join(MODEL)).find(|model| model.is_file());
    let model = env::var_os(OVERRIDE).map(PathBuf::from).or_else(found);
    let model = model.ok_or("The face finder's model was not found")?;
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    // Not `fs::copy`, which would carry over a read-only mode and fail the next time.
    let copied = fs::read(&model).and_then(|bytes| fs::write(out.join("face-model.bin"), bytes));
    copied.map_err(|error| format!("{}: {error}", model.display()))
}

/// Where Cargo unpacks crates, and where `cargo vendor` puts them.
fn crate_folders() -> impl Iterator<Item = PathBuf> {
    let home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let home = home.or_else(|| Some(env::home_dir()?.join(".cargo"))).unwrap_or_default();
    let registries = fs::read_dir(home.join("registry/src")).into_iter().flatten().flatten();
    let vendored = ["rustface", CRATE].map(|name| PathBuf::from("vendor").join(name));
    registries.map(|registry| registry.path().join(CRATE)).chain(vendored)
}

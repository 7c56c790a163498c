//! Drawing faces from parts, reading photos, and print sheets.

pub mod drawn;
pub mod photo;
pub mod print;

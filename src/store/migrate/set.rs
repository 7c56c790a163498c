//! The versions of a face set, in its folder, a shared file or a backup.

use super::Format;
use crate::faces::set::FaceSet;

impl Format for FaceSet {}

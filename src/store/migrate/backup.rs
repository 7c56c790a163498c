//! The versions of a backup's label. Each file inside a backup is read by its own version.

use super::Format;
use crate::store::backup::Label;

impl Format for Label {}

//! The versions of a saved series.

use super::Format;
use crate::series::Series;

impl Format for Series {}

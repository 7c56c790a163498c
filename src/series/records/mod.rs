//! The hall of fame’s figures, derived from the saves.

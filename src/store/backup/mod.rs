//! One file that holds all of a household’s data.

//! `tally` and `questions show`.

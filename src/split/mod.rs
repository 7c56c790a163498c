//! Three-Way Split: questions, votes, scoring and views.

pub mod pack;
pub mod question;
pub mod score;

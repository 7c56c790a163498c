//! `faces print`.

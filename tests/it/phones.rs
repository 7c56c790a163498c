//! The phones.

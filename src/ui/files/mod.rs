//! Choosing files and folders.

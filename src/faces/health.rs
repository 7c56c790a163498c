//! What is wrong with a set, all at once.

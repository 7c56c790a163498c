//! Printing a set.

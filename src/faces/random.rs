//! Random casts that are as fair as the standard one.

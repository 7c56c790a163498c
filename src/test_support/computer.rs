//! What the computer tests and benchmarks need.

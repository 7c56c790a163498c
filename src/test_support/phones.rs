//! What the phones tests and benchmarks need.

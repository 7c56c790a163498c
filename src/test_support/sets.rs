//! What the sets tests and benchmarks need.

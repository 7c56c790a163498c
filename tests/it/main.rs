//! Tests of the real programs. They share one test program, since each links the whole app.

mod cli;
mod faces;
mod print;
mod sheets;

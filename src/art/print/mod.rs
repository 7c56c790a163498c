//! Boards and cards to cut out, as a PDF.

//! The household’s question packs.

//! Face sets on disk: the library, importing and sharing.

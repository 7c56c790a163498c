//! The page and socket for players’ phones.

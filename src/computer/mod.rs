//! Odds, opponents and the coach. They take a view, never a game.

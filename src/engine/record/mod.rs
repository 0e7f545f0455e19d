//! A whole game as JSON Lines.

//! A player's private panel: a turn by buttons.

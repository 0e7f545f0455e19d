//! Moves as people type them.

//! A rule set in plain words.

//! How well a computer plays.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::engine::text::listed;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    #[default]
    Normal,
    Expert,
    /// Plays the suggestions. It is for the terminal, and takes no seat at a table.
    Star,
}

impl Level {
    /// Those that take a seat.
    pub const ALL: [Level; 3] = [Level::Easy, Level::Normal, Level::Expert];

    pub const fn name(self) -> &'static str {
        ["easy", "normal", "expert", "star"][self as usize]
    }

    /// Reads any level, `star` too.
    pub fn or_star(text: &str) -> Result<Level, UnknownLevel> {
        Level::among(&[&Level::ALL[..], &[Level::Star]].concat(), text)
    }

    fn among(levels: &[Level], text: &str) -> Result<Level, UnknownLevel> {
        let is_meant = |level: &&Level| level.name().eq_ignore_ascii_case(text.trim());
        let unknown = || UnknownLevel(text.chars().take(20).collect(), listed(levels, "and"));
        levels.iter().find(is_meant).copied().ok_or_else(unknown)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("There is no level {0:?}: the levels are {1}.")]
pub struct UnknownLevel(String, String);

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Level, UnknownLevel> {
        Level::among(&Level::ALL, text)
    }
}

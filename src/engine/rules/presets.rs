//! The rule sets built into the program.

use std::sync::LazyLock;

use super::{Rules, from_toml};
use crate::engine::text::folded;

macro_rules! files {
    ($($name:literal: $audience:literal,)*) => {
        &[$(($name, $audience, include_str!(concat!("../../../config/rules/", $name, ".toml")))),*]
    };
}

/// Each preset's name, who it is for, and its file.
const FILES: &[(&str, &str, &str)] = files![
    "gocc": "For 4 or 6 in pairs who like a club game, with five books to go out",
    "mattson": "For 3 to 6 who each play alone, and like a long game",
    "classic": "For 4 in pairs who like a book of wilds, and asking to go out",
    "quick": "For 2 to 6 who want one short round, or are learning",
    "standard": "For 2 to 8 who want the usual game. If in doubt, choose this",
    "whitnack": "For 4 in pairs who play by the rules on pagat.com, to the letter",
    "knee": "For 4 in pairs who want a third pile, and books of sevens and fives",
];

/// A preset must not have a `base`: looking that up while this is being filled would deadlock.
static PRESETS: LazyLock<Vec<(&str, Rules)>> = LazyLock::new(|| {
    let read = |file: &str| from_toml(file.as_bytes()).expect("a preset is valid");
    let presets = FILES
        .iter()
        .map(|&(name, _, file)| (name, read(file).rules));
    presets.collect()
});

/// Who a preset is for, in one line.
pub fn audience(name: &str) -> Option<&'static str> {
    let file = FILES.iter().find(|(known, ..)| *known == name);
    file.map(|&(_, audience, _)| audience)
}

/// Every preset by name, the default first.
pub fn presets() -> &'static [(&'static str, Rules)] {
    &PRESETS
}

pub fn preset(name: &str) -> Option<&'static Rules> {
    find(name).map(|(_, rules)| rules)
}

pub(super) fn find(name: &str) -> Option<&'static (&'static str, Rules)> {
    let name = folded(name);
    presets().iter().find(|(known, _)| *known == name)
}

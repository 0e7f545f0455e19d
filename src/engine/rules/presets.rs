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
    "gocc": "For 4 or 6, in club pairs",
    "mattson": "For 3–6, each playing alone",
    "classic": "For 4 who like wild books",
    "quick": "For 2–6 in a hurry",
    "standard": "For 2–8: the usual game",
    "whitnack": "For 4 who follow pagat's rules",
    "knee": "For 4 who like three piles",
    "pennies": "For 6 who like books of sevens",
];

/// A preset must not have a `base`: looking that up while this is being filled would deadlock.
static PRESETS: LazyLock<Vec<(&str, Rules)>> = LazyLock::new(|| {
    let read = |file: &str| from_toml(file.as_bytes()).expect("a preset is valid");
    let presets = FILES
        .iter()
        .map(|&(name, _, file)| (name, read(file).rules));
    presets.collect()
});

/// Who a preset is for, in a few words.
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

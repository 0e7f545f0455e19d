//! The rule sets built into the program.

use std::sync::LazyLock;

use super::{Rules, from_toml};
use crate::engine::text::folded;

macro_rules! files {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../config/rules/", $name, ".toml")))),*]
    };
}

/// A preset must not have a `base`: looking that up while this is being filled would deadlock.
static PRESETS: LazyLock<Vec<(&str, Rules)>> = LazyLock::new(|| {
    let read = |file: &str| from_toml(file.as_bytes()).expect("a preset is valid");
    files!["gocc", "mattson", "classic", "quick"]
        .map(|(name, file)| (name, read(file).rules))
        .into()
});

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

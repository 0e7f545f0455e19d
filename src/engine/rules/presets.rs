//! The rule sets built into the program.

use std::sync::LazyLock;

use super::Rules;

const FILES: [(&str, &str); 2] = [
    ("gocc", include_str!("../../../config/rules/gocc.toml")),
    (
        "mattson",
        include_str!("../../../config/rules/mattson.toml"),
    ),
];

static PRESETS: LazyLock<Vec<(&str, Rules)>> = LazyLock::new(|| {
    FILES
        .into_iter()
        .map(|(name, file)| (name, toml::from_str(file).expect("a preset is valid")))
        .collect()
});

/// Every preset by name, the default first.
pub fn presets() -> &'static [(&'static str, Rules)] {
    &PRESETS
}

pub fn preset(name: &str) -> Option<&'static Rules> {
    let (_, rules) = presets()
        .iter()
        .find(|(known, _)| known.eq_ignore_ascii_case(name.trim()))?;
    Some(rules)
}

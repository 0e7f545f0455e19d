//! Imports point one way.

mod circles;

use std::{fs, path::Path};

/// Each layer, and what it may not name: other layers, crates and types.
const FORBIDDEN: [(&str, &str); 7] = [
    (
        "engine",
        "players render ids store host discord cli tokio sqlx serenity jiff fs",
    ),
    (
        "players",
        "render ids store host discord cli tokio sqlx serenity LiveGame",
    ),
    (
        "render",
        "players ids store host discord cli tokio sqlx serenity Game LiveGame",
    ),
    ("store", "engine players render host discord cli serenity"),
    ("host", "discord cli serenity poise sqlx"),
    (
        "discord",
        "cli sqlx backup private Db Schema Transaction Game LiveGame",
    ),
    ("cli", "serenity poise"),
];

fn sources(folder: &Path) -> Vec<(String, String)> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let read = |path: &Path| {
        if path.is_dir() {
            sources(path)
        } else if path.extension().is_none_or(|ending| ending != "rs") {
            Vec::new()
        } else {
            vec![(
                path.display().to_string(),
                fs::read_to_string(path).unwrap(),
            )]
        }
    };
    paths.flat_map(|path| read(&path)).collect()
}

/// A module counts where it begins a path or follows `crate`; a type counts anywhere.
fn names(code: &str, name: &str) -> bool {
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let lines = code
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    lines.into_iter().any(|line| {
        line.match_indices(name).any(|(at, _)| {
            let (before, after) = (&line[..at], &line[at + name.len()..]);
            let is_use = name.starts_with(char::is_uppercase) && !before.contains('"')
                || after.starts_with("::")
                || before.ends_with("crate::");
            is_use && !before.ends_with(is_word) && !after.starts_with(is_word)
        })
    })
}

#[test]
fn no_layer_names_one_above_it() {
    assert!(
        names("use crate::{\n    host::Table,\n};", "host")
            && !names("let host = ghost::new();", "host")
    );
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut breaches = Vec::new();
    for (layer, forbidden) in FORBIDDEN {
        for (path, code) in sources(&source.join(layer)) {
            let named = forbidden.split(' ').filter(|name| names(&code, name));
            breaches.extend(named.map(|name| format!("{path} names {name}")));
        }
    }
    assert_eq!(breaches, [""; 0]);
}

#[test]
fn discord_never_holds_the_store() {
    let discord = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/discord");
    for (path, code) in sources(&discord) {
        // Several errors have a variant of that name.
        assert!(!names(&code.replace("Store(", "("), "Store"), "{path}");
    }
}

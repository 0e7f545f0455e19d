//! Rules and settings to open a table with.

use handfoot::{
    engine::{
        Rules,
        rules::{preset, with_settings},
    },
    host::{Opening, Settings, when::QuietHours},
};
use jiff::SignedDuration;

pub fn gocc() -> Rules {
    preset("gocc").unwrap().clone()
}

pub fn mattson() -> Rules {
    preset("mattson").unwrap().clone()
}

/// One round of small piles, which a single book ends.
pub fn short(rules: Rules) -> Rules {
    Rules {
        pile_size: 3,
        book_size: 3,
        naturals_for_wilds: rules.naturals_for_wilds[..1].into(),
        clean_books: 1,
        dirty_books: 0,
        minimums: vec![15],
        ..rules
    }
}

/// Nobody can ever go down, so every turn is routine, and there are over a hundred thousand.
pub fn endless() -> Rules {
    let changes = [
        ("players", "4"),
        ("side_size", "1"),
        ("decks", "11"),
        ("jokers_per_deck", "0"),
        ("pile_size", "20"),
        ("foot_size", "3"),
        ("draw", "1"),
        ("take", "0"),
        ("reshuffles", "10"),
        ("minimums", "1000"),
        ("target_score", "100000"),
        ("ace", "50"),
        ("high_card", "0"),
        ("low_card", "0"),
        ("deuce", "0"),
    ];
    with_settings(preset("standard").unwrap(), &changes).unwrap()
}

pub fn with_deadline(deadline: Option<SignedDuration>) -> Opening {
    Opening {
        deadline,
        ..Opening::new(gocc())
    }
}

/// From 22:00 to 07:00, which is from 10 to 19 hours after `start()` in UTC.
pub fn sleeps(settings: &mut Settings) {
    settings.quiet = QuietHours::parse("22:00-07:00").unwrap();
}

pub fn fast(rules: Rules) -> Opening {
    Opening {
        is_fast: true,
        ..Opening::new(rules)
    }
}

//! What lets anyone check that a deal was fair.

use crate::{
    discord::kit::{Button, Message, Page, page_button, title},
    host::Table,
};

const FINGERPRINT: usize = 8;

/// The start of a round's hash, for a footer.
pub fn fingerprint(table: &Table, round: usize) -> String {
    let hash = table.seed_hash(round);
    hash.map_or(String::new(), |hash| {
        format!("Deal {}", &hash[..FINGERPRINT])
    })
}

pub fn check_button(table: &Table, round: usize) -> Button {
    page_button(table, Page::Seed(round), "Check the deal")
}

pub fn seed(table: &Table, round: usize) -> Message {
    let Some(hash) = table.seed_hash(round) else {
        return Message::text(format!("Round {} has not been dealt.", round + 1));
    };
    let seed = match table.revealed_seed(round) {
        Some(seed) => format!(
            "The round is over, so here is the seed:\n`{}`\n\n`/table export` gives the record, and `handfoot replay` checks it against both.",
            seed.reveal()
        ),
        None if table.is_sealed() => "The seed itself is shown once the day is over.".into(),
        None => "The seed itself is shown once the round has been played out.".into(),
    };
    let message = Message::page(format!(
        "The order of the cards was fixed at the deal, by a secret seed. This is the seed's hash, which proves that it has not changed since:\n`{hash}`\n\n{seed}"
    ))
    .headed(format!("{} · The deal of round {}", title(table), round + 1));
    match table.public().map_or(0, |game| game.round) {
        0 => message,
        latest => message.with_rounds(table, "Another round", (0..=latest).map(Page::Seed)),
    }
}

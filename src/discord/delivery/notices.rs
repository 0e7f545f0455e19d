//! The few messages that delivery writes itself.

use crate::{
    discord::kit::{Message, name_at, title},
    engine::text::listed,
    host::Table,
    render::names::escape,
    store::Listing,
};

pub fn set_aside(table: &Listing) -> Message {
    Message::text(format!(
        "I cannot read the saved game of **{}**, so I have set it aside. Nothing is deleted, and no clock is running. \
         Please tell whoever runs this bot that `handfoot mend {}` is needed. I will tell you when it is back.",
        escape(&table.name),
        table.id
    ))
}

pub fn closed_panel(table: &Listing) -> Message {
    Message::text(format!(
        "You no longer have a seat at **{}**.",
        escape(&table.name)
    ))
}

/// The message from which a table's thread starts. It stays true if none can be made.
pub fn thread_head(table: &Table) -> Message {
    let about = match table.public() {
        Some(game) => {
            let side = |side| listed(game.seats_of(side).map(|it| name_at(table, it)), "&");
            Vec::from_iter((0..game.sides.len()).map(side)).join(" against ")
        }
        None => "a table for Hand and Foot".into(),
    };
    Message::text(format!("{}: {about}.", title(table)))
}

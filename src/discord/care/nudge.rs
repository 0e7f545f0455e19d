//! `/table nudge`.

use crate::{
    discord::kit::{
        Action, Context, Done, Interaction, Message, Outcome, Reply, Tone, at_table, button,
        name_at, title,
    },
    engine::Seat,
    host::{Purpose, Request, Table},
    ids::TableId,
};

/// Ring the player to move, at most once in six hours
#[poise::command(slash_command)]
pub async fn nudge(context: Context<'_>, table: Option<String>) -> Done {
    at_table(context, Purpose::Manage, table, send).await
}

pub async fn send(interaction: &Interaction, id: TableId) -> Outcome {
    let table = interaction.request(id, Request::Nudge).await?;
    let mover = table.waiting_for().and_then(|id| table.seats().seat_of(id));
    let name = mover.map_or("the player to move".into(), |seat| name_at(&table, seat));
    let text = format!("I have nudged {name} at {}.", title(&table));
    Ok(Reply::privately(interaction, Message::text(text)))
}

pub fn notice(table: &Table, by: Seat) -> Message {
    let chair = table.seats().chairs().get(by);
    let name = chair.map_or("Someone".into(), |_| name_at(table, by));
    let text = format!(
        "{name} nudges you: {} is waiting for your move.",
        title(table)
    );
    Message::text(text).with_buttons([button(table, Action::HandAside, "My hand", Tone::Main)])
}

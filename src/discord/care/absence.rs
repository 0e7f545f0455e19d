//! Coming back to a seat that the computer has been playing.

use crate::{
    discord::{
        history::handlers::played_for,
        kit::{Interaction, Outcome, Reply},
        play::{
            handlers::{panel, panel_by},
            panel::Screen,
        },
    },
    host::{Request, Table},
    ids::TableId,
};

/// What a panel's heading can spare for the turns that were played for someone.
const ROOM_FOR_PLAYED: usize = 700;

pub async fn come_back(interaction: &Interaction, id: TableId) -> Outcome {
    let table = interaction.request(id, Request::ComeBack).await?;
    let note = welcome(interaction, &table).await;
    panel(interaction, &table, &Screen::Main, &note)
}

/// For the button on a notice in a DM, which must not become a second panel there.
pub async fn come_back_aside(interaction: &Interaction, id: TableId) -> Outcome {
    let table = interaction.request(id, Request::ComeBack).await?;
    let note = welcome(interaction, &table).await;
    panel_by(Reply::aside, interaction, &table, &Screen::Main, &note)
}

async fn welcome(interaction: &Interaction, table: &Table) -> String {
    let greeting = "Welcome back. The table waits for you again.";
    let played = played_for(interaction, table, ROOM_FOR_PLAYED).await;
    Vec::from_iter(played.into_iter().chain([greeting.into()])).join("\n")
}

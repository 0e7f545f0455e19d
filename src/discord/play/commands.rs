//! `/hand` and `/play`.

use super::handlers;
use crate::discord::kit::{Context, Done, answer, own_table};

/// Show your cards, privately
#[poise::command(slash_command)]
pub async fn hand(
    context: Context<'_>,
    #[description = "Which table, if you sit at several"]
    #[autocomplete = "own_table"]
    table: Option<String>,
) -> Done {
    answer(context, async |it| {
        handlers::hand_at(it, table.as_deref()).await
    })
    .await
}

/// Type a move: draw, pick up the pile, meld K K K, discard 3H
#[poise::command(slash_command)]
pub async fn play(
    context: Context<'_>,
    #[description = "draw · pick up the pile · meld K K K, 7 7 2 · discard 3H · undo · pick 1 · my cards"]
    #[rename = "move"]
    text: String,
    #[description = "Which table, if you sit at several"]
    #[autocomplete = "own_table"]
    table: Option<String>,
) -> Done {
    answer(context, async |interaction| {
        handlers::type_move(interaction, table.as_deref(), &text).await
    })
    .await
}

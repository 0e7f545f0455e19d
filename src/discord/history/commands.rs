//! `/scores`, `/log`, `/review` and `/table export`.

use super::handlers;
use crate::{
    discord::kit::{Context, Done, at_table},
    host::Purpose,
};

/// Show the score sheet
#[poise::command(slash_command)]
pub async fn scores(
    context: Context<'_>,
    table: Option<String>,
    #[description = "One round item by item, with every hand"]
    #[min = 1]
    #[max = 30]
    round: Option<u8>,
) -> Done {
    let scores = async |it: &_, id| handlers::scores(it, id, round.map(from_zero)).await;
    at_table(context, Purpose::Scores, table, scores).await
}

/// Page through every turn of the game
#[poise::command(slash_command)]
pub async fn log(
    context: Context<'_>,
    table: Option<String>,
    #[description = "Jump to this round"]
    #[min = 1]
    #[max = 30]
    round: Option<u8>,
) -> Done {
    let log = async |it: &_, id| handlers::log(it, id, round.map(from_zero)).await;
    at_table(context, Purpose::Scores, table, log).await
}

/// See, privately, the turns where you gave away the most
#[poise::command(slash_command)]
pub async fn review(context: Context<'_>, table: Option<String>) -> Done {
    let review = async |it: &_, id| handlers::review(it, id).await;
    at_table(context, Purpose::Scores, table, review).await
}

fn from_zero(round: u8) -> usize {
    round.saturating_sub(1).into()
}

/// Download the record of a game's finished rounds
#[poise::command(slash_command)]
pub async fn export(context: Context<'_>, table: Option<String>) -> Done {
    at_table(context, Purpose::Scores, table, handlers::export).await
}

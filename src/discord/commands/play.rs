//! Commands for playing: `/hand`, `/play`, `/scores`, `/log`, `/review`, `/rules` and `/practice`.

use super::{LevelChoice, any_rules, at_table, own_table};
use crate::{
    discord::{
        Context, Done, handlers, house_rules,
        reply::{Reply, answer},
        screens,
    },
    host::{Denied, Purpose, ServiceError},
    players::Level,
};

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

/// Type a move: draw, take, meld K K K, discard 3H, undo
#[poise::command(slash_command)]
pub async fn play(
    context: Context<'_>,
    #[description = "draw · take · meld KH KS KD, 7 7 2 · discard 3H · undo · pick 1"]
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

/// Explain the rules of your table, or of any rule set
#[poise::command(slash_command)]
pub async fn rules(
    context: Context<'_>,
    table: Option<String>,
    #[description = "A preset or house rules to read instead"]
    #[autocomplete = "any_rules"]
    rules: Option<String>,
) -> Done {
    answer(context, async |interaction| {
        if rules.is_none() {
            match interaction.find(Purpose::Manage, table.as_deref()).await {
                Err(ServiceError::Denied(Denied::NoTables)) => {}
                found => return handlers::rules(interaction, found?).await,
            }
        }
        let opening = house_rules::opening(interaction, rules.as_deref()).await?;
        Ok(Reply::Private(screens::rules(&opening.rules)))
    })
    .await
}

/// Play against computers in your DMs, with hints
#[poise::command(slash_command)]
pub async fn practice(
    context: Context<'_>,
    #[description = "Which rules to play"]
    #[autocomplete = "any_rules"]
    rules: Option<String>,
    #[description = "How well the computers play (normal if not given)"] level: Option<LevelChoice>,
) -> Done {
    let level = level.map_or(Level::Normal, Level::from);
    answer(context, async |interaction| {
        handlers::practice(interaction, rules.as_deref(), level).await
    })
    .await
}

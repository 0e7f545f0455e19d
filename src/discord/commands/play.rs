//! Commands for playing: `/hand`, `/play`, `/scores`, `/rules` and `/practice`.

use super::{LevelChoice, any_rules, any_table, at_table, own_table};
use crate::{
    discord::{
        Context, Done,
        handlers::{self, Operation},
        house_rules,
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
    at_table(context, Purpose::Play, table, Operation::Hand).await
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
    answer(context, |bot, interaction| async move {
        handlers::type_move(bot, &interaction, table.as_deref(), &text).await
    })
    .await
}

/// Show the score sheet
#[poise::command(slash_command)]
pub async fn scores(
    context: Context<'_>,
    #[description = "Which table, if there are several"]
    #[autocomplete = "any_table"]
    table: Option<String>,
) -> Done {
    at_table(context, Purpose::Scores, table, Operation::Scores).await
}

/// Explain the rules of your table, or of any rule set
#[poise::command(slash_command)]
pub async fn rules(
    context: Context<'_>,
    #[description = "Which table, if there are several"]
    #[autocomplete = "any_table"]
    table: Option<String>,
    #[description = "A preset or house rules to read instead"]
    #[autocomplete = "any_rules"]
    rules: Option<String>,
) -> Done {
    answer(context, |bot, interaction| async move {
        let caller = &interaction.caller;
        if rules.is_none() {
            match bot
                .service
                .find(caller, Purpose::Manage, table.as_deref())
                .await
            {
                Err(ServiceError::Denied(Denied::NoTables)) => {}
                found => {
                    return handlers::at_table(bot, &interaction, found?, Operation::Rules).await;
                }
            }
        }
        let opening = house_rules::opening(bot, caller, rules.as_deref()).await?;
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
    answer(context, |bot, interaction| async move {
        handlers::practice(bot, &interaction, rules.as_deref(), level).await
    })
    .await
}

//! Commands for playing: `/hand`, `/play`, `/scores`, `/rules` and `/practice`.

use super::{LevelChoice, any_rules, any_table, own_table};
use crate::{
    discord::{
        Bot, Context, Done,
        ask::Ask,
        club,
        panel::Screen,
        reply::{Outcome, Reply, answer},
        screens,
    },
    engine::typed,
    host::{Denied, HostError, Purpose, Status, Table, TableId},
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
    answer(context, |bot, ask| async move {
        let id = bot
            .host
            .find(&ask.caller, Purpose::Play, table.as_deref())
            .await?;
        panel(
            &ask,
            &bot.host.look(&ask.caller, id).await?,
            &Screen::default(),
            "",
        )
    })
    .await
}

/// The caller's panel, with a note on top unless that is empty.
pub fn panel(ask: &Ask, table: &Table, screen: &Screen, note: &str) -> Outcome {
    table.person(ask.caller.id).ok_or(Denied::NotSeated)?;
    if table.status() != Status::Finished {
        table.require(Status::Playing)?;
    }
    let panel = screens::hand(table, ask.caller.id, screen, note, ask.may_attach());
    Ok(Reply::privately(ask, panel).showing(table))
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
    answer(context, |bot, ask| async move {
        let typed = typed::parse(&text).map_err(Denied::from)?;
        let id = bot
            .host
            .find(&ask.caller, Purpose::Play, table.as_deref())
            .await?;
        let table = bot
            .host
            .play(&ask.caller, id, None, |view| Ok(typed.resolve(view)?))
            .await?;
        panel(
            &ask,
            &hurry_practice(bot, table).await,
            &Screen::default(),
            "",
        )
    })
    .await
}

/// In practice the computers move before the answer, so that one message carries the whole game.
pub async fn hurry_practice(bot: &Bot, mut table: Table) -> Table {
    while table.is_practice() && table.stand_in().is_some() {
        match bot.host.run_timer(table.id()).await {
            Ok(later) => table = later,
            // The move is saved, and the table's timer will see to the computers.
            Err(_) => break,
        }
    }
    table
}

/// Show the score sheet
#[poise::command(slash_command)]
pub async fn scores(
    context: Context<'_>,
    #[description = "Which table, if there are several"]
    #[autocomplete = "any_table"]
    table: Option<String>,
) -> Done {
    answer(context, |bot, ask| async move {
        score_sheet(
            bot,
            &ask,
            bot.host
                .find(&ask.caller, Purpose::Scores, table.as_deref())
                .await?,
        )
        .await
    })
    .await
}

pub async fn score_sheet(bot: &Bot, ask: &Ask, id: TableId) -> Outcome {
    let table = bot.host.look(&ask.caller, id).await?;
    if table.public().is_none() {
        table.require(Status::Playing)?;
    }
    let text_only = bot.host.settings(ask.caller.id).await?.text_only;
    Ok(Reply::Private(screens::scores(
        &table,
        text_only,
        ask.may_attach(),
    )))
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
    answer(context, |bot, ask| async move {
        let (host, caller) = (&bot.host, &ask.caller);
        let found = match rules {
            Some(_) => Err(Denied::NoTables.into()),
            None => host.find(caller, Purpose::Manage, table.as_deref()).await,
        };
        Ok(Reply::Private(match found {
            Err(HostError::Denied(Denied::NoTables)) => {
                screens::rules(&club::opening(bot, caller, rules.as_deref()).await?.rules)
            }
            found => screens::rules(host.look(caller, found?).await?.rules()),
        }))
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
    answer(context, |bot, ask| async move {
        start_practice(bot, &ask, rules.as_deref(), level.map(Level::from)).await
    })
    .await
}

pub async fn start_practice(
    bot: &Bot,
    ask: &Ask,
    rules: Option<&str>,
    level: Option<Level>,
) -> Outcome {
    let opening = club::opening(bot, &ask.caller, rules).await?;
    let table = bot
        .host
        .practice(&ask.caller, opening, level.unwrap_or(Level::Normal))
        .await?;
    Ok(Reply::Private(screens::opened(&table)))
}

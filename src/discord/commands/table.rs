//! `/table`: from opening a lobby to the deal, and finding tables again.

use serenity::all::UserId;

use super::{
    LevelChoice, any_rules, any_table,
    care::{end, export, pause, rematch, replace, resume},
    lobby_table,
};
use crate::{
    discord::{
        Bot, Context, Done,
        ask::Ask,
        club,
        presses::ask_table,
        reply::{Outcome, Problem, Reply, answer},
        screens,
    },
    host::{Denied, HostError, Opening, Purpose, Request, TableId, when},
    players::Level,
};

/// Open, join and look after tables
#[poise::command(
    slash_command,
    subcommand_required,
    subcommands(
        "create", "join", "leave", "computer", "start", "show", "list", "pause", "resume",
        "replace", "end", "rematch", "export"
    )
)]
pub async fn table(_: Context<'_>) -> Done {
    Ok(())
}

/// Finds the table that was meant, and makes a request of it.
pub(super) async fn request(
    context: Context<'_>,
    purpose: Purpose,
    table: Option<String>,
    request: Request,
) -> Done {
    answer(context, |bot, ask| async move {
        let id = bot
            .host
            .find(&ask.caller, purpose, table.as_deref())
            .await?;
        ask_table(bot, &ask, id, request).await
    })
    .await
}

/// Open a table in this channel
#[poise::command(slash_command)]
async fn create(
    context: Context<'_>,
    #[description = "A preset, or this server's own house rules"]
    #[autocomplete = "any_rules"]
    rules: Option<String>,
    #[description = "Play this many rounds, for a shorter game"]
    #[min = 1]
    #[max = 30]
    rounds: Option<u8>,
    #[description = "Time for a turn: 30s, 12h, 2 days or none (24 hours if not given)"]
    deadline: Option<String>,
    #[description = "What to call the table"]
    #[max_length = 32]
    name: Option<String>,
) -> Done {
    answer(context, |bot, ask| async move {
        let mut opening = club::opening(bot, &ask.caller, rules.as_deref()).await?;
        if let Some(rounds) = rounds {
            opening.rules = opening.rules.with_rounds(rounds.clamp(1, 30).into());
        }
        if let Some(deadline) = deadline {
            opening.deadline = when::parse_deadline(&deadline)?;
        }
        open(bot, &ask, Opening { name, ..opening }).await
    })
    .await
}

pub async fn open(bot: &Bot, ask: &Ask, opening: Opening) -> Outcome {
    check_channel(bot, ask).await?;
    let opening = Opening {
        may_attach: ask.may_attach(),
        ..opening
    };
    Ok(Reply::Private(screens::opened(
        &bot.host.open(&ask.caller, opening).await?,
    )))
}

pub(super) async fn check_channel(bot: &Bot, ask: &Ask) -> Result<(), Problem> {
    let lacking = ask.lacking();
    if !lacking.is_empty() {
        return Err(Problem::Said(format!(
            "I can't keep a table in this channel. Ask whoever manages it to allow me: {}.",
            lacking.join(", ")
        )));
    }
    if ask.needs_membership() && bot.link.is_in_thread(ask.caller.channel).await == Ok(false) {
        return Err(Problem::Said(format!(
            "I can't post in this private thread, since I am not a member of it. Mention <@{}> in a message here to add me, and try again.",
            bot.link.application_id()
        )));
    }
    Ok(())
}

/// Sit down at a table in this channel
#[poise::command(slash_command)]
async fn join(
    context: Context<'_>,
    #[description = "Which table, if there are several"]
    #[autocomplete = "lobby_table"]
    table: Option<String>,
    #[description = "Who you would like as your partner"] partner: Option<UserId>,
) -> Done {
    let partner = partner.map(UserId::get);
    request(context, Purpose::Join, table, Request::Join { partner }).await
}

/// Get up from a table; in mid-game a computer takes your seat
#[poise::command(slash_command)]
async fn leave(
    context: Context<'_>,
    #[description = "Which table, if there are several"]
    #[autocomplete = "any_table"]
    table: Option<String>,
) -> Done {
    answer(context, |bot, ask| async move {
        leave_or_ask(
            bot,
            &ask,
            bot.host
                .find(&ask.caller, Purpose::Manage, table.as_deref())
                .await?,
        )
        .await
    })
    .await
}

/// Leaving a game cannot be taken back, so that asks first.
pub async fn leave_or_ask(bot: &Bot, ask: &Ask, id: TableId) -> Outcome {
    match ask_table(bot, ask, id, Request::LeaveLobby).await {
        Err(Problem::Host(HostError::Denied(Denied::AlreadyStarted))) => {
            let table = bot.host.look(&ask.caller, id).await?;
            Ok(Reply::Private(screens::confirm_leaving(&table)))
        }
        outcome => outcome,
    }
}

/// Seat a computer player (host only)
#[poise::command(slash_command)]
async fn computer(
    context: Context<'_>,
    #[description = "How well it plays (normal if not given)"] level: Option<LevelChoice>,
    #[description = "Which table, if there are several"]
    #[autocomplete = "lobby_table"]
    table: Option<String>,
) -> Done {
    let level = level.map_or(Level::Normal, Level::from);
    request(context, Purpose::Lobby, table, Request::AddComputer(level)).await
}

/// Deal the cards (host only)
#[poise::command(slash_command)]
async fn start(
    context: Context<'_>,
    #[description = "Who plays first, if not as the rules say"] first: Option<UserId>,
    #[description = "Which table, if there are several"]
    #[autocomplete = "lobby_table"]
    table: Option<String>,
) -> Done {
    let first = first.map(UserId::get);
    request(context, Purpose::Lobby, table, Request::Start { first }).await
}

/// Post a table afresh in this channel
#[poise::command(slash_command)]
async fn show(
    context: Context<'_>,
    #[description = "Which table, if there are several"]
    #[autocomplete = "any_table"]
    table: Option<String>,
) -> Done {
    answer(context, |bot, ask| async move {
        let id = bot
            .host
            .find(&ask.caller, Purpose::Manage, table.as_deref())
            .await?;
        let table = bot.host.look(&ask.caller, id).await?;
        if ask.caller.server.is_none() || table.is_practice() {
            let pictures = screens::wants_pictures(&table, &ask);
            return Ok(Reply::Private(
                screens::public(&bot.forecasts, &table, &[], pictures).await,
            ));
        }
        check_channel(bot, &ask).await?;
        ask_table(
            bot,
            &ask,
            id,
            Request::Show {
                may_attach: ask.may_attach(),
            },
        )
        .await
    })
    .await
}

/// List this server's tables, or in a DM your own
#[poise::command(slash_command)]
async fn list(context: Context<'_>) -> Done {
    answer(context, |bot, ask| async move {
        Ok(Reply::Private(screens::list(
            &bot.host.list(&ask.caller).await?,
            &ask.caller,
        )))
    })
    .await
}

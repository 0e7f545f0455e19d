//! `/table`: looking after a long game.

use serenity::all::{CreateAutocompleteResponse, ResolvedValue, UserId};

use super::{
    any_table, suggestions,
    table::{check_channel, leave_or_ask, request},
};
use crate::{
    discord::{
        Bot, Context, Done,
        ask::Ask,
        message::{File, Message},
        presses::ask_table,
        reply::{Outcome, Problem, Reply, answer},
        screens,
    },
    engine::Seat,
    host::{Denied, HostError, Purpose, Request, Status, Successor, Table, TableId, choice_value},
    players::Level,
};

/// Stop the clock, for up to 14 days
#[poise::command(slash_command)]
pub async fn pause(
    context: Context<'_>,
    #[description = "Which table, if there are several"]
    #[autocomplete = "any_table"]
    table: Option<String>,
) -> Done {
    request(context, Purpose::Manage, table, Request::Pause).await
}

/// Carry on after a pause
#[poise::command(slash_command)]
pub async fn resume(
    context: Context<'_>,
    #[description = "Which table, if there are several"]
    #[autocomplete = "any_table"]
    table: Option<String>,
) -> Done {
    request(context, Purpose::Manage, table, Request::Resume).await
}

/// Give a seat to another person, or to a computer
#[poise::command(slash_command)]
pub async fn replace(
    context: Context<'_>,
    #[description = "Whose seat (yours if not given)"]
    #[autocomplete = "any_seat"]
    seat: Option<String>,
    #[description = "Who is to have it (a computer if not given)"] with: Option<UserId>,
    #[description = "Which table, if there are several"]
    #[autocomplete = "any_table"]
    table: Option<String>,
) -> Done {
    let resolved = &context.interaction.data.resolved;
    let is_member = |id| {
        resolved.members.contains_key(&id) && resolved.users.get(&id).is_some_and(|user| !user.bot)
    };
    answer(context, |bot, ask| async move {
        let with = match with {
            None => Successor::Computer(Level::Normal),
            Some(person) if is_member(person) => Successor::Person(person.get()),
            Some(_) => {
                return Err(Problem::said(
                    "Use this in the table's server, and choose a person who is in it.",
                ));
            }
        };
        let id = bot
            .host
            .find(&ask.caller, Purpose::Manage, table.as_deref())
            .await?;
        let table = bot.host.look(&ask.caller, id).await?;
        let seat = seat.map(|typed| seat_named(&table, &typed)).transpose()?;
        let is_own = seat.is_none() || seat == table.seat_of(ask.caller.id);
        if is_own && matches!(with, Successor::Computer(_)) {
            table.require(Status::Playing)?;
            return leave_or_ask(bot, &ask, id).await;
        } else if matches!(with, Successor::Person(_))
            && !table.has_channel()
            && !table.is_practice()
        {
            return Err(Problem::said(
                "I have no channel to ask them in. Use `/table show` in one first.",
            ));
        }
        ask_table(bot, &ask, id, Request::Replace { seat, with }).await
    })
    .await
}

/// A seat by its holder's name or mention, or by its number from 1.
fn seat_named(table: &Table, typed: &str) -> Result<Seat, Problem> {
    let typed = typed.trim().to_lowercase();
    let named = |name: &str| {
        table
            .chairs()
            .iter()
            .position(|chair| chair.name.to_lowercase() == name)
    };
    let mention = typed
        .strip_prefix("<@")
        .and_then(|id| id.trim_matches(['!', '>']).parse().ok());
    let number = typed
        .trim_start_matches('#')
        .parse::<usize>()
        .ok()
        .and_then(|number| number.checked_sub(1));
    (named(&typed).or(named(typed.trim_start_matches('@'))))
        .or(mention.and_then(|id| table.seat_of(id)))
        .or(number.filter(|&seat| seat < table.chairs().len()))
        .ok_or(Problem::said(
            "Nobody of that name sits at this table. Choose a seat from the list.",
        ))
}

async fn any_seat(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let (host, caller) = (&context.data().host, Ask::from(context.interaction).caller);
    let named = context.args.iter().find_map(|option| match option.value {
        ResolvedValue::String(table) if option.name == "table" => Some(table),
        _ => None,
    });
    let table = async {
        host.look(&caller, host.find(&caller, Purpose::Manage, named).await?)
            .await
    };
    let names = table.await.map(|table| table.names()).unwrap_or_default();
    let seats = names
        .into_iter()
        .zip(1..)
        .filter(|(name, _)| name.to_lowercase().contains(&typed.to_lowercase()));
    suggestions(seats.map(|(name, number)| (name, choice_value(number))))
}

/// End a game early, or close a lobby
#[poise::command(slash_command)]
pub async fn end(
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
        ask_to_end(bot, &ask, id).await
    })
    .await
}

async fn ask_to_end(bot: &Bot, ask: &Ask, id: TableId) -> Outcome {
    let table = bot.host.look(&ask.caller, id).await?;
    table.check_may_end(&ask.caller)?;
    Ok(Reply::privately(
        ask,
        screens::confirm_ending(&table, &ask.caller),
    ))
}

/// A yes to closing a lobby is no yes to ending the game that it has since become.
pub async fn close_or_ask(bot: &Bot, ask: &Ask, id: TableId) -> Outcome {
    match ask_table(bot, ask, id, Request::CloseLobby).await {
        Err(Problem::Host(HostError::Denied(Denied::AlreadyStarted))) => {
            ask_to_end(bot, ask, id).await
        }
        outcome => outcome,
    }
}

/// Play again with the same people and rules
#[poise::command(slash_command)]
pub async fn rematch(
    context: Context<'_>,
    #[description = "Which game, if not the last"]
    #[autocomplete = "any_table"]
    table: Option<String>,
) -> Done {
    answer(context, |bot, ask| async move {
        open_rematch(
            bot,
            &ask,
            bot.host
                .find(&ask.caller, Purpose::Rematch, table.as_deref())
                .await?,
        )
        .await
    })
    .await
}

pub async fn open_rematch(bot: &Bot, ask: &Ask, id: TableId) -> Outcome {
    check_channel(bot, ask).await?;
    Ok(Reply::Private(screens::opened(
        &bot.host.rematch(&ask.caller, id).await?,
    )))
}

/// Download the record of a game's finished rounds
#[poise::command(slash_command)]
pub async fn export(
    context: Context<'_>,
    #[description = "Which table, if there are several"]
    #[autocomplete = "any_table"]
    table: Option<String>,
) -> Done {
    answer(context, |bot, ask| async move {
        let id = bot.host.find(&ask.caller, Purpose::Scores, table.as_deref()).await?;
        let table = bot.host.look(&ask.caller, id).await?;
        let Some(record) = bot.host.record(&table).await? else {
            return Ok(Reply::say("There is nothing to export yet. A record shows every card, so it holds finished rounds only."));
        };
        let name = format!("handfoot-{id}.jsonl");
        let text = format!(
            "The finished rounds of {}. `handfoot replay {name}` checks every deal, move and score.",
            screens::title(&table)
        );
        let file = File { name, bytes: record.into_bytes(), alt: "The record of the game".into() };
        Ok(Reply::Private(Message { file: Some(file), ..Message::text(text) }))
    })
    .await
}

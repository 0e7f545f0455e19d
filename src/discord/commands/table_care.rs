//! `/table`: looking after a long game.

use serenity::all::{CreateAutocompleteResponse, ResolvedValue, UserId};

use super::{any_table, at_table, suggestions};
use crate::{
    discord::{
        Context, Done,
        handlers::{self, Operation},
        interaction::Interaction,
        reply::{Problem, answer},
    },
    engine::Seat,
    host::{Purpose, Request, Status, Successor, Table, choice_value},
    ids::PersonId,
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
    at_table(
        context,
        Purpose::Manage,
        table,
        Operation::Change(Request::Pause),
    )
    .await
}

/// Carry on after a pause
#[poise::command(slash_command)]
pub async fn resume(
    context: Context<'_>,
    #[description = "Which table, if there are several"]
    #[autocomplete = "any_table"]
    table: Option<String>,
) -> Done {
    at_table(
        context,
        Purpose::Manage,
        table,
        Operation::Change(Request::Resume),
    )
    .await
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
    answer(context, |bot, interaction| async move {
        let with = match with {
            None => Successor::Computer(Level::Normal),
            Some(person) if is_member(person) => Successor::Person(PersonId(person.get())),
            Some(_) => {
                return Err(Problem::said(
                    "Use this in the table's server, and choose a person who is in it.",
                ));
            }
        };
        let id = bot
            .service
            .find(&interaction.caller, Purpose::Manage, table.as_deref())
            .await?;
        let table = bot.service.look(&interaction.caller, id).await?;
        let seat = seat.map(|typed| seat_named(&table, &typed)).transpose()?;
        let is_own = seat.is_none() || seat == table.seats().seat_of(interaction.caller.id);
        if is_own && matches!(with, Successor::Computer(_)) {
            table.require(Status::Playing)?;
            return handlers::at_table(bot, &interaction, id, Operation::Leave).await;
        } else if matches!(with, Successor::Person(_))
            && !table.has_channel()
            && !table.is_practice()
        {
            return Err(Problem::said(
                "I have no channel to ask them in. Use `/table show` in one first.",
            ));
        }
        let offer = Operation::Change(Request::Replace { seat, with });
        handlers::at_table(bot, &interaction, id, offer).await
    })
    .await
}

/// A seat by its holder's name or mention, or by its number from 1.
fn seat_named(table: &Table, typed: &str) -> Result<Seat, Problem> {
    let typed = typed.trim().to_lowercase();
    let named = |name: &str| {
        table
            .seats()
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
        .or(mention.and_then(|id| table.seats().seat_of(id)))
        .or(number.filter(|&seat| seat < table.seats().chairs().len()))
        .ok_or(Problem::said(
            "Nobody of that name sits at this table. Choose a seat from the list.",
        ))
}

async fn any_seat(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let (service, caller) = (
        &context.data().service,
        Interaction::from(context.interaction).caller,
    );
    let named = context.args.iter().find_map(|option| match option.value {
        ResolvedValue::String(table) if option.name == "table" => Some(table),
        _ => None,
    });
    let table = async {
        service
            .look(
                &caller,
                service.find(&caller, Purpose::Manage, named).await?,
            )
            .await
    };
    let names = table
        .await
        .map(|table| table.seats().names())
        .unwrap_or_default();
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
    at_table(context, Purpose::Manage, table, Operation::AskToEnd).await
}

/// Play again with the same people and rules
#[poise::command(slash_command)]
pub async fn rematch(
    context: Context<'_>,
    #[description = "Which game, if not the last"]
    #[autocomplete = "any_table"]
    table: Option<String>,
) -> Done {
    at_table(context, Purpose::Rematch, table, Operation::Rematch).await
}

/// Download the record of a game's finished rounds
#[poise::command(slash_command)]
pub async fn export(
    context: Context<'_>,
    #[description = "Which table, if there are several"]
    #[autocomplete = "any_table"]
    table: Option<String>,
) -> Done {
    at_table(context, Purpose::Scores, table, Operation::Export).await
}

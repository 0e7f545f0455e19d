//! `/table`: looking after a long game.

use serenity::all::{ResolvedValue, UserId};

use super::{Suggestions, at_table, request, suggestions};
use crate::{
    discord::{
        Context, Done, handlers,
        interaction::Interaction,
        reply::{Problem, answer},
    },
    engine::Seat,
    host::{Purpose, Request, Status, Successor, Table, choice_value},
    ids::PersonId,
    players::Level,
};

/// Ring the player to move, at most once in six hours
#[poise::command(slash_command)]
pub async fn nudge(context: Context<'_>, table: Option<String>) -> Done {
    request(context, Purpose::Manage, table, Request::Nudge).await
}

/// Stop the clock, for up to 14 days
#[poise::command(slash_command)]
pub async fn pause(context: Context<'_>, table: Option<String>) -> Done {
    request(context, Purpose::Manage, table, Request::Pause).await
}

/// Carry on after a pause
#[poise::command(slash_command)]
pub async fn resume(context: Context<'_>, table: Option<String>) -> Done {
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
    table: Option<String>,
) -> Done {
    let resolved = &context.interaction.data.resolved;
    let is_member = |id| {
        resolved.members.contains_key(&id) && resolved.users.get(&id).is_some_and(|user| !user.bot)
    };
    answer(context, async |interaction| {
        let with = match with {
            None => Successor::Computer(Level::Normal),
            Some(person) if is_member(person) => Successor::Person(PersonId(person.get())),
            Some(_) => {
                return Err(Problem::said(
                    "Use this in the table's server, and choose a person who is in it.",
                ));
            }
        };
        let id = interaction.find(Purpose::Manage, table.as_deref()).await?;
        let table = interaction.look(id).await?;
        let seat = seat.map(|typed| seat_named(&table, &typed)).transpose()?;
        let is_own = seat.is_none() || seat == table.seats().seat_of(interaction.caller.id);
        if is_own && matches!(with, Successor::Computer(_)) {
            table.require(Status::Playing)?;
            return handlers::leave(interaction, id).await;
        } else if matches!(with, Successor::Person(_))
            && !table.has_channel()
            && !table.is_practice()
        {
            return Err(Problem::said(
                "I have no channel to ask them in. Use `/table show` in one first.",
            ));
        }
        handlers::change(interaction, id, Request::Replace { seat, with }).await
    })
    .await
}

/// A seat by its holder's name or mention, or by its number from 1.
fn seat_named(table: &Table, typed: &str) -> Result<Seat, Problem> {
    let typed = typed.trim().to_lowercase();
    let names = table.seats().names();
    let named = |name: &str| names.iter().position(|it| it.to_lowercase() == name);
    let mention = typed.strip_prefix("<@");
    let mention = mention.and_then(|id| id.trim_matches(['!', '>']).parse().ok());
    let number = typed.trim_start_matches('#').parse().ok();
    (named(&typed).or(named(typed.trim_start_matches('@'))))
        .or(mention.and_then(|id| table.seats().seat_of(id)))
        .or((0..names.len()).find(|seat| Some(seat + 1) == number))
        .ok_or(Problem::said(
            "Nobody of that name sits at this table. Choose a seat from the list.",
        ))
}

async fn any_seat(context: Context<'_>, typed: &str) -> Suggestions {
    let interaction = Interaction::of(context);
    let named = context.args.iter().find_map(|option| match option.value {
        ResolvedValue::String(table) if option.name == "table" => Some(table),
        _ => None,
    });
    let mut names = Vec::new();
    if let Ok(id) = interaction.find(Purpose::Manage, named).await
        && let Ok(table) = interaction.look(id).await
    {
        names = table.seats().names();
    }
    let seats = names.into_iter().zip(1..);
    let seats = seats.filter(|(name, _)| name.to_lowercase().contains(&typed.to_lowercase()));
    suggestions(seats.map(|(name, number)| (name, choice_value(number))))
}

/// End a game early, or close a lobby
#[poise::command(slash_command)]
pub async fn end(context: Context<'_>, table: Option<String>) -> Done {
    at_table(context, Purpose::Manage, table, handlers::ask_to_end).await
}

/// Play again with the same people and rules
#[poise::command(slash_command)]
pub async fn rematch(
    context: Context<'_>,
    #[description = "Which game, if not the last"] table: Option<String>,
) -> Done {
    at_table(context, Purpose::Rematch, table, handlers::rematch).await
}

/// Download the record of a game's finished rounds
#[poise::command(slash_command)]
pub async fn export(context: Context<'_>, table: Option<String>) -> Done {
    at_table(context, Purpose::Scores, table, handlers::export).await
}

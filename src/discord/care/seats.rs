//! `/table leave` and `/table replace`: a seat changes hands.

use jiff::Timestamp;
use serenity::all::{CreateAutocompleteResponse as Suggestions, ResolvedValue, UserId};

use crate::{
    discord::{
        kit::{
            Action, Button, Context, Done, FAST_GAME, Id, Interaction, InteractionError, Message,
            Outcome, Reply, Tone, answer, at_table, confirmation, name_at, suggestions, title,
        },
        lobby,
    },
    engine::Seat,
    host::{Caller, Purpose, Request, RequestError, Successor, Table, choice_value},
    ids::{PersonId, TableId},
    players::Level,
    store::Status,
};

/// Get up from a table; in mid-game a computer takes your seat
#[poise::command(slash_command)]
pub async fn leave(context: Context<'_>, table: Option<String>) -> Done {
    at_table(context, Purpose::Manage, table, ask_to_leave).await
}

/// Leaves a lobby, or asks whether to leave a game.
pub async fn ask_to_leave(interaction: &Interaction, id: TableId) -> Outcome {
    match lobby::handlers::leave(interaction, id).await {
        Err(InteractionError::Denied(RequestError::AlreadyStarted)) => {
            let table = interaction.look(id).await?;
            Ok(Reply::Private(confirm_leaving(&table, &interaction.caller)))
        }
        left => left,
    }
}

pub fn confirm_leaving(table: &Table, caller: &Caller) -> Message {
    let outcome = match table.seats().people().count() {
        1 => "You are the only person there, so the game ends.",
        _ => "A computer takes your seat and your cards for good.",
    };
    let title = title(table);
    let cost = if table.is_behind(caller.id) {
        " You are behind, so it counts as a loss."
    } else {
        ""
    };
    let mut text = format!("Leave {title}? {outcome}{cost} For a break, use `/away`.");
    if table.is_arranged() {
        text += " You stay in the event, unless you use `/event leave`.";
    }
    confirmation(table, text, Action::Quit, "Leave the game")
}

pub async fn quit(interaction: &Interaction, id: TableId) -> Outcome {
    let table = interaction.request(id, Request::Leave).await?;
    let title = title(&table);
    let text = match table.status() {
        Status::Playing => format!("You have left {title}, and a computer has your seat."),
        _ => format!("You have left {title}."),
    };
    Ok(Reply::privately(interaction, Message::text(text)))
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
                return Err(InteractionError::said(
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
            return ask_to_leave(interaction, id).await;
        } else if matches!(with, Successor::Person(_))
            && !table.has_channel()
            && !table.is_practice()
        {
            return Err(InteractionError::said(
                "I have no channel to ask them in. Use `/table show` in one first.",
            ));
        }
        let table = interaction
            .request(id, Request::Replace { seat, with })
            .await?;
        Ok(Reply::Private(outcome(&table, &interaction.caller)))
    })
    .await
}

/// A seat by its holder's name or mention, or by its number from 1.
fn seat_named(table: &Table, typed: &str) -> Result<Seat, InteractionError> {
    let typed = typed.trim().to_lowercase();
    let names = table.seats().names();
    let named = |name: &str| names.iter().position(|it| it.to_lowercase() == name);
    let mention = typed.strip_prefix("<@");
    let mention = mention.and_then(|id| id.trim_matches(['!', '>']).parse().ok());
    let number = typed.trim_start_matches('#').parse().ok();
    (named(&typed).or(named(typed.trim_start_matches('@'))))
        .or(mention.and_then(|id| table.seats().seat_of(id)))
        .or((0..names.len()).find(|seat| Some(seat + 1) == number))
        .ok_or(InteractionError::said(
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

pub fn offer(table: &Table) -> Message {
    let Some(offer) = table.offer() else {
        return Message::text("That offer has lapsed.");
    };
    let title = title(table);
    let holder = name_at(table, offer.seat);
    let fast = if table.is_fast() {
        format!("\n{FAST_GAME}")
    } else {
        String::new()
    };
    let (text, yes, no) = match offer.to {
        Successor::Person(id) if table.offer_awaits() == Some(id) => (
            format!(
                "<@{id}> is offered {holder}'s seat at {title}, with its cards and its score.{fast}"
            ),
            "Take the seat",
            "No thanks",
        ),
        to => {
            let successor = match to {
                Successor::Person(id) => format!("<@{id}>"),
                Successor::Computer(_) => "a computer".into(),
            };
            (
                format!("{holder}, may {successor} take over your seat at {title}?"),
                "Give up my seat",
                "Keep my seat",
            )
        }
    };
    Message::text(text).with_buttons([
        Button::new(Id::Offer(table.id(), offer.made, true), yes, Tone::Main),
        Button::new(Id::Offer(table.id(), offer.made, false), no, Tone::Plain),
    ])
}

/// `made` is when the offer was.
pub async fn answer_offer(
    interaction: &Interaction,
    id: TableId,
    made: Timestamp,
    yes: bool,
) -> Outcome {
    let table = interaction
        .request(id, Request::AnswerOffer { made, yes })
        .await?;
    let message = if yes {
        outcome(&table, &interaction.caller)
    } else {
        Message::text(format!("The seats at {} stay as they are.", title(&table)))
    };
    Ok(Reply::InPlace(message, None))
}

/// What an offer, or a yes to one, has come to.
fn outcome(table: &Table, caller: &Caller) -> Message {
    let title = title(table);
    Message::text(match table.offer_awaits() {
        _ if !table.status().is_open() => format!("Nobody is left at {title}, so it has ended."),
        Some(person) if table.offer_would_interfere(caller.id) => format!(
            "The seat at {title} changes hands once <@{person}> agrees. It is an opponent's, so this game could then not be a win for you. That is not so if their own side makes the offer."
        ),
        None if table.has_interfered(caller.id) => format!(
            "The seat at {title} has changed hands, with its cards. You have given away an opponent's seat, so this game cannot be a win for you."
        ),
        Some(person) => format!("The seat at {title} changes hands once <@{person}> agrees."),
        None => format!("The seat at {title} has changed hands, with its cards."),
    })
}

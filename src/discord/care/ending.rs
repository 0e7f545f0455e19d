//! `/table end`: closing a lobby, and ending a game early.

use crate::{
    discord::kit::{
        Action, Context, Done, Interaction, InteractionError, Message, Outcome, Reply, Tone,
        at_table, button, confirmation, name_at, title,
    },
    host::{Caller, Purpose, Request, RequestError, Table},
    ids::TableId,
    store::Status,
};

/// End a game early, or close a lobby
#[poise::command(slash_command)]
pub async fn end(context: Context<'_>, table: Option<String>) -> Done {
    at_table(context, Purpose::Manage, table, ask_to_end).await
}

pub async fn ask_to_end(interaction: &Interaction, id: TableId) -> Outcome {
    let table = interaction.look(id).await?;
    table.check(&interaction.caller, Request::End)?;
    let question = confirm_ending(&table, &interaction.caller);
    Ok(Reply::privately(interaction, question))
}

/// Closes a lobby, or asks whether to end the game that it has become.
pub async fn close(interaction: &Interaction, id: TableId) -> Outcome {
    match ask(interaction, id, Request::CloseLobby).await {
        Err(InteractionError::Denied(RequestError::AlreadyStarted)) => {
            ask_to_end(interaction, id).await
        }
        closed => closed,
    }
}

pub fn confirm_ending(table: &Table, caller: &Caller) -> Message {
    let title = title(table);
    let has_others = table.seats().people().count() > 1;
    if table.status() == Status::Lobby {
        let text = format!("Close {title}?");
        return confirmation(table, text, Action::Close, "Close the table");
    }
    let ends_alone = table.may_end_alone(caller);
    if ends_alone && table.dealt_seat(caller.id).is_some() {
        let text =
            format!("End {title} now? You are playing, so that concedes it: a loss for you.");
        let may_ask = table.check(caller, Request::ProposeEnd).is_ok();
        let ask = may_ask.then(|| {
            button(
                table,
                Action::ProposeEnd,
                "Ask the others first",
                Tone::Main,
            )
        });
        return confirmation(table, text, Action::End, "End the game").with_buttons(ask);
    }
    let mut text = if has_others && !ends_alone {
        format!(
            "End {title}? Only finished rounds are scored, and most of the players present have to agree."
        )
    } else if table.is_arranged() {
        format!("End {title} now? It will have no result.")
    } else {
        format!("End {title} now? Only finished rounds are scored.")
    };
    if table.is_behind(caller.id) {
        text += if has_others {
            " You are behind, so it is a loss for you unless every side agrees."
        } else {
            " You are behind, so it counts as a loss."
        };
    }
    confirmation(table, text, Action::End, "End the game")
}

/// `request` is one of the ways to end a table.
pub async fn ask(interaction: &Interaction, id: TableId, request: Request) -> Outcome {
    let table = interaction.request(id, request).await?;
    let message = if table.status().is_open() {
        Message::text(format!(
            "You have voted to end {}. It ends when most of those present agree.",
            title(&table)
        ))
    } else {
        ended(&table)
    };
    Ok(Reply::privately(interaction, message))
}

pub async fn cast_vote(interaction: &Interaction, id: TableId, to_end: bool) -> Outcome {
    let table = interaction.request(id, Request::Vote { to_end }).await?;
    let message = if table.status().is_open() {
        vote(&table)
    } else {
        ended(&table)
    };
    Ok(Reply::InPlace(message, None))
}

fn ended(table: &Table) -> Message {
    Message::text(format!("{} has ended.", title(table)))
}

pub fn vote(table: &Table) -> Message {
    let title = title(table);
    let Some((agreed, needed)) = table.votes_to_end() else {
        return Message::text(format!("{title} plays on."));
    };
    let seats = agreed.iter().filter_map(|&id| table.seats().seat_of(id));
    let names = if agreed.is_empty() {
        "nobody present".into()
    } else {
        Vec::from_iter(seats.map(|seat| name_at(table, seat))).join(", ")
    };
    Message::text(format!(
        "End {title} now, and score its finished rounds? That takes {needed} players. So far: {names}. \
         Unless every side agrees, it is a loss for any of them who is behind."
    ))
    .with_buttons([
        button(table, Action::VoteEnd, "End the game", Tone::Danger),
        button(table, Action::VoteOn, "Play on", Tone::Plain),
    ])
}

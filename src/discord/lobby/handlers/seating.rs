//! Opening a table, filling its seats and dealing.

use crate::{
    discord::{
        kit::{Interaction, Message, Outcome, Reply, check_channel, check_membership, title},
        lobby::screens,
    },
    engine::DealError,
    host::{Opening, Request, RequestError, ServiceError, Table},
    ids::{PersonId, TableId},
    players::Level,
};

pub async fn open(interaction: &Interaction, mut opening: Opening) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    check_channel(interaction).await?;
    opening.may_attach = interaction.may_attach();
    let wanted_thread = opening.wants_thread;
    opening.wants_thread &= interaction.may_make_threads();
    let mut opened = screens::opened(&bot.service.open(caller, opening).await?);
    if wanted_thread {
        opened.content += &interaction.why_no_threads();
    }
    Ok(Reply::aside(interaction, opened))
}

pub async fn practice(interaction: &Interaction, opening: Opening, level: Level) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    let table = bot.service.practice(caller, opening, level).await?;
    Ok(Reply::Private(screens::opened(&table)))
}

pub async fn join(interaction: &Interaction, id: TableId, partner: Option<PersonId>) -> Outcome {
    let caller = &interaction.caller;
    if caller.server.is_none() {
        check_membership(interaction, &interaction.look(id).await?).await?;
    }
    let say = |table: &Table| screens::joined(table, caller.id, partner);
    ask(interaction, id, Request::Join { partner }, say).await
}

pub async fn leave(interaction: &Interaction, id: TableId) -> Outcome {
    let say = |table: &Table| format!("You have left {}.", title(table));
    ask(interaction, id, Request::LeaveLobby, say).await
}

pub async fn remove(interaction: &Interaction, id: TableId, person: PersonId) -> Outcome {
    let say = |table: &Table| {
        let title = title(table);
        format!("<@{person}> has been removed from {title}, and cannot join it again.")
    };
    ask(interaction, id, Request::Remove(person), say).await
}

pub async fn add_computer(interaction: &Interaction, id: TableId, level: Level) -> Outcome {
    let say = |table: &Table| format!("A computer ({level}) is seated at {}.", title(table));
    ask(interaction, id, Request::AddComputer(level), say).await
}

pub async fn fill(interaction: &Interaction, id: TableId) -> Outcome {
    ask(interaction, id, Request::FillSeats, number_seated).await
}

pub async fn remove_computer(interaction: &Interaction, id: TableId) -> Outcome {
    ask(interaction, id, Request::RemoveComputer, number_seated).await
}

fn number_seated(table: &Table) -> String {
    format!(
        "{} has {} seated.",
        title(table),
        table.seats().chairs().len()
    )
}

pub async fn start(interaction: &Interaction, id: TableId, first: Option<PersonId>) -> Outcome {
    let say = |table: &Table| {
        let title = title(table);
        format!("The cards are dealt at {title}. Everyone gets theirs by DM.")
    };
    ask(interaction, id, Request::Start { first }, say).await
}

/// A press on the lobby is answered by the lobby as it now is, and anything else by `say`.
async fn ask(
    interaction: &Interaction,
    id: TableId,
    request: Request,
    say: impl FnOnce(&Table) -> String,
) -> Outcome {
    match interaction.request(id, request).await {
        Ok(table) if interaction.is_public_press() => {
            Ok(in_place_of_public(interaction, &table).await)
        }
        Ok(table) => Ok(Reply::privately(interaction, Message::text(say(&table)))),
        Err(ServiceError::Denied(why @ RequestError::Deal(DealError::WrongPlayerCount { .. }))) => {
            let ways = screens::ways_to_fit(&interaction.look(id).await?);
            Ok(Reply::Private(
                Message::text(why.to_string()).with_buttons(ways),
            ))
        }
        Err(error) => Err(error.into()),
    }
}

/// The answer to a press on the public table that has changed it.
pub async fn in_place_of_public(interaction: &Interaction, table: &Table) -> Reply {
    let pictures = table.may_attach() && interaction.may_attach();
    let public = screens::public(&interaction.bot, table, &[], pictures).await;
    Reply::InPlace(public, None).showing(table)
}

//! Opening and changing a table, and asking first where that cannot be undone.

use std::time::Duration;

use tokio::time::{sleep, timeout};

use super::{
    looking_back::played_for,
    play::{drawn_panel, hand, panel},
};
use crate::{
    discord::{
        client::Failure,
        custom_id::{Action, Id},
        interaction::Interaction,
        message::{Button, Message, Tone},
        panel::Screen,
        reply::{Outcome, Problem, Reply},
        screens,
    },
    engine::DealError,
    host::{Denied, Opening, Request, ServiceError, Table},
    ids::TableId,
};

/// What a panel's heading can spare for the turns that were played for someone.
const ROOM_FOR_PLAYED: usize = 700;
const LONGEST_CHECK: Duration = Duration::from_secs(10);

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
    Ok(Reply::Private(opened))
}

pub async fn rematch(interaction: &Interaction, id: TableId) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    check_channel(interaction).await?;
    let finished = interaction.look(id).await?;
    finished.rematch_terms(caller)?;
    check_membership(interaction, &finished).await?;
    let message = match bot.service.rematch(caller, id).await {
        Err(ServiceError::Denied(why @ Denied::AlreadyRematched(next))) => {
            let next = interaction.look(next).await.ok();
            let join = next.filter(|next| next.may_join(caller.id)).map(|next| {
                Button::new(
                    Id::Table(next.id(), Action::Join),
                    format!("Join {}", next.name()),
                    Tone::Main,
                )
            });
            Message::text(why.to_string()).with_buttons(join)
        }
        opened => screens::opened(&opened?),
    };
    Ok(Reply::Private(message))
}

/// A DM does not show whether someone is still in the table's server, so Discord is asked.
async fn check_membership(interaction: &Interaction, table: &Table) -> Result<(), Problem> {
    let Interaction { bot, caller, .. } = interaction;
    let Some(place) = table.place().filter(|_| caller.server.is_none()) else {
        return Ok(());
    };
    let asking = async {
        loop {
            match bot.client.is_member(place.server, caller.id).await {
                Err(Failure::NotYet(wait)) => sleep(wait).await,
                answer => return answer,
            }
        }
    };
    Err(Problem::said(match timeout(LONGEST_CHECK, asking).await {
        Ok(Ok(true)) => return Ok(()),
        Ok(Ok(false)) => {
            "You are no longer in this table's server, so you cannot begin a game there."
        }
        _ => "I could not check that you are still in this table's server. Try again from there.",
    }))
}

pub async fn list(interaction: &Interaction, page: usize) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    let overview = bot.service.overview(caller, page).await?;
    Ok(Reply::privately(
        interaction,
        screens::list(&overview, caller),
    ))
}

pub async fn question(interaction: &Interaction, id: TableId) -> Outcome {
    let table = interaction.look(id).await?;
    Ok(Reply::Private(screens::question(
        &table,
        interaction.caller.id,
    )))
}

pub fn is_public_press(interaction: &Interaction) -> bool {
    interaction.source.is_some_and(|source| !source.is_private)
}

/// The answer to a press on the public table that has changed it.
pub async fn in_place_of_public(interaction: &Interaction, table: &Table) -> Reply {
    let pictures = table.may_attach() && interaction.may_attach();
    let public = screens::public(&interaction.bot, table, &[], pictures).await;
    Reply::InPlace(public, None).showing(table)
}

/// Refuses a channel in which the bot could not keep a table.
pub async fn check_channel(interaction: &Interaction) -> Result<(), Problem> {
    let Interaction { bot, caller, .. } = interaction;
    let lacking = interaction.lacking();
    if !lacking.is_empty() {
        return Err(Problem::Said(format!(
            "I can't keep a table in this channel. Ask whoever manages it to allow me: {}.",
            lacking.join(", ")
        )));
    }
    if interaction.needs_membership() && bot.client.is_in_thread(caller.channel).await == Ok(false)
    {
        return Err(Problem::Said(format!(
            "I can't post in this private thread, since I am not a member of it. Mention <@{}> in a message here to add me, and try again.",
            bot.client.user()
        )));
    }
    Ok(())
}

/// Makes a request, and answers where the caller is looking.
pub async fn change(interaction: &Interaction, id: TableId, request: Request) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    let is_press = interaction.source.is_some();
    if matches!(request, Request::Join { .. }) && caller.server.is_none() {
        check_membership(interaction, &interaction.look(id).await?).await?;
    }
    let table = match bot.service.request(caller, id, request).await {
        // Someone else has resumed since the button was drawn.
        Err(ServiceError::Denied(Denied::NotPaused)) if is_press => {
            return hand(interaction, id).await;
        }
        Err(ServiceError::Denied(why @ Denied::Deal(DealError::WrongPlayerCount { .. }))) => {
            let ways = screens::ways_to_fit(&interaction.look(id).await?);
            return Ok(Reply::Private(
                Message::text(why.to_string()).with_buttons(ways),
            ));
        }
        changed => changed?,
    };
    let is_public_press = is_public_press(interaction);
    let said = screens::outcome(&table, caller, &request);
    Ok(match request {
        Request::Join { .. }
        | Request::LeaveLobby
        | Request::FillSeats
        | Request::RemoveComputer
        | Request::Start { .. }
            if is_public_press =>
        {
            in_place_of_public(interaction, &table).await
        }
        Request::Vote { .. } | Request::AgreeToPause | Request::AnswerOffer { .. }
            if is_public_press =>
        {
            Reply::InPlace(said, None)
        }
        Request::ComeBack | Request::Resume
            if is_press && table.seats().person(caller.id).is_some() =>
        {
            let note = match request {
                Request::ComeBack => welcome(interaction, &table).await,
                _ => said.content,
            };
            return panel(interaction, &table, &Screen::Main, &note);
        }
        _ => Reply::privately(interaction, said),
    })
}

/// For the button on a notice in a DM, which must not become a second panel there.
pub async fn come_back_aside(interaction: &Interaction, id: TableId) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    let table = bot.service.request(caller, id, Request::ComeBack).await?;
    let note = welcome(interaction, &table).await;
    Ok(Reply::aside(
        interaction,
        drawn_panel(interaction, &table, &Screen::Main, &note)?,
    ))
}

async fn welcome(interaction: &Interaction, table: &Table) -> String {
    let said = screens::outcome(table, &interaction.caller, &Request::ComeBack);
    let played = played_for(interaction, table, ROOM_FOR_PLAYED).await;
    Vec::from_iter(played.into_iter().chain([said.content])).join("\n")
}

/// Leaves a lobby, or asks whether to leave a game.
pub async fn leave(interaction: &Interaction, id: TableId) -> Outcome {
    match change(interaction, id, Request::LeaveLobby).await {
        Err(Problem::Denied(Denied::AlreadyStarted)) => {
            let table = interaction.look(id).await?;
            Ok(Reply::Private(screens::confirm_leaving(
                &table,
                &interaction.caller,
            )))
        }
        left => left,
    }
}

/// Closes a lobby, or asks whether to end the game that it has become.
pub async fn close(interaction: &Interaction, id: TableId) -> Outcome {
    match change(interaction, id, Request::CloseLobby).await {
        Err(Problem::Denied(Denied::AlreadyStarted)) => ask_to_end(interaction, id).await,
        closed => closed,
    }
}

pub async fn ask_to_end(interaction: &Interaction, id: TableId) -> Outcome {
    let table = interaction.look(id).await?;
    table.check(&interaction.caller, Request::End)?;
    let question = screens::confirm_ending(&table, &interaction.caller);
    Ok(Reply::privately(interaction, question))
}

/// In a DM, or for a practice game, only the caller is shown it.
pub async fn show(interaction: &Interaction, id: TableId) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    let (table, may_attach) = (interaction.look(id).await?, interaction.may_attach());
    if caller.server.is_none() || table.is_practice() {
        let me = table.seats().person(caller.id);
        let pictures = may_attach && me.is_none_or(|me| !me.settings.text_only);
        let public = screens::public(bot, &table, &[], pictures).await;
        return Ok(Reply::Private(public));
    }
    check_channel(interaction).await?;
    change(interaction, id, Request::Show { may_attach }).await
}

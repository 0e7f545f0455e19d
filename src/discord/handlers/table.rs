//! Changing a table, and asking first where that cannot be undone.

use super::{check_channel, play::panel};
use crate::{
    discord::{
        Bot,
        interaction::Interaction,
        panel::Screen,
        reply::{Outcome, Problem, Reply},
        screens,
    },
    host::{Denied, Request, ServiceError, Table},
    ids::TableId,
};

/// Makes a request, and answers where the caller is looking.
pub async fn change(
    bot: &Bot,
    interaction: &Interaction,
    id: TableId,
    request: Request,
) -> Outcome {
    let (caller, is_press) = (&interaction.caller, interaction.source.is_some());
    let table = match bot.service.request(caller, id, request).await {
        // Someone else has resumed since the button was drawn.
        Err(ServiceError::Denied(Denied::NotPaused)) if is_press => {
            return panel(
                interaction,
                &bot.service.look(caller, id).await?,
                &Screen::default(),
                "",
            );
        }
        changed => changed?,
    };
    let is_public_press = interaction.source.is_some_and(|source| !source.is_private);
    let said = screens::outcome(&table, caller, &request);
    Ok(match request {
        Request::Join { .. }
        | Request::LeaveLobby
        | Request::FillSeats
        | Request::RemoveComputer
        | Request::Start { .. }
            if is_public_press =>
        {
            let pictures = table.may_attach() && interaction.may_attach();
            let public = screens::public(&bot.forecasts, &table, &[], pictures).await;
            Reply::InPlace(public, None).showing(&table)
        }
        Request::Vote { .. } | Request::AnswerOffer { .. } if is_public_press => {
            Reply::InPlace(said, None)
        }
        Request::ComeBack | Request::Resume
            if is_press && table.seats().person(caller.id).is_some() =>
        {
            return panel(interaction, &table, &Screen::default(), &said.content);
        }
        _ => Reply::privately(interaction, said),
    })
}

fn is_dealt(outcome: &Outcome) -> bool {
    matches!(
        outcome,
        Err(Problem::Service(ServiceError::Denied(
            Denied::AlreadyStarted
        )))
    )
}

pub async fn leave(bot: &Bot, interaction: &Interaction, id: TableId) -> Outcome {
    let left = change(bot, interaction, id, Request::LeaveLobby).await;
    if !is_dealt(&left) {
        return left;
    }
    let table = bot.service.look(&interaction.caller, id).await?;
    Ok(Reply::Private(screens::confirm_leaving(&table)))
}

pub async fn close(bot: &Bot, interaction: &Interaction, id: TableId) -> Outcome {
    let closed = change(bot, interaction, id, Request::CloseLobby).await;
    if !is_dealt(&closed) {
        return closed;
    }
    ask_to_end(
        interaction,
        &bot.service.look(&interaction.caller, id).await?,
    )
}

pub fn ask_to_end(interaction: &Interaction, table: &Table) -> Outcome {
    table.check(&interaction.caller, Request::End)?;
    let question = screens::confirm_ending(table, &interaction.caller);
    Ok(Reply::privately(interaction, question))
}

/// In a DM, or for a practice game, only the caller is shown it.
pub async fn show(bot: &Bot, interaction: &Interaction, table: &Table) -> Outcome {
    if interaction.caller.server.is_none() || table.is_practice() {
        let pictures = screens::wants_pictures(table, interaction);
        return Ok(Reply::Private(
            screens::public(&bot.forecasts, table, &[], pictures).await,
        ));
    }
    check_channel(bot, interaction).await?;
    let may_attach = interaction.may_attach();
    change(bot, interaction, table.id(), Request::Show { may_attach }).await
}

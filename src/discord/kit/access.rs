//! Whether the bot can keep a table in a channel, and whether a person is still in its server.

use std::time::Duration;

use tokio::time::{sleep, timeout};

use super::{bot::Bot, error::InteractionError, interaction::Interaction};
use crate::{
    discord::client::{Member, ResponseErrorKind},
    host::Table,
    ids::{PersonId, ServerId},
};

const LONGEST_CHECK: Duration = Duration::from_secs(10);

/// Refuses a channel in which the bot could not keep a table.
pub async fn check_channel(interaction: &Interaction) -> Result<(), InteractionError> {
    let Interaction { bot, caller, .. } = interaction;
    let lacking = interaction.lacking();
    if !lacking.is_empty() {
        return Err(InteractionError::Said(format!(
            "I can't keep a table in this channel. Ask whoever manages it to allow me: {}.",
            lacking.join(", ")
        )));
    }
    if interaction.needs_membership() && bot.client.is_in_thread(caller.channel).await == Ok(false)
    {
        return Err(InteractionError::Said(format!(
            "I can't post in this private thread, since I am not a member of it. Mention <@{}> in a message here to add me, and try again.",
            bot.client.user()
        )));
    }
    Ok(())
}

/// A DM does not show whether someone is still in the table's server, so Discord is asked.
pub async fn check_membership(
    interaction: &Interaction,
    table: &Table,
) -> Result<(), InteractionError> {
    let Interaction { bot, caller, .. } = interaction;
    let Some(place) = table.place().filter(|_| caller.server.is_none()) else {
        return Ok(());
    };
    Err(InteractionError::said(
        match member(bot, place.server, caller.id).await {
            Ok(Some(_)) => return Ok(()),
            Ok(None) => {
                "You are no longer in this table's server, so you cannot begin a game there."
            }
            Err(_) => {
                "I could not check that you are still in this table's server. Try again from there."
            }
        },
    ))
}

/// None if Discord says that they are not in the server.
pub async fn member(
    bot: &Bot,
    server: ServerId,
    person: PersonId,
) -> Result<Option<Member>, InteractionError> {
    let asking = async {
        loop {
            match bot.client.member(server, person).await {
                Err(ResponseErrorKind::NotYet(wait)) => sleep(wait).await,
                answer => return answer.ok(),
            }
        }
    };
    let answer = timeout(LONGEST_CHECK, asking).await.ok().flatten();
    answer.ok_or(InteractionError::said(
        "Discord did not tell me about a member just now, so nothing was changed. Try again in a moment.",
    ))
}

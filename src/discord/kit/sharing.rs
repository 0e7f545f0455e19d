//! **Post to the channel**.

use super::{Button, Id, Interaction, InteractionError, Message, Outcome, Reply, Tone, UnknownId};
use crate::{
    discord::client::ResponseErrorKind,
    render::names::{clean, escape},
};

pub fn button(id: Id) -> Button {
    Button::new(id, "Post to the channel", Tone::Plain)
}

/// Quietly, and once however often the button is tapped.
pub async fn post(interaction: &Interaction, mut page: Message) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    let source = interaction
        .source
        .filter(|it| it.is_ephemeral && caller.server.is_some());
    let nonce = format!("p{:x}", source.ok_or(UnknownId)?.message.0);
    page.rows.clear();
    page.content += &format!("\n-# Posted by {}", escape(&clean(&caller.name)));
    let posted = bot.client.send(caller.channel, page.to_post(nonce, false));
    let why = match posted.await {
        Ok(_) => return Ok(Reply::aside(interaction, Message::text("Posted."))),
        Err(ResponseErrorKind::NoAccess) => {
            "I may not post in this channel. Try one in which I can keep a table."
        }
        Err(_) => "Discord did not take that just now. Press it again in a moment.",
    };
    Err(InteractionError::said(why))
}

//! `/help`.

use super::lessons;
use crate::{
    discord::kit::{Button, Context, Done, Id, Message, Reply, Tone, answer},
    host::Caller,
};

/// Learn the game, or start one
#[poise::command(slash_command)]
pub async fn help(context: Context<'_>) -> Done {
    answer(context, async |interaction| {
        Ok(Reply::Private(page(0, &interaction.caller)))
    })
    .await
}

pub fn page(number: usize, caller: &Caller) -> Message {
    let open = caller
        .server
        .map(|_| Button::new(Id::NewTable, "Open a table here", Tone::Good));
    let practice = Button::new(Id::Practice, "Practise with computers", Tone::Plain);
    let privacy = Button::new(Id::Privacy, "Privacy", Tone::Plain);
    lessons::page(number, &Id::help_prefix())
        .with_buttons(open.into_iter().chain([practice, privacy]))
}

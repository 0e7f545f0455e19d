//! The privacy page, `/forget-me`, and clearing away what is no longer kept.

mod page;
mod retention;

use super::kit::{
    Button, Context, Done, Id, Interaction, InteractionError, Message, Outcome, Reply, Tone, answer,
};

pub use self::{
    page::page,
    retention::{clear_old_data, on_event},
};

const QUESTION: &str = "\
**Forget you, in every server?** This cannot be undone.
- Computers take your seats in games under way.
- Your id, names, settings, stats, ratings, own rules, practice games, and score pads with no other member on them are deleted.
- Other people keep their games and events, with you as a former player.
- Messages already posted in Discord stay.

With many games behind you, it can take a minute.";

/// Delete everything that this bot stores about you
#[poise::command(slash_command, rename = "forget-me")]
pub async fn forget_me(context: Context<'_>) -> Done {
    answer(context, async |_| Ok(Reply::Private(question()))).await
}

pub fn question() -> Message {
    Message::text(QUESTION).with_buttons([
        Button::new(Id::Dismiss, "Keep everything", Tone::Plain),
        Button::new(Id::Forget, "Forget me", Tone::Danger),
    ])
}

pub async fn confirm(interaction: &Interaction) -> Outcome {
    interaction.bot.service.forget(&interaction.caller).await.map_err(|error| {
        tracing::warn!("someone could not be forgotten in full: {error}");
        InteractionError::said(
            "I lost touch with my database before I had finished. Press **Forget me** again in a moment, and I will do the rest.",
        )
    })?;
    let done = "You have been forgotten. If you play again, you start afresh.";
    Ok(Reply::privately(interaction, Message::text(done)))
}

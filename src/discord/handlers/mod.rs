//! What a command or a press does. Both come here, so the two cannot drift apart.

mod play;
mod table;

pub(super) use self::{
    play::{export, hand, practice, press_panel, rules, scores, type_move},
    table::{ask_to_end, change, close, leave, open, rematch, show},
};
use super::{
    interaction::Interaction,
    reply::{Outcome, Reply},
    screens,
};
use crate::host::{Away, Settings};

pub async fn change_settings(
    interaction: &Interaction,
    change: impl FnOnce(&mut Settings),
) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    let settings = bot.service.change_settings(caller.id, change).await?;
    let page = screens::settings(&settings, bot.service.now());
    Ok(Reply::privately(interaction, page))
}

pub async fn set_away(interaction: &Interaction, away: Option<Away>) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    let settings = bot.service.set_away(caller.id, away).await?;
    let page = screens::away(&settings, bot.service.now());
    Ok(Reply::privately(interaction, page))
}

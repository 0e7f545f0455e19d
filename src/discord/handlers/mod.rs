//! What a command or a press does. Both come here, so the two cannot drift apart.

mod play;
mod table;

pub(super) use self::play::{practice, press_panel, type_move};
use super::{
    Bot,
    interaction::Interaction,
    panel::Screen,
    reply::{Outcome, Problem, Reply},
    screens,
};
use crate::{
    host::{Away, Opening, Request, Settings},
    ids::TableId,
};

/// Something to be done at one table.
#[derive(Clone, Copy)]
pub enum Operation {
    Change(Request),
    /// Leaves a lobby, or asks whether to leave a game.
    Leave,
    AskToEnd,
    /// Closes a lobby, or asks whether to end the game that it has become.
    Close,
    Rematch,
    Show,
    Hand,
    Scores,
    Rules,
    Export,
}

pub async fn at_table(
    bot: &Bot,
    interaction: &Interaction,
    id: TableId,
    operation: Operation,
) -> Outcome {
    let look = || bot.service.look(&interaction.caller, id);
    match operation {
        Operation::Change(request) => table::change(bot, interaction, id, request).await,
        Operation::Leave => table::leave(bot, interaction, id).await,
        Operation::AskToEnd => table::ask_to_end(interaction, &look().await?),
        Operation::Close => table::close(bot, interaction, id).await,
        Operation::Rematch => {
            check_channel(bot, interaction).await?;
            let table = bot.service.rematch(&interaction.caller, id).await?;
            Ok(Reply::Private(screens::opened(&table)))
        }
        Operation::Show => table::show(bot, interaction, &look().await?).await,
        Operation::Hand => play::panel(interaction, &look().await?, &Screen::default(), ""),
        Operation::Scores => play::scores(bot, interaction, &look().await?).await,
        Operation::Rules => Ok(Reply::Private(screens::rules(look().await?.rules()))),
        Operation::Export => play::export(bot, &look().await?).await,
    }
}

pub async fn open(bot: &Bot, interaction: &Interaction, mut opening: Opening) -> Outcome {
    check_channel(bot, interaction).await?;
    opening.may_attach = interaction.may_attach();
    let table = bot.service.open(&interaction.caller, opening).await?;
    Ok(Reply::Private(screens::opened(&table)))
}

/// Refuses a channel in which the bot could not keep a table.
async fn check_channel(bot: &Bot, interaction: &Interaction) -> Result<(), Problem> {
    let lacking = interaction.lacking();
    if !lacking.is_empty() {
        return Err(Problem::Said(format!(
            "I can't keep a table in this channel. Ask whoever manages it to allow me: {}.",
            lacking.join(", ")
        )));
    }
    if interaction.needs_membership()
        && bot.client.is_in_thread(interaction.caller.channel).await == Ok(false)
    {
        return Err(Problem::Said(format!(
            "I can't post in this private thread, since I am not a member of it. Mention <@{}> in a message here to add me, and try again.",
            bot.client.user()
        )));
    }
    Ok(())
}

pub async fn change_settings(
    bot: &Bot,
    interaction: &Interaction,
    change: impl FnOnce(&mut Settings),
) -> Outcome {
    let settings = bot
        .service
        .change_settings(interaction.caller.id, change)
        .await?;
    let page = screens::settings(&settings, bot.service.now());
    Ok(Reply::privately(interaction, page))
}

pub async fn set_away(bot: &Bot, interaction: &Interaction, away: Option<Away>) -> Outcome {
    let settings = bot.service.set_away(interaction.caller.id, away).await?;
    let page = screens::away(&settings, bot.service.now());
    Ok(Reply::privately(interaction, page))
}

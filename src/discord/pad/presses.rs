//! What each of a pad's controls does.

use super::{
    entering::{self, changed, enter},
    menus,
    sheet::show,
    spreadsheet,
    step::{Step, Word, read_ending},
};
use crate::{
    discord::kit::{
        Interaction, Message, Outcome, Reply, UnknownId, check_channel, rules_with_differences,
    },
    engine::pad::Edit,
    ids::PadId,
};

/// `value` is what was chosen in a menu.
pub async fn press(
    interaction: &Interaction,
    id: PadId,
    step: &str,
    value: Option<&str>,
) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    let service = &bot.service;
    let look = async || service.look_at_pad(caller, id).await;
    let chosen = || {
        value
            .and_then(|it| it.parse::<u8>().ok())
            .map(usize::from)
            .ok_or(UnknownId)
    };
    let screen = match Step::read(step).ok_or(UnknownId)? {
        Step::Open(kind) => return entering::open(interaction, id, kind).await,
        Step::Submit(kind, seen) => return entering::submit(interaction, id, kind, seen).await,
        Step::Retype(draft) => return entering::retype(interaction, id, draft).await,
        Step::Insist(draft) => return entering::insist(interaction, id, draft).await,
        Step::Ending(round, ending, seen) => {
            let ending = ending.or(value.and_then(read_ending)).ok_or(UnknownId)?;
            return enter(interaction, id, Edit::Ending(round, ending), Some(seen)).await;
        }
        Step::Word(Word::End) => return enter(interaction, id, Edit::End, None).await,
        Step::Word(Word::Reopen) => return enter(interaction, id, Edit::Reopen, None).await,
        Step::Confirm(seen) => {
            return changed(
                interaction,
                &service.confirm_pad(caller, id, seen).await?,
                "",
            )
            .await;
        }
        Step::Word(Word::Erase) => {
            let pad = service.erase_from_pad(caller, id, chosen()?).await?;
            return show(interaction, &pad, "That name is erased.").await;
        }
        Step::Word(Word::Show) => return show(interaction, &look().await?, "").await,
        Step::Word(Word::Download) => {
            return Ok(Reply::Private(spreadsheet::sheet(
                &look().await?,
                interaction.book_names().await?,
            )));
        }
        Step::Word(Word::Rules) => {
            let pad = look().await?;
            let page = rules_with_differences(pad.rules(), pad.base());
            return Ok(Reply::Private(
                page.naming_books(interaction.book_names().await?),
            ));
        }
        Step::Word(Word::Post) => {
            check_channel(interaction).await?;
            service
                .post_pad(caller, id, interaction.may_attach())
                .await?;
            Message::text("The pad is on its way to the bottom of this channel.")
        }
        Step::Word(Word::More) => menus::more(&look().await?),
        Step::Word(Word::AskToErase) => menus::guests(&look().await?),
        Step::Word(Word::AskToEnd) => menus::ask_to_end(&look().await?),
        Step::Bonuses(round) => menus::bonuses(&look().await?, round),
        Step::Word(Word::ChooseRound) => {
            let page = menus::round(&look().await?, chosen()?, interaction.reader().await?.style);
            page.naming_books(interaction.book_names().await?)
        }
    };
    Ok(Reply::aside(interaction, screen))
}

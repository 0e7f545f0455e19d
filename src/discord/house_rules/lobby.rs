//! Choosing other rules for a lobby.

use super::{catalogue::Catalogue, sets};
use crate::{
    discord::{
        custom_id::{Action, Id, UnknownId},
        interaction::Interaction,
        message::Message,
        reply::{Outcome, Problem, Reply},
        screens,
    },
    host::house_rules::RuleSet,
    ids::TableId,
};

pub async fn ask_for_rules(interaction: &Interaction, id: TableId) -> Outcome {
    let table = interaction.look(id).await?;
    table.check_lobby_change(&interaction.caller)?;
    let question = Message::text(format!(
        "Choose the rules for {}. `/houserules` makes your own.",
        screens::title(&table)
    ));
    let (catalogue, menu) = (
        Catalogue::of(interaction).await?,
        Id::Table(id, Action::UseRules),
    );
    let choices = catalogue.for_one_menu().map(sets::choice);
    Ok(Reply::Private(question.with_menu(
        menu,
        "Choose the rules",
        choices,
    )))
}

/// The rules that were chosen in that menu.
pub async fn chosen_rules(
    interaction: &Interaction,
    tag: Option<&str>,
) -> Result<RuleSet, Problem> {
    let tag = tag.and_then(|tag| tag.parse().ok()).ok_or(UnknownId)?;
    let catalogue = Catalogue::of(interaction).await?;
    Ok(catalogue.tagged(tag)?.readable()?.clone())
}

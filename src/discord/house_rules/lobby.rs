//! Giving a lobby other rules.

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
    render::names::escape,
};

pub async fn ask_for_rules(interaction: &Interaction, id: TableId) -> Outcome {
    let table = interaction.look(id).await?;
    table.check_rules_change(&interaction.caller)?;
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

/// `tag` is that of an entry in the catalogue.
pub async fn use_rules(interaction: &Interaction, id: TableId, tag: Option<&str>) -> Outcome {
    let tag = tag.and_then(|tag| tag.parse().ok()).ok_or(UnknownId)?;
    let catalogue = Catalogue::of(interaction).await?;
    change(interaction, id, catalogue.tagged(tag)?.readable()?.clone()).await
}

pub async fn use_fitting_rules(interaction: &Interaction, id: TableId) -> Outcome {
    let table = interaction.look(id).await?;
    table.check_rules_change(&interaction.caller)?;
    let none = "No preset fits the number now seated. Wait for more, or press **Change rules**.";
    change(
        interaction,
        id,
        table.fitting_rules().ok_or(Problem::said(none))?,
    )
    .await
}

async fn change(interaction: &Interaction, id: TableId, set: RuleSet) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    let table = bot.service.change_rules(caller, id, set).await?;
    if interaction.source.is_some_and(|source| !source.is_private) {
        let lobby = screens::public(&bot.forecasts, &table, &[], false).await;
        return Ok(Reply::InPlace(lobby, None).showing(&table));
    }
    let (title, name) = (screens::title(&table), escape(&table.rules().name));
    let said = Message::text(format!("{title} now plays by **{name}**."));
    Ok(Reply::privately(interaction, said))
}

//! What a host changes: the rules, the deadline, the name, the guests and the partners.

use super::seating::in_place_of_public;
use crate::{
    discord::{
        kit::{
            Action, Id, Interaction, InteractionError, Message, Outcome, Reply, Tone, UnknownId,
            button,
            catalogue::{self, Catalogue},
            title,
        },
        lobby::screens,
    },
    host::{Change, RequestError, house_rules::RuleSet},
    ids::TableId,
};

pub async fn change_terms(interaction: &Interaction, id: TableId, change: Change) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    let table = bot.service.change_terms(caller, id, change.clone()).await?;
    Ok(if interaction.is_public_press() {
        in_place_of_public(interaction, &table).await
    } else {
        Reply::privately(interaction, screens::changed(&table, &change))
    })
}

/// `tag` is what was chosen in the menu of rules.
pub async fn use_rules(interaction: &Interaction, id: TableId, tag: Option<&str>) -> Outcome {
    let change = Change {
        rules: Some(chosen_rules(interaction, tag).await?),
        ..Change::default()
    };
    change_terms(interaction, id, change).await
}

pub async fn use_fitting_rules(interaction: &Interaction, id: TableId) -> Outcome {
    let table = interaction.look(id).await?;
    table.check_lobby_change(&interaction.caller)?;
    let none = "No preset fits the number now seated. Wait for more, or press **Change rules**.";
    let change = table.fitting_rules().ok_or(InteractionError::said(none))?;
    change_terms(interaction, id, change).await
}

pub async fn ask_for_teams(interaction: &Interaction, id: TableId) -> Outcome {
    let table = interaction.look(id).await?;
    table.check_lobby_change(&interaction.caller)?;
    match table.seats().side_size_in_view(table.rules()) {
        1 => Err(RequestError::NoPartners.into()),
        _ => Ok(Reply::Private(screens::teams(&table))),
    }
}

pub async fn team_up(interaction: &Interaction, id: TableId, tags: Vec<u32>) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    let table = bot.service.team_up(caller, id, &tags).await?;
    Ok(Reply::privately(interaction, screens::teams(&table)))
}

pub async fn set_fast(interaction: &Interaction, id: TableId, is_fast: bool) -> Outcome {
    let change = Change {
        is_fast: Some(is_fast),
        ..Change::default()
    };
    change_terms(interaction, id, change).await
}

pub async fn set_unaided(interaction: &Interaction, id: TableId, is_unaided: bool) -> Outcome {
    let change = Change {
        is_unaided: Some(is_unaided),
        ..Change::default()
    };
    change_terms(interaction, id, change).await
}

pub async fn ask_for_rules(interaction: &Interaction, id: TableId) -> Outcome {
    let table = interaction.look(id).await?;
    table.check_lobby_change(&interaction.caller)?;
    let question = Message::text(format!(
        "Choose the rules for {}. `/houserules` makes your own.",
        title(&table)
    ));
    let catalogue = Catalogue::of(interaction).await?;
    let menu = Id::Table(id, Action::UseRules);
    let choices = catalogue.for_one_menu().map(catalogue::choice);
    let suggestions = if table.is_unaided() {
        button(
            &table,
            Action::AllowSuggestions,
            "Play with suggestions",
            Tone::Plain,
        )
    } else {
        button(
            &table,
            Action::StopSuggestions,
            "Play without suggestions",
            Tone::Plain,
        )
    };
    let question = question.with_menu(menu, "Choose the rules", choices);
    Ok(Reply::Private(question.with_buttons([suggestions])))
}

/// The rules that were chosen in that menu.
pub async fn chosen_rules(
    interaction: &Interaction,
    tag: Option<&str>,
) -> Result<RuleSet, InteractionError> {
    let tag = tag.and_then(|tag| tag.parse().ok()).ok_or(UnknownId)?;
    let catalogue = Catalogue::of(interaction).await?;
    Ok(catalogue.tagged(tag)?.readable()?.clone())
}

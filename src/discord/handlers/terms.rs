//! What a host changes: the rules, the deadline, the name, the guests and the partners.

use super::table::{in_place_of_public, is_public_press};
use crate::{
    discord::{
        house_rules,
        interaction::Interaction,
        reply::{Outcome, Problem, Reply},
        screens,
    },
    host::{Change, Denied},
    ids::TableId,
};

pub async fn change_terms(interaction: &Interaction, id: TableId, change: Change) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    let table = bot.service.change_terms(caller, id, change.clone()).await?;
    Ok(match is_public_press(interaction) {
        true => in_place_of_public(interaction, &table).await,
        false => Reply::privately(interaction, screens::changed(&table, &change)),
    })
}

/// `tag` is what was chosen in the menu of rules.
pub async fn use_rules(interaction: &Interaction, id: TableId, tag: Option<&str>) -> Outcome {
    let change = Change {
        rules: Some(house_rules::chosen_rules(interaction, tag).await?),
        ..Change::default()
    };
    change_terms(interaction, id, change).await
}

pub async fn use_fitting_rules(interaction: &Interaction, id: TableId) -> Outcome {
    let table = interaction.look(id).await?;
    table.check_lobby_change(&interaction.caller)?;
    let none = "No preset fits the number now seated. Wait for more, or press **Change rules**.";
    let change = table.fitting_rules().ok_or(Problem::said(none))?;
    change_terms(interaction, id, change).await
}

pub async fn ask_for_teams(interaction: &Interaction, id: TableId) -> Outcome {
    let table = interaction.look(id).await?;
    table.check_lobby_change(&interaction.caller)?;
    match table.seats().side_size_in_view(table.rules()) {
        1 => Err(Denied::NoPartners.into()),
        _ => Ok(Reply::Private(screens::teams(&table))),
    }
}

pub async fn team_up(interaction: &Interaction, id: TableId, tags: Vec<u32>) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    let table = bot.service.team_up(caller, id, &tags).await?;
    Ok(Reply::privately(interaction, screens::teams(&table)))
}

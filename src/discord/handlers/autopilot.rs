//! Choosing a level of autopilot, and marking ranks for it.

use crate::{
    discord::{
        interaction::Interaction,
        reply::{Outcome, Reply},
        screens,
    },
    engine::Rank,
    host::{Denied, ServiceError, Status, Table},
    ids::TableId,
    players::autopilot::{Autopilot, Mark},
};

/// For one table or for all. With no level it only shows how things stand.
pub async fn autopilot(
    interaction: &Interaction,
    table: Option<TableId>,
    level: Option<Autopilot>,
) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    let settings = match (table, level) {
        (Some(id), None) => return at_table(interaction, &interaction.look(id).await?, ""),
        (Some(id), Some(level)) => {
            let table = bot.service.set_autopilot_at(caller, id, level).await?;
            return at_table(interaction, &table, "");
        }
        (None, None) => bot.service.settings(caller.id).await?,
        (None, Some(level)) => bot.service.set_autopilot(caller.id, level).await?,
    };
    let tables = bot.service.tables_of(caller.id).await?;
    Ok(Reply::aside(
        interaction,
        screens::autopilot(&settings, &tables, caller),
    ))
}

pub async fn mark(
    interaction: &Interaction,
    id: TableId,
    round: usize,
    mark: Mark,
    ranks: &[Rank],
) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    match bot.service.mark_ranks(caller, id, round, mark, ranks).await {
        Err(ServiceError::Denied(Denied::Stale)) => {
            let note = "That round is over, and its marks with it. Nothing was changed: mark your new hand here.";
            at_table(interaction, &interaction.look(id).await?, note)
        }
        marked => at_table(interaction, &marked?, ""),
    }
}

fn at_table(interaction: &Interaction, table: &Table, note: &str) -> Outcome {
    if table.status() != Status::Lobby {
        table.require(Status::Playing)?;
    }
    let screen = screens::autopilot_at(table, interaction.caller.id).ok_or(Denied::NotSeated)?;
    Ok(Reply::aside(interaction, screen.headed(note)))
}

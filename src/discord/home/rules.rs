//! `/rules`.

use crate::{
    discord::kit::{
        Context, Done, Interaction, Outcome, Reply, answer, any_rules, catalogue, rules_page,
    },
    host::{Purpose, RequestError, ServiceError},
    ids::TableId,
};

/// Explain the rules of your table, or of any rule set
#[poise::command(slash_command)]
pub async fn rules(
    context: Context<'_>,
    table: Option<String>,
    #[description = "A preset or house rules to read instead"]
    #[autocomplete = "any_rules"]
    rules: Option<String>,
) -> Done {
    answer(context, async |interaction| {
        if rules.is_none() {
            match interaction.find(Purpose::Manage, table.as_deref()).await {
                Err(ServiceError::Denied(RequestError::NoTables)) => {}
                found => return show_rules(interaction, found?).await,
            }
        }
        let opening = catalogue::opening(interaction, rules.as_deref()).await?;
        Ok(Reply::Private(rules_page(&opening.rules)))
    })
    .await
}

pub async fn show_rules(interaction: &Interaction, id: TableId) -> Outcome {
    let table = interaction.look(id).await?;
    Ok(Reply::Private(rules_page(table.rules())))
}

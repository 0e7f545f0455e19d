//! `/rules`, with all that a table's own messages leave out.

use crate::{
    discord::{
        history::screens::{check_button, fingerprint},
        kit::{
            Context, Done, FAST_GAME, Interaction, Outcome, Reply, UNAIDED, amendments, answer,
            any_rules, catalogue, differences_from_base, rules_page,
        },
        lobby,
    },
    engine::Rules,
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
        explain(interaction, &opening.rules).await
    })
    .await
}

/// Those of **Play now**.
pub async fn usual(interaction: &Interaction) -> Outcome {
    explain(
        interaction,
        &catalogue::usual_opening(interaction).await?.rules,
    )
    .await
}

async fn explain(interaction: &Interaction, rules: &Rules) -> Outcome {
    let names = interaction.book_names().await?;
    Ok(Reply::Private(rules_page(rules).naming_books(names)))
}

pub async fn show_rules(interaction: &Interaction, id: TableId) -> Outcome {
    let table = interaction.look(id).await?;
    let mut page = rules_page(table.rules());
    let mut notes = vec![
        page.content.clone(),
        lobby::screens::outlook(&interaction.bot, &table).await,
        (if table.is_fast() { FAST_GAME } else { "" }).into(),
        (if table.is_unaided() { UNAIDED } else { "" }).into(),
        amendments(&table).join("\n"),
        differences_from_base(table.rules(), table.base()),
    ];
    notes.retain(|note| !note.is_empty());
    if let Some(game) = table.public() {
        page = (page.with_footer(fingerprint(&table, game.round)))
            .with_buttons([check_button(&table, game.round)]);
    }
    let page = page.headed(notes.join("\n\n"));
    Ok(Reply::Private(page.naming_books(table.book_names())))
}

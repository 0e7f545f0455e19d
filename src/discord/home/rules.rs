//! `/rules`, with all that a table's own messages leave out.

use crate::{
    discord::{
        history::screens::{check_button, fingerprint},
        kit::{
            Action, Button, Context, Done, FAST_GAME, Id, Interaction, InteractionError, Message,
            Outcome, Reply, Tone, UNAIDED, amendments, answer, any_rules,
            catalogue::{Catalogue, Entry},
            differences_from_base, rules_file_name, rules_page, sharing,
        },
        lobby,
    },
    engine::Rules,
    host::{Purpose, RequestError, ServiceError, background::DRAWING},
    ids::TableId,
    render::{BookNames, RulesCard, names::escape},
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
        let catalogue = Catalogue::of(interaction).await?;
        explain(interaction, catalogue.asked_for(rules.as_deref())?).await
    })
    .await
}

/// Those of **Play now**.
pub async fn usual(interaction: &Interaction) -> Outcome {
    explain(interaction, Catalogue::of(interaction).await?.usual()).await
}

async fn explain(interaction: &Interaction, entry: &Entry) -> Outcome {
    let buttons = ways_to_share(
        interaction,
        [Id::RulesCard, Id::PostRules].map(|id| id(entry.tag())),
    );
    let page = rules_page(&entry.readable()?.rules).with_buttons(buttons);
    Ok(Reply::Private(
        page.naming_books(interaction.book_names().await?),
    ))
}

fn ways_to_share(interaction: &Interaction, [card, post]: [Id; 2]) -> Vec<Button> {
    let mut buttons = vec![Button::new(card, "Card to print", Tone::Plain)];
    buttons.extend(interaction.caller.server.map(|_| sharing::button(post)));
    buttons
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
    let mut buttons = ways_to_share(
        interaction,
        [Action::RulesCard, Action::PostRules].map(|it| Id::Table(id, it)),
    );
    if let Some(game) = table.public() {
        page = page.with_footer(fingerprint(&table, game.round));
        buttons.push(check_button(&table, game.round));
    }
    let page = page.headed(notes.join("\n\n")).with_buttons(buttons);
    Ok(Reply::Private(page.naming_books(table.book_names())))
}

#[derive(Clone, Copy)]
pub enum Whose {
    Table(TableId),
    /// By its tag.
    Set(u32),
}

async fn rules_of(
    interaction: &Interaction,
    whose: Whose,
) -> Result<(Rules, BookNames), InteractionError> {
    Ok(match whose {
        Whose::Table(id) => {
            let table = interaction.look(id).await?;
            (Rules::clone(table.rules()), table.book_names())
        }
        Whose::Set(tag) => {
            let catalogue = Catalogue::of(interaction).await?;
            let rules = catalogue.tagged(tag)?.readable()?.rules.clone();
            (rules, interaction.book_names().await?)
        }
    })
}

pub async fn post(interaction: &Interaction, whose: Whose) -> Outcome {
    let (rules, names) = rules_of(interaction, whose).await?;
    sharing::post(interaction, rules_page(&rules).naming_books(names)).await
}

pub async fn card(interaction: &Interaction, whose: Whose) -> Outcome {
    let (rules, names) = rules_of(interaction, whose).await?;
    let text = format!(
        "**{}** on one page. Tap the file to open it, and print it from there.",
        escape(&rules.name)
    );
    let name = rules_file_name(&rules.name, "pdf");
    let pdf = DRAWING
        .run(move || RulesCard::new(&rules, names).to_pdf())
        .await;
    Ok(Reply::Private(Message::text(text).with_download(
        name,
        pdf,
        "The rules on one page",
    )))
}

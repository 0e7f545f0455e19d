//! A server's records.

use crate::{
    discord::kit::{
        Home, Id, Interaction, InteractionError, Message, Outcome, Reply, paragraphs,
        record_in_words, sharing,
    },
    engine::text::listed,
    render::{names::escape, text::Style},
    store::Record,
};

pub async fn show(interaction: &Interaction) -> Outcome {
    let page = page(interaction).await?;
    let post = page
        .embed
        .is_some()
        .then(|| sharing::button(Id::Home(Home::PostRecords)));
    Ok(Reply::privately(interaction, page.with_buttons(post)))
}

pub async fn post(interaction: &Interaction) -> Outcome {
    sharing::post(interaction, page(interaction).await?).await
}

async fn page(interaction: &Interaction) -> Result<Message, InteractionError> {
    let server = interaction.caller.server;
    let server = server.ok_or(InteractionError::said("Records belong to a server."))?;
    let records = interaction.bot.service.records(server).await?;
    if records.is_empty() {
        return Ok(Message::text(
            "This server has no records yet. A game with a person in every seat sets them.",
        ));
    }
    let sets = records.chunk_by(|one, other| one.rules == other.rules);
    let page = Message::page(paragraphs(sets.map(under_one_set))).headed("**Records**");
    Ok(page.naming_books(interaction.book_names().await?))
}

fn under_one_set(records: &[Record]) -> String {
    let newest = records.iter().max_by_key(|it| it.set);
    let name = newest.map_or(String::new(), |it| escape(&it.rules_name));
    let line = |record: &Record| {
        let name = |name: &Option<String>| name.as_deref().map_or("a former player".into(), escape);
        let holders = listed(record.holders.iter().map(name), "&");
        let what = record_in_words(record.kind, record.rounds, record.figure, Style::Markdown);
        format!(
            "\n- The {what}: {holders}, <t:{}:d>",
            record.set.as_second()
        )
    };
    format!("**{name}**{}", String::from_iter(records.iter().map(line)))
}

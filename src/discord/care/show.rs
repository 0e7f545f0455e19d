//! `/table show`.

use crate::{
    discord::{
        kit::{
            Context, Done, Interaction, Message, Outcome, Reply, at_table, check_channel, title,
        },
        lobby,
    },
    host::{Purpose, Request},
    ids::TableId,
};

/// Post a table afresh in this channel
#[poise::command(slash_command)]
pub async fn show(context: Context<'_>, table: Option<String>) -> Done {
    at_table(context, Purpose::Manage, table, post_afresh).await
}

/// In a DM, or for a practice game, only the caller is shown it.
pub async fn post_afresh(interaction: &Interaction, id: TableId) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    let table = interaction.look(id).await?;
    let may_attach = interaction.may_attach();
    if caller.server.is_none() || table.is_practice() {
        let me = table.seats().person(caller.id);
        let pictures = may_attach && me.is_none_or(|me| !me.settings.text_only);
        let public = lobby::screens::public(bot, &table, &[], pictures).await;
        return Ok(Reply::Private(public));
    }
    check_channel(interaction).await?;
    let table = interaction
        .request(id, Request::Show { may_attach })
        .await?;
    let title = title(&table);
    let text = match table.place().map(|place| place.channel) {
        Some(thread) if thread != caller.channel => {
            format!("{title} is posted afresh in <#{thread}>.")
        }
        _ => format!("Here comes {title}."),
    };
    Ok(Reply::Private(Message::text(text)))
}

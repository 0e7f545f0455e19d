//! `/table rematch`.

use crate::{
    discord::{
        kit::{
            Action, Button, Context, Done, Id, Interaction, Message, Outcome, Reply, Tone,
            at_table, check_channel, check_membership,
        },
        lobby,
    },
    host::{Purpose, RequestError, ServiceError},
    ids::TableId,
};

/// Play again with the same people and rules
#[poise::command(slash_command)]
pub async fn rematch(
    context: Context<'_>,
    #[description = "Which game, if not the last"] table: Option<String>,
) -> Done {
    at_table(context, Purpose::Rematch, table, open_rematch).await
}

pub async fn open_rematch(interaction: &Interaction, id: TableId) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    check_channel(interaction).await?;
    let finished = interaction.look(id).await?;
    finished.rematch_terms(caller)?;
    check_membership(interaction, &finished).await?;
    let message = match bot.service.rematch(caller, id).await {
        Err(ServiceError::Denied(why @ RequestError::AlreadyRematched(next))) => {
            let next = interaction.look(next).await.ok();
            let join = next.filter(|next| next.may_join(caller.id)).map(|next| {
                Button::new(
                    Id::Table(next.id(), Action::Join),
                    format!("Join {}", next.name()),
                    Tone::Main,
                )
            });
            Message::text(why.to_string()).with_buttons(join)
        }
        opened => lobby::screens::opened(&opened?),
    };
    Ok(Reply::Private(message))
}

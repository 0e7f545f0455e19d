//! `/table pause` and `/table resume`.

use crate::{
    discord::{
        kit::{
            Action, Context, Done, Interaction, Message, Outcome, Reply, Tone, at_table, button,
            paused, title,
        },
        play::{self, panel::Screen},
    },
    host::{Purpose, Request, RequestError, ServiceError, Table},
    ids::TableId,
    render::names::escape,
};

/// Stop the clock, for up to 14 days
#[poise::command(slash_command)]
pub async fn pause(context: Context<'_>, table: Option<String>) -> Done {
    let pause = async |it: &_, id| ask(it, id, Request::Pause).await;
    at_table(context, Purpose::Manage, table, pause).await
}

/// Carry on after a pause
#[poise::command(slash_command)]
pub async fn resume(context: Context<'_>, table: Option<String>) -> Done {
    at_table(context, Purpose::Manage, table, carry_on).await
}

/// `request` calls a pause, or agrees to one.
pub async fn ask(interaction: &Interaction, id: TableId, request: Request) -> Outcome {
    let table = interaction.request(id, request).await?;
    let title = title(&table);
    let text = match table.pause() {
        Some(pause) => format!("{title} · {}", paused(&table, pause)),
        None => format!(
            "You have used your 14 days of pauses at {title}, so I have asked the others. It pauses when one of them agrees."
        ),
    };
    Ok(Reply::InPlace(Message::text(text), None))
}

pub async fn carry_on(interaction: &Interaction, id: TableId) -> Outcome {
    let is_press = interaction.source.is_some();
    let table = match interaction.request(id, Request::Resume).await {
        // Someone else has resumed since the button was drawn.
        Err(ServiceError::Denied(RequestError::NotPaused)) if is_press => {
            return play::handlers::hand(interaction, id).await;
        }
        resumed => resumed?,
    };
    let text = format!("{} is under way again.", title(&table));
    if is_press && table.seats().person(interaction.caller.id).is_some() {
        play::handlers::panel(interaction, &table, &Screen::Main, &text)
    } else {
        Ok(Reply::privately(interaction, Message::text(text)))
    }
}

pub fn pause_asked(table: &Table) -> Message {
    let Some(asker) = table.pause_asked_by() else {
        return Message::text(format!("{} plays on.", title(table)));
    };
    Message::text(format!(
        "**{}** would like to pause {}, and has used their 14 days. It pauses if another player agrees.",
        escape(&asker.name),
        title(table)
    ))
    .with_buttons([button(table, Action::AgreeToPause, "Agree to pause", Tone::Main)])
}

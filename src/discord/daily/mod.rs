//! `/daily`: the same round for everyone in a server.

mod screens;

pub use self::screens::results;
use super::{
    kit::{Context, Done, Interaction, Message, Outcome, Reply, answer},
    play::{handlers::panel_by, panel::Screen},
};
use crate::store::Status;

/// Play today's deal: one round, with the same cards for everyone here
#[poise::command(slash_command, guild_only)]
pub async fn daily(
    context: Context<'_>,
    #[description = "Post each day's results in this channel, or stop (managers only)"]
    post: Option<bool>,
) -> Done {
    answer(context, async |interaction| match post {
        Some(is_wanted) => choose_channel(interaction, is_wanted).await,
        None => open(interaction).await,
    })
    .await
}

/// The caller's cards, or the day so far once they have played.
pub async fn open(interaction: &Interaction) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    let (table, earlier) = bot.service.daily_table(caller).await?;
    match table.daily().filter(|_| table.status() == Status::Finished) {
        Some(seat) => {
            let today = bot.service.daily(seat.id).await?;
            let page = screens::so_far(&today, &table, caller.id, earlier);
            Ok(Reply::Private(page))
        }
        None => {
            let reply = |_: &Interaction, panel| Reply::Private(panel);
            panel_by(
                reply,
                interaction,
                &table,
                &Screen::Main,
                &screens::terms(&table),
            )
        }
    }
}

async fn choose_channel(interaction: &Interaction, is_wanted: bool) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    bot.service.post_daily_results(caller, is_wanted).await?;
    let zone = bot.service.zone(caller.server).await?;
    Ok(Reply::Private(Message::text(if is_wanted {
        format!(
            "When someone has played the daily deal, I will post its results here at midnight, {} time. That rings nobody. `/season zone` changes the time zone.",
            zone.iana_name().unwrap_or("UTC")
        )
    } else {
        "I will not post the daily deal's results. `/daily` still deals it.".into()
    })))
}

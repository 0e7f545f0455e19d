//! `/help`: the one screen from which all else is reached.

mod greeting;
pub mod guide;
mod learn;
pub mod rules;
pub mod screens;

pub use self::{greeting::on_event, learn::press as press_in_lesson};
use super::{
    care, house_rules,
    kit::{
        Context, Done, Home, Id, Interaction, InteractionError, Message, Outcome, Reply, UnknownId,
        answer, catalogue,
    },
    lobby::{self, Pace},
    pad, privacy, settings, stats,
};
use crate::players::Level;

/// Start here: play, learn, or find anything else
#[poise::command(slash_command)]
pub async fn help(context: Context<'_>) -> Done {
    answer(context, async |it| Ok(Reply::Private(start(it).await))).await
}

/// It has to open even while the database is down.
pub async fn start(interaction: &Interaction) -> Message {
    let Interaction { bot, caller, .. } = interaction;
    let overview = bot.service.overview(caller, 0).await;
    let open = overview.map(|it| it.open).unwrap_or_default();
    let tables = open.iter().filter_map(|(_, table)| table.as_ref());
    let waiting = tables.filter(|table| table.wants(caller.id).is_some());
    screens::start(
        waiting
            .filter_map(|table| care::list::action(table, caller))
            .collect(),
    )
}

pub async fn practice(interaction: &Interaction) -> Outcome {
    let opening = catalogue::usual_opening(interaction).await?;
    lobby::handlers::practice(interaction, opening, Level::Normal).await
}

pub async fn how_to_play(interaction: &Interaction, page: usize) -> Outcome {
    let page = guide::page(page, &Id::help_prefix());
    let names = interaction.book_names().await.unwrap_or_default();
    Ok(Reply::privately(interaction, page.naming_books(names)))
}

/// `value` is what was chosen in a menu.
pub async fn press(interaction: &Interaction, to: Home, value: Option<&str>) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    let show = |message| Ok(Reply::privately(interaction, message));
    let reply = match to {
        Home::Start => return show(start(interaction).await),
        Home::More => return show(screens::more(caller)),
        Home::PlayNow => return play(interaction, Pace::Live).await,
        Home::PlayOverDays => return play(interaction, Pace::Days).await,
        Home::PostRecords => return stats::records::post(interaction).await,
        Home::PostStats => return stats::player::post(interaction).await,
        Home::KeepScore => pad::ask_for_players(interaction).await,
        Home::OpenPad => pad::open_from_form(interaction).await,
        Home::Records => stats::records::show(interaction).await,
        Home::Tables => care::list::turn_to(interaction, 0).await,
        Home::Table => {
            let id = value.and_then(|id| id.parse().ok()).ok_or(UnknownId)?;
            care::menu::show(interaction, id).await
        }
        Home::HowToPlay => how_to_play(interaction, 0).await,
        Home::Rules => rules::usual(interaction).await,
        Home::Settings => settings::handlers::show(interaction).await,
        Home::Autopilot => settings::handlers::autopilot(interaction, None, None).await,
        Home::Away => {
            let settings = bot.service.settings(caller.id).await?;
            show(settings::handlers::away_page(interaction, &settings).await?)
        }
        Home::Stats => stats::player::show(interaction, caller.id, &caller.name).await,
        Home::Leaderboard => stats::leaderboard::turn_to(interaction, Default::default(), 0).await,
        Home::HouseRules => house_rules::open(interaction, None).await,
        Home::Privacy => show(privacy::page(bot.client.operator())),
        Home::AskToForget => show(privacy::question()),
    };
    // The menu stays, to come back to.
    reply.map(Reply::apart)
}

/// In a DM there is only the computer to play with.
async fn play(interaction: &Interaction, pace: Pace) -> Outcome {
    match (interaction.caller.server, pace) {
        (None, Pace::Live) => practice(interaction).await,
        (None, Pace::Days) => Err(InteractionError::said(
            "To play with other people, type `/help` in a channel that they can see.",
        )),
        (Some(_), _) => {
            let opening = pace.set(catalogue::usual_opening(interaction).await?);
            lobby::handlers::open(interaction, opening).await
        }
    }
}

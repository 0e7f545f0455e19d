//! Changing a person's settings, their time away and their autopilot.

use super::screens;
use crate::{
    discord::{
        history::handlers::played_for,
        kit::{
            Action, Button, Embed, Id, Interaction, InteractionError, Message, Outcome, Preference,
            Reply, Switch, Tone, UnknownId,
        },
    },
    engine::Rank,
    host::{
        Away, RequestError, ServiceError, Settings, Table,
        when::{self, QuietHours},
    },
    ids::TableId,
    players::autopilot::{Autopilot, Mark},
    render::BookNames,
    store::Status,
};

/// How many tables tell someone who is back what was played for them.
const MOST_ACCOUNTS: usize = 5;

pub async fn show(interaction: &Interaction) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    let settings = bot.service.settings(caller.id).await?;
    let page = screens::settings(&settings, bot.service.now(), caller);
    Ok(Reply::privately(interaction, page))
}

/// `value` is what was chosen in a menu. With none, the menu is shown.
pub async fn choose(interaction: &Interaction, which: Preference, value: Option<&str>) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    let service = &bot.service;
    let settings = match (which, value) {
        (Preference::All, _) => return show(interaction).await,
        (Preference::BookNames, word) => {
            if let Some(word) = word {
                let names = BookNames::named(word).ok_or(UnknownId)?;
                service.set_book_names(caller, names).await?;
            }
            let page = screens::book_names(interaction.book_names().await?);
            return Ok(Reply::privately(interaction, page));
        }
        (Preference::ServerZone, zone) => {
            if let Some(zone) = zone {
                service.set_zone(caller, &when::find_zone(zone)?).await?;
            }
            let page = screens::server_zone(&service.zone(caller.server).await?);
            return Ok(Reply::privately(interaction, page));
        }
        (Preference::Zone, Some(zone)) => {
            let zone = Some(when::find_zone(zone)?);
            service
                .change_settings(caller.id, |it| it.zone = zone)
                .await?
        }
        (Preference::Quiet, Some(hours)) => {
            let quiet = QuietHours::parse(hours)?;
            service
                .change_settings(caller.id, |it| it.quiet = quiet)
                .await?
        }
        _ => service.settings(caller.id).await?,
    };
    let page = screens::hours(&settings, service.now());
    Ok(Reply::privately(interaction, page))
}

pub async fn change_settings(
    interaction: &Interaction,
    change: impl FnOnce(&mut Settings),
) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    let settings = bot.service.change_settings(caller.id, change).await?;
    let page = screens::settings(&settings, bot.service.now(), caller);
    Ok(Reply::privately(interaction, page))
}

/// Answers with the screen that the switch is on.
pub async fn set_switch(interaction: &Interaction, switch: Switch, value: Option<bool>) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    let change = |settings: &mut Settings| switch.set(settings, value);
    let settings = bot.service.change_settings(caller.id, change).await?;
    let page = if screens::is_standing_order(switch) {
        screens::autopilot(&settings, &bot.service.tables_of(caller.id).await?, caller)
    } else {
        screens::settings(&settings, bot.service.now(), caller)
    };
    Ok(Reply::privately(interaction, page))
}

pub async fn away_page(
    interaction: &Interaction,
    settings: &Settings,
) -> Result<Message, InteractionError> {
    let Interaction { bot, caller, .. } = interaction;
    let tables = bot.service.tables_of(caller.id).await?;
    Ok(screens::away(
        caller.id,
        settings,
        &tables,
        bot.service.now(),
    ))
}

pub async fn set_away(interaction: &Interaction, away: Option<Away>) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    let settings = bot.service.set_away(caller.id, away).await?;
    let mut page = away_page(interaction, &settings).await?;
    if away.is_none() {
        page = welcome_back(interaction).await?.unwrap_or(page);
    }
    Ok(Reply::privately(interaction, page))
}

/// The same for all of their tables. None if it has played nothing.
pub async fn welcome_back(interaction: &Interaction) -> Result<Option<Message>, InteractionError> {
    let Interaction { bot, caller, .. } = interaction;
    let mut accounts = Vec::new();
    let mut buttons = Vec::new();
    for table in bot.service.tables_of(caller.id).await? {
        let room = Embed::LONGEST_TEXT / MOST_ACCOUNTS - 200;
        if accounts.len() < MOST_ACCOUNTS
            && let Some(account) = played_for(interaction, &table, room).await
        {
            let id = Id::Table(table.id(), Action::Log);
            let label = format!("Log of {}", table.name());
            buttons.extend(
                table
                    .admit(caller)
                    .ok()
                    .map(|()| Button::new(id, label, Tone::Plain)),
            );
            accounts.push(account);
        }
    }
    let page =
        Message::page(accounts.join("\n\n")).headed("Welcome back. You are not away any more.");
    Ok((!accounts.is_empty()).then(|| page.with_buttons(buttons)))
}

/// For one table or for all. With no level it only shows how things stand.
pub async fn autopilot(
    interaction: &Interaction,
    table: Option<TableId>,
    level: Option<Autopilot>,
) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    let settings = match (table, level) {
        (Some(id), None) => return at_table(interaction, &interaction.look(id).await?),
        (Some(id), Some(level)) => {
            let table = bot.service.set_autopilot_at(caller, id, level).await?;
            return at_table(interaction, &table);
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
        Err(ServiceError::Denied(RequestError::Stale)) => {
            let note = "That round is over, and its marks with it. Nothing was changed: mark your new hand here.";
            marks(interaction, &interaction.look(id).await?, note)
        }
        marked => marks(interaction, &marked?, ""),
    }
}

pub async fn show_marks(interaction: &Interaction, id: TableId) -> Outcome {
    marks(interaction, &interaction.look(id).await?, "")
}

fn marks(interaction: &Interaction, table: &Table, note: &str) -> Outcome {
    table.require(Status::Playing)?;
    let screen = screens::marks(table, interaction.caller.id).ok_or(RequestError::NotSeated)?;
    Ok(Reply::aside(interaction, screen.headed(note)))
}

fn at_table(interaction: &Interaction, table: &Table) -> Outcome {
    if table.status() != Status::Lobby {
        table.require(Status::Playing)?;
    }
    let screen =
        screens::autopilot_at(table, interaction.caller.id).ok_or(RequestError::NotSeated)?;
    Ok(Reply::aside(interaction, screen))
}

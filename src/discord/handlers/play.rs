//! Playing: the panel, typed moves, the scores and the record.

use crate::{
    discord::{
        Bot, house_rules,
        interaction::Interaction,
        message::{File, Message},
        panel::{Control, Screen},
        reply::{Outcome, Reply},
        screens,
    },
    engine::{SeatView, Stamp, typed},
    host::{Denied, Purpose, ServiceError, Status, Table},
    ids::TableId,
    players::Level,
};

const MOVED_ON: &str =
    "The game had moved on from that panel, so nothing was changed. This is how it stands.";

/// The caller's panel, with a note on top unless that is empty.
pub fn panel(interaction: &Interaction, table: &Table, screen: &Screen, note: &str) -> Outcome {
    let person = interaction.caller.id;
    table.seats().person(person).ok_or(Denied::NotSeated)?;
    if table.status() != Status::Finished {
        table.require(Status::Playing)?;
    }
    let panel = screens::hand(table, person, screen, note, interaction.may_attach());
    Ok(Reply::privately(interaction, panel).showing(table))
}

/// In practice the computers move before the answer, so that one message carries the whole game.
async fn play(
    bot: &Bot,
    interaction: &Interaction,
    id: TableId,
    stamp: Option<Stamp>,
    decide: impl FnOnce(&SeatView) -> Result<typed::Intent, Denied>,
) -> Result<Table, ServiceError> {
    let mut table = bot
        .service
        .play(&interaction.caller, id, stamp, decide)
        .await?;
    // If this fails the move is still saved, and the table's timer will see to the computers.
    while table.is_practice()
        && table.computer_to_move().is_some()
        && let Ok(later) = bot.service.run_timer(id).await
    {
        table = later;
    }
    Ok(table)
}

pub async fn type_move(
    bot: &Bot,
    interaction: &Interaction,
    table: Option<&str>,
    text: &str,
) -> Outcome {
    let typed = typed::parse(text).map_err(Denied::from)?;
    let id = bot
        .service
        .find(&interaction.caller, Purpose::Play, table)
        .await?;
    let table = play(bot, interaction, id, None, |view| Ok(typed.resolve(view)?)).await?;
    panel(interaction, &table, &Screen::default(), "")
}

pub async fn press_panel(
    bot: &Bot,
    interaction: &Interaction,
    id: TableId,
    control: &Control,
) -> Outcome {
    let (caller, stamp) = (&interaction.caller, control.stamp());
    if !control.is_move() {
        let table = bot.service.look(caller, id).await?;
        return match stamp.is_none() || stamp == table.view_for(caller.id).map(|(_, now)| now) {
            true => panel(interaction, &table, &control.screen(), ""),
            false => panel(interaction, &table, &Screen::default(), MOVED_ON),
        };
    }
    let decide = |view: &SeatView| control.intent(view).ok_or(Denied::Stale);
    let note = match play(bot, interaction, id, stamp, decide).await {
        Ok(table) => return panel(interaction, &table, &control.screen(), ""),
        Err(ServiceError::Denied(Denied::Stale)) => MOVED_ON.into(),
        Err(ServiceError::Denied(why @ (Denied::Over | Denied::Paused | Denied::Move(_)))) => {
            why.to_string()
        }
        Err(error) => return Err(error.into()),
    };
    // The panel that was pressed is wrong about something, so the right one takes its place.
    panel(
        interaction,
        &bot.service.look(caller, id).await?,
        &Screen::default(),
        &note,
    )
}

pub async fn practice(
    bot: &Bot,
    interaction: &Interaction,
    rules: Option<&str>,
    level: Level,
) -> Outcome {
    let opening = house_rules::opening(bot, &interaction.caller, rules).await?;
    let table = bot
        .service
        .practice(&interaction.caller, opening, level)
        .await?;
    Ok(Reply::Private(screens::opened(&table)))
}

pub async fn scores(bot: &Bot, interaction: &Interaction, table: &Table) -> Outcome {
    if table.public().is_none() {
        table.require(Status::Playing)?;
    }
    let text_only = bot.service.settings(interaction.caller.id).await?.text_only;
    Ok(Reply::Private(screens::scores(
        table,
        text_only,
        interaction.may_attach(),
    )))
}

pub async fn export(bot: &Bot, table: &Table) -> Outcome {
    let Some(record) = bot.service.record(table).await? else {
        return Ok(Reply::say(
            "There is nothing to export yet. A record shows every card, so it holds finished rounds only.",
        ));
    };
    let name = format!("handfoot-{}.jsonl", table.id());
    let mut message = Message::text(format!(
        "The finished rounds of {}. `handfoot replay {name}` checks every deal, move and score.",
        screens::title(table)
    ));
    let (bytes, alt) = (record.into_bytes(), "The record of the game".into());
    message.file = Some(File { name, bytes, alt });
    Ok(Reply::Private(message))
}

//! Playing: the panel, typed moves and the rules.

use crate::{
    discord::{
        house_rules,
        interaction::Interaction,
        panel::{Control, Screen},
        reply::{Outcome, Reply},
        screens,
    },
    engine::{SeatView, Stamp, typed},
    host::{Denied, Purpose, ServiceError, Status, Table},
    ids::TableId,
    players::{self, Level},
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

pub async fn hand(interaction: &Interaction, id: TableId) -> Outcome {
    panel(interaction, &interaction.look(id).await?, &Screen::Main, "")
}

/// The hand at the table of this name, or buttons to choose by.
pub async fn hand_at(interaction: &Interaction, named: Option<&str>) -> Outcome {
    match interaction.find(Purpose::Play, named).await {
        Err(ServiceError::Denied(Denied::Ambiguous(tables))) => Ok(Reply::Private(
            screens::which_hand(&tables, &interaction.caller),
        )),
        found => hand(interaction, found?).await,
    }
}

/// In practice the computers move before the answer, so that one message carries the whole game.
async fn play(
    interaction: &Interaction,
    id: TableId,
    stamp: Option<Stamp>,
    decide: impl FnOnce(&SeatView) -> Result<Vec<typed::Intent>, Denied>,
) -> Result<Table, ServiceError> {
    let Interaction { bot, caller, .. } = interaction;
    let mut table = bot.service.play_all(caller, id, stamp, decide).await?;
    // If this fails the move is still saved, and the table's timer will see to the computers.
    while table.is_practice()
        && table.computer_to_move().is_some()
        && let Ok(later) = bot.service.run_timer(id).await
    {
        table = later;
    }
    Ok(table)
}

pub async fn type_move(interaction: &Interaction, table: Option<&str>, text: &str) -> Outcome {
    let typed = typed::parse(text).map_err(Denied::from)?;
    let id = interaction.find(Purpose::Play, table).await?;
    let decide = |view: &SeatView| Ok(typed.resolve_all(view, players::suggested_lay)?);
    let table = play(interaction, id, None, decide).await?;
    panel(interaction, &table, &Screen::Main, "")
}

pub async fn press_panel(interaction: &Interaction, id: TableId, control: &Control) -> Outcome {
    let Interaction {
        bot,
        caller,
        source,
        ..
    } = interaction;
    let is_hasty = source.is_some_and(|it| bot.guard.has_just_changed(it.message));
    let control = &if is_hasty {
        control.in_haste()
    } else {
        control.clone()
    };
    let stamp = control.stamp();
    if !control.is_move() {
        let table = interaction.look(id).await?;
        return match stamp.is_none() || stamp == table.view_for(caller.id).map(|(_, now)| now) {
            true => panel(interaction, &table, &control.screen(), ""),
            false => panel(interaction, &table, &Screen::Main, MOVED_ON),
        };
    }
    let decide = |view: &SeatView| Ok(vec![control.intent(view).ok_or(Denied::Stale)?]);
    let note = match play(interaction, id, stamp, decide).await {
        Ok(table) => return panel(interaction, &table, &control.screen(), ""),
        Err(ServiceError::Denied(Denied::Stale)) => MOVED_ON.into(),
        Err(ServiceError::Denied(why @ (Denied::Over | Denied::Paused | Denied::Move(_)))) => {
            why.to_string()
        }
        Err(error) => return Err(error.into()),
    };
    // The panel that was pressed is wrong about something, so the right one takes its place.
    let table = interaction.look(id).await?;
    panel(interaction, &table, &Screen::Main, &note)
}

pub async fn practice(interaction: &Interaction, rules: Option<&str>, level: Level) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    let opening = house_rules::opening(interaction, rules).await?;
    let table = bot.service.practice(caller, opening, level).await?;
    Ok(Reply::Private(screens::opened(&table)))
}

pub async fn rules(interaction: &Interaction, id: TableId) -> Outcome {
    let table = interaction.look(id).await?;
    Ok(Reply::Private(screens::rules(table.rules())))
}

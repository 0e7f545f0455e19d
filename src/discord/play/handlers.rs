//! Presses on the panel, and typed moves.

use super::{
    panel::{Control, Screen},
    screens::{self, Surface},
};
use crate::{
    discord::kit::{Interaction, InteractionError, Message, Outcome, Reply},
    engine::{PublicView, SeatView, Stamp, typed},
    host::{Phrase, Purpose, Request, RequestError, ServiceError, Table},
    ids::TableId,
    players,
    store::Status,
};

const MOVED_ON: &str =
    "The game had moved on from that message, so nothing was changed. This is how it stands.";

/// The caller's panel, with a note on top unless that is empty. `reply` says where it goes.
pub fn panel_by(
    reply: fn(&Interaction, Message) -> Reply,
    interaction: &Interaction,
    table: &Table,
    screen: &Screen,
    note: &str,
) -> Outcome {
    let is_in_place = matches!(reply(interaction, Message::default()), Reply::InPlace(..));
    let panel = drawn_panel(interaction, table, screen, note, is_in_place)?;
    Ok(showing(
        reply(interaction, panel),
        interaction,
        table,
        screen,
    ))
}

fn drawn_panel(
    interaction: &Interaction,
    table: &Table,
    screen: &Screen,
    note: &str,
    is_in_place: bool,
) -> Result<Message, RequestError> {
    let person = interaction.caller.id;
    table
        .seats()
        .person(person)
        .ok_or(RequestError::NotSeated)?;
    if table.status() != Status::Finished {
        table.require(Status::Playing)?;
    }
    let surface = Surface {
        may_attach: interaction.may_attach(),
        is_ephemeral: !(is_in_place && interaction.is_press_on_dm()),
    };
    Ok(screens::hand(table, person, screen, note, surface))
}

fn showing(reply: Reply, interaction: &Interaction, table: &Table, screen: &Screen) -> Reply {
    let person = interaction.caller.id;
    let code = table
        .view_for(person)
        .and_then(|(_, stamp)| screen.code(stamp));
    reply.showing_panel(table, person, code)
}

pub fn panel(interaction: &Interaction, table: &Table, screen: &Screen, note: &str) -> Outcome {
    panel_by(Reply::privately, interaction, table, screen, note)
}

/// For a button on a DM that is not this table's panel, and has to stay as it is.
pub async fn hand_aside(interaction: &Interaction, id: TableId) -> Outcome {
    panel_by(
        Reply::aside,
        interaction,
        &interaction.look(id).await?,
        &Screen::Main,
        "",
    )
}

pub async fn offer_phrases(interaction: &Interaction, id: TableId) -> Outcome {
    let table = interaction.look(id).await?;
    let seated = table
        .public()
        .zip(table.seats().seat_of(interaction.caller.id));
    let offered = seated.map_or(0, |(game, seat)| screens::suitable(game, seat));
    panel(interaction, &table, &Screen::Say(offered), "")
}

pub async fn say(interaction: &Interaction, id: TableId, phrase: Phrase) -> Outcome {
    let table = interaction.request(id, Request::Say(phrase)).await?;
    panel(interaction, &table, &Screen::Main, "")
}

pub async fn hand(interaction: &Interaction, id: TableId) -> Outcome {
    panel(interaction, &interaction.look(id).await?, &Screen::Main, "")
}

/// The hand at the table of this name, or buttons to choose by.
pub async fn hand_at(interaction: &Interaction, named: Option<&str>) -> Outcome {
    match interaction.find(Purpose::Play, named).await {
        Err(ServiceError::Denied(RequestError::Ambiguous(tables))) => Ok(Reply::Private(
            screens::which_hand(&tables, &interaction.caller),
        )),
        found => hand(interaction, found?).await,
    }
}

/// A table after a move, and whether that move ended the caller's turn.
struct Played {
    table: Table,
    has_ended_turn: bool,
    /// The one that the move was made in.
    round: usize,
}

/// In practice the computers move before the answer, so that one message carries the whole game.
async fn play(
    interaction: &Interaction,
    id: TableId,
    stamp: Option<Stamp>,
    mut decide: impl FnMut(&SeatView) -> Result<Vec<typed::Intent>, RequestError>,
) -> Result<Played, ServiceError> {
    let Interaction { bot, caller, .. } = interaction;
    let mut turn = None;
    let mut round = 0;
    let playing = bot.service.play_all(caller, id, stamp, |view| {
        turn = (view.table.turn.seat == view.seat).then(|| view.table.turns_played());
        round = view.table.round;
        decide(view)
    });
    let mut table = playing.await?;
    // If this fails the move is still saved, and the table's timer will see to the computers.
    while table.is_practice()
        && table.computer_to_move().is_some()
        && let Ok(later) = bot.service.run_timer(id).await
    {
        table = later;
    }
    let has_ended_turn = turn.is_some() && turn != table.public().map(PublicView::turns_played);
    Ok(Played {
        table,
        has_ended_turn,
        round,
    })
}

/// The answer to a move, which for a round's last is its sheet. After a turn it adds what the player
/// might do next; the turn is saved already, so a failure only leaves that out.
async fn after_move(interaction: &Interaction, played: Played, screen: &Screen) -> Outcome {
    let (Interaction { bot, caller, .. }, table) = (interaction, &played.table);
    if table
        .public()
        .is_some_and(|game| game.scores.len() > played.round)
    {
        // A DM gets the face-up table as a post of its own, and this message is then deleted.
        let history = if interaction.is_press_on_dm() && !table.is_practice() {
            None
        } else {
            bot.service.history(table).await.ok()
        };
        let sheet = screens::round_over(
            table,
            history.as_ref(),
            played.round,
            caller.id,
            interaction.may_attach(),
        );
        return Ok(Reply::privately(interaction, sheet).showing(table));
    }
    let mut message = drawn_panel(interaction, table, screen, "", true)?;
    if played.has_ended_turn && !table.is_practice() {
        if table.waiting_for() == Some(caller.id) {
            return Ok(Reply::privately(interaction, screens::come_round(table)));
        }
        let next = bot.service.next_waiting(caller, table.id()).await;
        let offers = bot.service.claim_autopilot_offer(table, caller.id).await;
        message = screens::after_turn(
            message,
            next.unwrap_or_default(),
            offers.unwrap_or_default(),
        );
    }
    Ok(showing(
        Reply::privately(interaction, message),
        interaction,
        table,
        screen,
    ))
}

pub async fn type_move(interaction: &Interaction, table: Option<&str>, text: &str) -> Outcome {
    if typed::asks_for_cards(text) {
        return hand_at(interaction, table).await;
    }
    let typed = typed::parse(text).map_err(RequestError::from)?;
    let id = interaction.find(Purpose::Play, table).await?;
    // Autopilot can bring a player's next turn round at once, and a typed move has no stamp.
    let before = interaction.look(id).await?;
    let meant_for = before.public().map(PublicView::turns_played);
    let decide = |view: &SeatView| {
        if view.is_to_move() && meant_for != Some(view.table.turns_played()) {
            Err(RequestError::Overtaken)
        } else if before.is_unaided() {
            Ok(typed.resolve_all(view, |view| players::whole_lays(view).into_iter().next())?)
        } else {
            Ok(typed.resolve_all(view, players::suggested_lay)?)
        }
    };
    match play(interaction, id, None, decide).await {
        Ok(played) => after_move(interaction, played, &Screen::Main).await,
        Err(ServiceError::Denied(why @ (RequestError::Move(_) | RequestError::Typed(_)))) => Err(
            InteractionError::Said(before.book_names().reword(&why.to_string())),
        ),
        Err(error) => Err(error.into()),
    }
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
        return if stamp.is_none() || stamp == table.view_for(caller.id).map(|(_, now)| now) {
            panel(interaction, &table, &control.screen(), "")
        } else {
            panel(interaction, &table, &Screen::Main, MOVED_ON)
        };
    }
    // A second tap on a phrase lands on whatever move has taken its place.
    if is_hasty
        && let Ok(table) = interaction.look(id).await
        && table.has_just_spoken(caller.id)
    {
        return panel(interaction, &table, &Screen::Main, "");
    }
    let decide = |view: &SeatView| Ok(vec![control.intent(view).ok_or(RequestError::Stale)?]);
    let note = match play(interaction, id, stamp, decide).await {
        Ok(played) => return after_move(interaction, played, &control.screen()).await,
        Err(ServiceError::Denied(RequestError::Stale)) => MOVED_ON.into(),
        Err(ServiceError::Denied(
            why @ (RequestError::Over | RequestError::Paused | RequestError::Move(_)),
        )) => why.to_string(),
        Err(error) => return Err(error.into()),
    };
    // The panel that was pressed is wrong about something, so the right one takes its place.
    let table = interaction.look(id).await?;
    panel(interaction, &table, &Screen::Main, &note)
}

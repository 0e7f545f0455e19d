//! Things that are said once.

use super::{ending::vote, pause::pause_asked, seats::offer};
use crate::{
    discord::{
        history::screens::{UNRATED, player},
        kit::{Action, Interaction, Message, Outcome, Reply, Tone, button, style, title},
    },
    engine::{Rarity, Seat, Turn},
    host::Table,
    ids::{PersonId, Recipient, TableId},
    render::text,
};

pub fn channel_lost(table: &Table) -> Message {
    Message::text(format!(
        "I can no longer post in the channel of {}. Nothing is lost, and play goes on by DM. \
         I will keep trying. To move the table, use `/table show` in another channel of that server.",
        title(table)
    ))
}

pub fn mended(table: &Table) -> Message {
    Message::text(format!(
        "{} is back, as you left it. The time that it was set aside does not count against anyone.",
        title(table)
    ))
}

pub fn restored(table: &Table) -> Message {
    let unrated = if table.has_lost_its_rating() {
        UNRATED
    } else {
        ""
    };
    Message::text(format!(
        "{} has been restored from a backup, so anything done at it since that backup is undone. \
         Use only the messages from here on. Whoever is to move has their whole time again. {unrated}",
        title(table)
    ))
}

pub fn rare_turn(table: &Table, seat: Seat, number: usize, rarity: Rarity) -> Message {
    let player = player(table, seat, number);
    Message::text(format!(
        "{} · {player} {}",
        title(table),
        text::rarity(rarity)
    ))
}

pub fn played_for_you(table: &Table, to: Recipient, turn: Option<&Turn>) -> Message {
    let seat = to.person().and_then(|id| table.seats().seat_of(id));
    let me = to.person().and_then(|id| table.seats().person(id));
    let style = style(me.is_some_and(|me| me.settings.text_only));
    let what = match turn {
        Some(turn) => format!(
            "finished your turn.\n{}",
            text::turn_played_for_you(turn, style)
        ),
        None => "answered your partner for you.".into(),
    };
    let text = format!("Time ran out at {}, so the computer {what}", title(table));
    if seat.is_some_and(|seat| table.is_absent(seat)) {
        Message::text(format!(
            "{text}\nIt will now play for you without waiting, until you press **I'm back**."
        ))
        .with_buttons([button(table, Action::BackAside, "I'm back", Tone::Good)])
    } else {
        Message::text(text)
    }
}

pub async fn show_question(interaction: &Interaction, id: TableId) -> Outcome {
    let table = interaction.look(id).await?;
    Ok(Reply::Private(question(&table, interaction.caller.id)))
}

/// Whichever open question is this person's to answer.
pub fn question(table: &Table, person: PersonId) -> Message {
    let has_voted = |(agreed, _): (Vec<_>, _)| agreed.contains(&person);
    match table.votes_to_end().map(has_voted) {
        _ if table.offer_awaits() == Some(person) => offer(table),
        Some(false) => vote(table),
        _ if table.pause_asked_by().is_some() => pause_asked(table),
        _ => Message::text(format!(
            "{} is not waiting for an answer from you.",
            title(table)
        )),
    }
}

//! Things that are said once.

use super::{
    button, is_read_aloud,
    lobby::FAST_GAME,
    name_at,
    scores::{final_scores, round},
    style, title,
    verdicts::UNRATED,
};
use crate::{
    discord::{
        custom_id::{Action, Id},
        message::{Button, Message, Tone},
    },
    engine::{History, Turn},
    host::{Listing, Notice, Successor, Table},
    ids::{PersonId, Recipient},
    render::{names::escape, text},
};

pub fn notice(
    table: &Table,
    to: Recipient,
    notice: &Notice,
    history: Option<&History>,
    may_attach: bool,
) -> Message {
    let title = title(table);
    match notice {
        Notice::RoundOver(number) => {
            round(table, history, *number, is_read_aloud(table), may_attach)
        }
        Notice::GameOver => final_scores(table, is_read_aloud(table), may_attach),
        Notice::PlayedForYou(turn) => played_for_you(table, to, turn.as_ref()),
        Notice::Nudged(by) => {
            let chair = table.seats().chairs().get(*by);
            let name = chair.map_or("Someone".into(), |_| name_at(table, *by));
            Message::text(format!(
                "{name} nudges you: {title} is waiting for your move."
            ))
            .with_buttons([button(table, Action::HandAside, "My hand", Tone::Main)])
        }
        Notice::ChannelLost => Message::text(format!(
            "I can no longer post in the channel of {title}. Nothing is lost, and play goes on by DM. \
             I will keep trying. To move the table, use `/table show` in another channel of that server."
        )),
        Notice::Offer => offer(table),
        Notice::Vote => vote(table),
        Notice::PauseAsked => pause_asked(table),
        Notice::PanelClosed => closed_panel(&table.listing()),
        Notice::SetAside => set_aside(&table.listing()),
        Notice::Mended => Message::text(format!(
            "{title} is back, as you left it. The time that it was set aside does not count against anyone."
        )),
        Notice::Restored => Message::text(format!(
            "{title} has been restored from a backup, so anything done at it since that backup is undone. \
             Use only the messages from here on. Whoever is to move has their whole time again. {}",
            if table.has_lost_its_rating() {
                UNRATED
            } else {
                ""
            }
        )),
    }
}

pub fn set_aside(table: &Listing) -> Message {
    Message::text(format!(
        "I cannot read the saved game of **{}**, so I have set it aside. Nothing is deleted, and no clock is running. \
         Please tell whoever runs this bot that `handfoot mend {}` is needed. I will tell you when it is back.",
        escape(&table.name),
        table.id
    ))
}

fn played_for_you(table: &Table, to: Recipient, turn: Option<&Turn>) -> Message {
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
    match seat.is_some_and(|seat| table.is_absent(seat)) {
        true => Message::text(format!(
            "{text}\nIt will now play for you without waiting, until you press **I'm back**."
        ))
        .with_buttons([button(table, Action::BackAside, "I'm back", Tone::Good)]),
        false => Message::text(text),
    }
}

pub fn closed_panel(table: &Listing) -> Message {
    Message::text(format!(
        "You no longer have a seat at **{}**.",
        escape(&table.name)
    ))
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

fn pause_asked(table: &Table) -> Message {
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

fn offer(table: &Table) -> Message {
    let Some(offer) = table.offer() else {
        return Message::text("That offer has lapsed.");
    };
    let (title, holder) = (title(table), name_at(table, offer.seat));
    let fast = if table.is_fast() {
        format!("\n{FAST_GAME}")
    } else {
        String::new()
    };
    let (text, yes, no) = match offer.to {
        Successor::Person(id) if table.offer_awaits() == Some(id) => (
            format!(
                "<@{id}> is offered {holder}'s seat at {title}, with its cards and its score.{fast}"
            ),
            "Take the seat",
            "No thanks",
        ),
        to => {
            let successor = match to {
                Successor::Person(id) => format!("<@{id}>"),
                Successor::Computer(_) => "a computer".into(),
            };
            (
                format!("{holder}, may {successor} take over your seat at {title}?"),
                "Give up my seat",
                "Keep my seat",
            )
        }
    };
    Message::text(text).with_buttons([
        Button::new(Id::Offer(table.id(), offer.made, true), yes, Tone::Main),
        Button::new(Id::Offer(table.id(), offer.made, false), no, Tone::Plain),
    ])
}

pub fn vote(table: &Table) -> Message {
    let title = title(table);
    let Some((agreed, needed)) = table.votes_to_end() else {
        return Message::text(format!("{title} plays on."));
    };
    let seats = agreed.iter().filter_map(|&id| table.seats().seat_of(id));
    let names = match agreed.is_empty() {
        true => "nobody present".into(),
        false => Vec::from_iter(seats.map(|seat| name_at(table, seat))).join(", "),
    };
    Message::text(format!(
        "End {title} now, and score its finished rounds? That takes {needed} players. So far: {names}. \
         Unless every side agrees, it is a loss for any of them who is behind."
    ))
    .with_buttons([
        button(table, Action::VoteEnd, "End the game", Tone::Danger),
        button(table, Action::VoteOn, "Play on", Tone::Plain),
    ])
}

//! Things that are said once.

use super::{Names, button, is_read_aloud, name_at, paragraphs, style, title};
use crate::{
    discord::{
        custom_id::{Action, Id},
        message::{Button, Message, Tone},
    },
    engine::Turn,
    host::{Listing, Notice, Successor, Table},
    ids::Recipient,
    render::{Drawing, names::escape, text},
};

pub fn notice(table: &Table, to: Recipient, notice: &Notice, may_attach: bool) -> Message {
    let title = title(table);
    match notice {
        Notice::RoundOver(round) => round_over(table, *round, may_attach),
        Notice::GameOver => final_scores(table, is_read_aloud(table), may_attach),
        Notice::PlayedForYou(turn) => played_for_you(table, to, turn.as_ref()),
        Notice::ChannelLost => Message::text(format!(
            "I can no longer post in the channel of {title}. Nothing is lost, and play goes on by DM. \
             I will keep trying. To move the table, use `/table show` in another channel of that server."
        )),
        Notice::Offer => offer(table),
        Notice::Vote => vote(table),
        Notice::SetAside => set_aside(&table.listing()),
        Notice::Mended => Message::text(format!(
            "{title} is back, as you left it. The time that it was set aside does not count against anyone."
        )),
        Notice::Restored => Message::text(format!(
            "{title} has been restored from a backup, so anything done at it since that backup is undone. \
             Use only the messages from here on. Whoever is to move has their whole time again."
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

fn seed_of(table: &Table, round: usize) -> String {
    let Some(seed) = table.revealed_seed(round) else {
        return String::new();
    };
    let (number, secret, hash) = (round + 1, seed.reveal(), seed.hash());
    format!("Seed of round {number}: {secret}\nIts hash: {hash}")
}

fn round_over(table: &Table, round: usize, may_attach: bool) -> Message {
    let (names, style) = (Names::of(table), style(is_read_aloud(table)));
    let heading = format!("{} · Round {} is over.", title(table), round + 1);
    let Some((drawn, written)) = names.scenes(table) else {
        return Message::text(heading);
    };
    // The picture is of the latest round, which after a long outage this may not be.
    let is_latest = round + 1 == drawn.table.scores.len();
    Message::page(text::round_sheet(written, round, style))
        .headed(heading)
        .with_picture((may_attach && is_latest).then(|| Drawing::scores(drawn)))
        .with_footer(seed_of(table, round))
}

pub fn final_scores(table: &Table, text_only: bool, pictures: bool) -> Message {
    let (names, style) = (Names::of(table), style(text_only));
    let Some((drawn, written)) = names.scenes(table) else {
        return Message::text(title(table));
    };
    let message = match written.table.scores.len().checked_sub(1) {
        None => Message::default(),
        Some(last) => {
            let sheet = (!table.ended_early()).then(|| text::round_sheet(written, last, style));
            let needs_rounds = !pictures || text_only || sheet.is_none();
            let rounds = needs_rounds.then(|| text::scores(written, style));
            let highlights = text::highlights(written, style).into_iter();
            let highlights = Vec::from_iter(highlights.map(|line| format!("- {line}"))).join("\n");
            Message::page(paragraphs(
                sheet.into_iter().chain(rounds).chain([highlights]),
            ))
            .with_footer(seed_of(table, last))
            .with_picture(pictures.then(|| Drawing::scores(drawn)))
        }
    };
    let result = text::result(written, style);
    message
        .headed(format!("{} · {result}", title(table)))
        .with_buttons([
            button(table, Action::Rematch, "Rematch", Tone::Main),
            button(table, Action::Scores, "Scores", Tone::Plain),
        ])
}

fn played_for_you(table: &Table, to: Recipient, turn: Option<&Turn>) -> Message {
    let seat = to.person().and_then(|id| table.seats().seat_of(id));
    let me = to.person().and_then(|id| table.seats().person(id));
    let names = Names::of(table);
    let style = style(me.is_some_and(|me| me.settings.text_only));
    let what = match names.scenes(table).zip(turn) {
        Some(((_, written), turn)) => {
            format!("finished your turn.\n{}", text::turn(written, turn, style))
        }
        None => "answered your partner for you.".into(),
    };
    let text = format!("Time ran out at {}, so the computer {what}", title(table));
    match seat.is_some_and(|seat| table.is_absent(seat)) {
        true => Message::text(format!(
            "{text}\nIt will now play for you without waiting, until you press **I'm back**."
        ))
        .with_buttons([button(table, Action::Back, "I'm back", Tone::Good)]),
        false => Message::text(text),
    }
}

fn offer(table: &Table) -> Message {
    let Some(offer) = table.offer() else {
        return Message::text("That offer has lapsed.");
    };
    let (title, holder) = (title(table), name_at(table, offer.seat));
    let (text, yes, no) = match offer.to {
        Successor::Person(id) if table.offer_awaits() == Some(id) => (
            format!("<@{id}> is offered {holder}'s seat at {title}, with its cards and its score."),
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
        "End {title} now, and score its finished rounds? That takes {needed} players. So far: {names}."
    ))
    .with_buttons([
        button(table, Action::VoteEnd, "End the game", Tone::Danger),
        button(table, Action::VoteOn, "Play on", Tone::Plain),
    ])
}

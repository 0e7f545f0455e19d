//! What a request in a lobby did.

use crate::{
    discord::kit::{Action, Message, Tone, button, title},
    engine::text::{count, listed},
    host::{Change, Table, when::describe},
    ids::{PersonId, Place},
    render::names::escape,
    store::Status,
};

pub fn opened(table: &Table) -> Message {
    let title = title(table);
    match table.place() {
        Some(Place { channel, .. }) if table.seats().invited().next().is_some() => {
            Message::text(format!(
                "You have invited the others to {title}, in <#{channel}>. It starts when they have said yes."
            ))
        }
        Some(Place { channel, .. }) if table.wants_thread() => Message::text(format!(
            "You are the host of {title}, in a new thread of <#{channel}>. Press **Start** there once everyone has joined."
        )),
        Some(Place { channel, .. }) => Message::text(format!(
            "You are the host of {title}, in <#{channel}>. Press **Start** there once everyone has joined."
        )),
        None => Message::text(format!(
            "{title} is dealt, and your cards are in your DMs. You can also play from here."
        ))
        .with_buttons([button(table, Action::Hand, "My hand", Tone::Main)]),
    }
}

pub fn joined(table: &Table, person: PersonId, partner: Option<PersonId>) -> String {
    let title = title(table);
    let seats = table.seats();
    if table.status() == Status::Playing {
        return format!("Everyone has said yes, so the cards are dealt at {title}.");
    }
    let Some(partner) = partner else {
        return format!("You are seated at {title}.");
    };
    let chairs = seats.seat_of(person).zip(seats.seat_of(partner));
    let sides = seats.sides_in_view(table.rules());
    let is_together = |(a, b)| sides.iter().any(|it| it.contains(&a) && it.contains(&b));
    match chairs.map(is_together) {
        Some(true) => {
            format!("You are seated at {title}, with <@{partner}> as your partner.")
        }
        Some(false) => format!(
            "You are seated at {title}. <@{partner}> has a partner already, and would have to choose you too."
        ),
        None => {
            format!("You are seated at {title}, and <@{partner}> will be your partner on joining.")
        }
    }
}

/// The answer to a change: the terms that were asked about, as they now are.
pub fn changed(table: &Table, change: &Change) -> Message {
    let rules = table.rules();
    let deadline = match (table.allowance().map(describe), table.next_allowance()) {
        (None, _) => "has no deadline".into(),
        (Some(time), None) => format!("allows {time} for a turn"),
        (Some(time), Some(_)) => format!("allows {time} for each turn after this one"),
    };
    let guests = listed(change.invite.iter().map(|id| format!("<@{id}>")), "and");
    let terms = [
        change.name.as_ref().map(|_| "goes by that name".into()),
        change
            .rules
            .as_ref()
            .map(|_| format!("plays by **{}**", escape(&rules.name))),
        change
            .rounds
            .map(|rounds| format!("has {}", count(rounds, "round"))),
        change.deadline.map(|_| deadline),
        change.is_fast.map(|is_fast| {
            if is_fast {
                "starts everyone on autopilot".into()
            } else {
                "leaves autopilot to each player".into()
            }
        }),
        change.is_unaided.map(|it| {
            if it {
                "has no suggestions"
            } else {
                "has suggestions"
            }
            .into()
        }),
        (!guests.is_empty()).then(|| format!("has invited {guests}")),
    ];
    Message::text(format!(
        "{} now {}.",
        title(table),
        listed(terms.into_iter().flatten(), "and")
    ))
}

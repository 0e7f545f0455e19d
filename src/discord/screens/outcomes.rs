//! Short answers: what a request did, and the questions before those that cannot be undone.

use super::{button, name_at, notices::vote, table::paused, title};
use crate::{
    discord::{
        custom_id::{Action, Id},
        message::{Button, Message, Tone},
    },
    engine::text::{count, listed},
    host::{Amendment, Caller, Change, Request, Status, Table, Term, when::describe},
    ids::Place,
    render::names::escape,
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

pub fn outcome(table: &Table, caller: &Caller, request: &Request) -> Message {
    let (title, seats) = (title(table), table.seats());
    Message::text(match request {
        Request::Join { .. } if table.status() == Status::Playing => {
            format!("Everyone has said yes, so the cards are dealt at {title}.")
        }
        Request::Remove(person) => {
            format!("<@{person}> has been removed from {title}, and cannot join it again.")
        }
        Request::Join { partner: None } => format!("You are seated at {title}."),
        Request::Join {
            partner: Some(partner),
        } => {
            let chairs = seats.seat_of(caller.id).zip(seats.seat_of(*partner));
            let sides = seats.sides_in_view(table.rules());
            let is_together = |(a, b)| sides.iter().any(|it| it.contains(&a) && it.contains(&b));
            match chairs.map(is_together) {
                Some(true) => {
                    format!("You are seated at {title}, with <@{partner}> as your partner.")
                }
                Some(false) => format!(
                    "You are seated at {title}. <@{partner}> has a partner already, and would have to choose you too."
                ),
                None => format!(
                    "You are seated at {title}, and <@{partner}> will be your partner on joining."
                ),
            }
        }
        Request::Leave if table.status() == Status::Playing => {
            format!("You have left {title}, and a computer has your seat.")
        }
        Request::Leave | Request::LeaveLobby => format!("You have left {title}."),
        Request::AddComputer(level) => format!("A computer ({level}) is seated at {title}."),
        Request::FillSeats | Request::RemoveComputer => {
            format!("{title} has {} seated.", seats.chairs().len())
        }
        Request::Start { .. } => {
            format!("The cards are dealt at {title}. Everyone gets theirs by DM.")
        }
        Request::Show { .. } => match table.place().map(|place| place.channel) {
            Some(thread) if thread != caller.channel => {
                format!("{title} is posted afresh in <#{thread}>.")
            }
            _ => format!("Here comes {title}."),
        },
        Request::Pause | Request::AgreeToPause => match table.pause() {
            Some(pause) => format!("{title} · {}", paused(table, pause)),
            None => format!(
                "You have used your 14 days of pauses at {title}, so I have asked the others. It pauses when one of them agrees."
            ),
        },
        Request::Nudge => {
            let mover = table.waiting_for().and_then(|id| seats.seat_of(id));
            let name = mover.map_or("the player to move".into(), |seat| name_at(table, seat));
            format!("I have nudged {name} at {title}.")
        }
        Request::Resume => format!("{title} is under way again."),
        Request::ComeBack => "Welcome back. The table waits for you again.".into(),
        Request::AnswerOffer { yes: false, .. } => {
            format!("The seats at {title} stay as they are.")
        }
        Request::Replace { .. } | Request::AnswerOffer { .. } if !table.status().is_open() => {
            format!("Nobody is left at {title}, so it has ended.")
        }
        Request::Replace { .. } | Request::AnswerOffer { .. } => match table.offer_awaits() {
            Some(person) if table.offer_would_interfere(caller.id) => format!(
                "The seat at {title} changes hands once <@{person}> agrees. It is an opponent's, so this game could then not be a win for you. That is not so if their own side makes the offer."
            ),
            None if table.has_interfered(caller.id) => format!(
                "The seat at {title} has changed hands, with its cards. You have given away an opponent's seat, so this game cannot be a win for you."
            ),
            Some(person) => format!("The seat at {title} changes hands once <@{person}> agrees."),
            None => format!("The seat at {title} has changed hands, with its cards."),
        },
        Request::ProposeEnd | Request::End | Request::CloseLobby | Request::Vote { .. }
            if !table.status().is_open() =>
        {
            format!("{title} has ended.")
        }
        Request::ProposeEnd | Request::End | Request::CloseLobby => {
            format!("You have voted to end {title}. It ends when most of those present agree.")
        }
        Request::Vote { .. } => return vote(table),
    })
}

/// Who has changed what since the last deal, a line for each.
pub fn amendments(table: &Table) -> String {
    let line = |amendment: &Amendment| {
        let by = amendment
            .by
            .as_ref()
            .map_or("Someone".into(), |by| format!("**{}**", escape(&by.name)));
        let rules = table.rules();
        let deed = match amendment.term {
            Term::Rules => format!("changed the rules to {}", escape(&rules.name)),
            Term::Rounds => match rules.rounds() {
                Some(rounds) => format!("changed the game to {}", count(rounds, "round")),
                None => "changed the number of rounds".into(),
            },
            Term::Deadline => match (table.allowance().map(describe), table.next_allowance()) {
                (None, _) => "took the deadline away".into(),
                (Some(time), None) => format!("changed the deadline to {time}"),
                (Some(time), Some(_)) => {
                    format!("changed the deadline to {time}, from the next turn")
                }
            },
            Term::Name => format!("changed the name to {}", escape(table.name())),
            Term::Fast if table.is_fast() => "made it a fast game".into(),
            Term::Fast => "made it an ordinary game".into(),
            Term::Partners => "arranged the partners".into(),
        };
        format!("{by} {deed}.")
    };
    Vec::from_iter(table.amendments().iter().map(line)).join("\n")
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
        change.is_fast.map(|is_fast| match is_fast {
            true => "starts everyone on autopilot".into(),
            false => "leaves autopilot to each player".into(),
        }),
        (!guests.is_empty()).then(|| format!("has invited {guests}")),
    ];
    Message::text(format!(
        "{} now {}.",
        title(table),
        listed(terms.into_iter().flatten(), "and")
    ))
}

fn question(table: &Table, text: String, action: Action, yes: &str) -> Message {
    let no = Button::new(Id::Dismiss, "Cancel", Tone::Plain);
    Message::text(text).with_buttons([button(table, action, yes, Tone::Danger), no])
}

pub fn confirm_leaving(table: &Table, caller: &Caller) -> Message {
    let outcome = match table.seats().people().count() {
        1 => "You are the only person there, so the game ends.",
        _ => "A computer takes your seat and your cards for good.",
    };
    let title = title(table);
    let cost = if table.is_behind(caller.id) {
        " You are behind, so it counts as a loss."
    } else {
        ""
    };
    let mut text = format!("Leave {title}? {outcome}{cost} For a break, use `/away`.");
    if table.is_arranged() {
        text += " You stay in the event, unless you use `/event leave`.";
    }
    question(table, text, Action::Quit, "Leave the game")
}

pub fn confirm_ending(table: &Table, caller: &Caller) -> Message {
    let (title, has_others) = (title(table), table.seats().people().count() > 1);
    if table.status() == Status::Lobby {
        let text = format!("Close {title}?");
        return question(table, text, Action::Close, "Close the table");
    }
    let ends_alone = table.may_end_alone(caller);
    if ends_alone && table.dealt_seat(caller.id).is_some() {
        let text =
            format!("End {title} now? You are playing, so that concedes it: a loss for you.");
        let may_ask = table.check(caller, Request::ProposeEnd).is_ok();
        let ask = may_ask.then(|| {
            button(
                table,
                Action::ProposeEnd,
                "Ask the others first",
                Tone::Main,
            )
        });
        return question(table, text, Action::End, "End the game").with_buttons(ask);
    }
    let mut text = match has_others && !ends_alone {
        true => format!(
            "End {title}? Only finished rounds are scored, and most of the players present have to agree."
        ),
        false if table.is_arranged() => format!("End {title} now? It will have no result."),
        false => format!("End {title} now? Only finished rounds are scored."),
    };
    if table.is_behind(caller.id) {
        text += match has_others {
            true => " You are behind, so it is a loss for you unless every side agrees.",
            false => " You are behind, so it counts as a loss.",
        };
    }
    question(table, text, Action::End, "End the game")
}

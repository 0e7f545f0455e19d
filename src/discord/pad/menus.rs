//! The private screens behind **More**.

use super::{
    sheet::count_buttons,
    step::{FormKind, Step, Word, ending_word},
    words::{escaped_names, scene, side_label, title},
};
use crate::{
    discord::kit::{Button, Choice, Id, Message, Select, Tone},
    engine::{
        pad::{Edit, Ending},
        text::count,
    },
    host::pad::Pad,
    render::{
        Look,
        text::{self, Style},
        verbatim,
    },
    store::Status,
};

fn back(pad: &Pad) -> Button {
    Word::Show.button(pad, "Back")
}

pub fn more(pad: &Pad) -> Message {
    let (is_open, view) = (pad.status() == Status::Playing, pad.view());
    let scored = view.scores.len();
    let rounds = if is_open {
        pad.sheet().rounds_begun()
    } else {
        scored
    };
    let latest = rounds.saturating_sub(Select::MOST_CHOICES)..rounds;
    let choices = latest.map(|round| Choice::new(round, format!("Round {}", round + 1)));
    let bonuses = (scored.checked_sub(1).into_iter()).chain(is_open.then_some(scored));
    let bonuses = bonuses.map(|round| {
        Step::Bonuses(round).button(pad, format!("Bonuses in round {}", round + 1), Tone::Plain)
    });
    let is_own = pad.event().is_none();
    let has_guests = pad.players().iter().any(|it| it.person.is_none());
    let rest = [
        (scored > 0, Word::Download, "Download"),
        (true, Word::Rules, "Rules"),
        (true, Word::Post, "Post it again"),
        (is_own && has_guests, Word::AskToErase, "Erase a name"),
        (is_open, Word::AskToEnd, "End the game"),
        (
            is_own && !is_open && !view.has_run_its_course(),
            Word::Reopen,
            "Carry on",
        ),
    ];
    let rest = rest
        .into_iter()
        .filter(|it| it.0)
        .map(|(_, word, label)| word.button(pad, label));
    let totals =
        (!is_own).then(|| Step::Open(FormKind::Totals).button(pad, "Final scores", Tone::Plain));
    Message::text(format!("{}: what would you like?", title(pad)))
        .with_buttons(bonuses.chain(totals))
        .with_menu(
            Step::Word(Word::ChooseRound).id(pad),
            "Correct a round",
            choices,
        )
        .with_even_rows(rest.chain([back(pad)]).collect())
}

pub fn round(pad: &Pad, round: usize, style: Style) -> Message {
    let (view, names) = (pad.view(), escaped_names(pad));
    let sheet = text::round_sheet(scene(pad, &names, &view, Look::default()), round, style);
    let chosen = pad.sheet().round(round).ending;
    let choice = |ending, label: String| Choice {
        chosen: chosen == Some(ending),
        ..Choice::new(ending_word(ending), label)
    };
    let players = pad.players().iter().enumerate();
    let players = players.map(|(seat, it)| {
        choice(
            Ending::Out(seat),
            format!("{} went out", verbatim(&it.name)),
        )
    });
    let choices = players.chain([choice(Ending::NobodyOut, "Nobody went out".into())]);
    let seen = pad.fingerprint_for(&Edit::Ending(round, Ending::NobodyOut));
    Message::page(sheet)
        .headed(title(pad))
        .with_even_rows(count_buttons(pad, round))
        .with_menu(
            Step::Ending(round, None, seen).id(pad),
            "Who went out?",
            choices,
        )
        .with_buttons([
            Step::Bonuses(round).button(pad, "Bonuses", Tone::Plain),
            back(pad),
        ])
}

pub fn bonuses(pad: &Pad, round: usize) -> Message {
    let side = |side| {
        Step::Open(FormKind::Rare(round, side)).button(pad, side_label(pad, side), Tone::Main)
    };
    Message::text(format!("Which side has a bonus in round {}?", round + 1))
        .with_even_rows((0..pad.sheet().sides()).map(side).collect())
        .with_buttons([back(pad)])
}

pub fn guests(pad: &Pad) -> Message {
    let guests = pad
        .players()
        .iter()
        .enumerate()
        .filter(|it| it.1.person.is_none());
    let choices = guests.map(|(seat, it)| Choice::new(seat, &it.name));
    Message::text("Whose name shall I erase? Their scores stay, and this cannot be undone.")
        .with_menu(Step::Word(Word::Erase).id(pad), "Erase this name", choices)
        .with_buttons([back(pad)])
}

pub fn ask_to_end(pad: &Pad) -> Message {
    let rounds = count(pad.sheet().rounds_scored(pad.rules()), "round");
    Message::text(format!("End {} now, with {rounds} scored?", title(pad))).with_buttons([
        Step::Word(Word::End).button(pad, "End the game", Tone::Danger),
        Button::new(Id::Dismiss, "Cancel", Tone::Plain),
    ])
}

//! The part of an id that says what was pressed on a pad.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{
    discord::kit::{Button, Id, Tone, custom_id::words},
    engine::{Seat, pad::Ending},
    host::pad::Pad,
    ids::InteractionId,
};

words!(Word {
    Show = "show",
    More = "more",
    ChooseRound = "rounds",
    Download = "file",
    Rules = "rules",
    Post = "post",
    AskToErase = "names",
    Erase = "erase",
    AskToEnd = "stop",
    End = "end",
    Reopen = "reopen",
});

/// Which form, with its round from 0 and its side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FormKind {
    Count(usize, usize),
    Rare(usize, usize),
    Totals,
}

/// A `u32` is the fingerprint of what was on the sheet when the control was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Word(Word),
    Bonuses(usize),
    /// With None it is a menu, whose value is the ending.
    Ending(usize, Option<Ending>, u32),
    Open(FormKind),
    Submit(FormKind, u32),
    /// These two name the interaction whose draft they take up.
    Retype(InteractionId),
    Insist(InteractionId),
    Confirm(u32),
}

pub fn ending_word(ending: Ending) -> String {
    match ending {
        Ending::Out(seat) => seat.to_string(),
        Ending::NobodyOut => "nobody".into(),
    }
}

pub fn read_ending(word: &str) -> Option<Ending> {
    match word {
        "nobody" => Some(Ending::NobodyOut),
        seat => seat.parse::<Seat>().ok().map(Ending::Out),
    }
}

impl fmt::Display for FormKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            FormKind::Count(round, side) => write!(f, "count:{round}:{side}"),
            FormKind::Rare(round, side) => write!(f, "rare:{round}:{side}"),
            FormKind::Totals => write!(f, "totals"),
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Step::Word(word) => f.write_str(word.word()),
            Step::Bonuses(round) => write!(f, "bonuses:{round}"),
            Step::Ending(round, ending, seen) => {
                let ending = ending.map_or("menu".into(), ending_word);
                write!(f, "out:{round}:{ending}:{seen}")
            }
            Step::Open(form) => write!(f, "open:{form}"),
            Step::Submit(form, seen) => write!(f, "submit:{seen}:{form}"),
            Step::Retype(draft) => write!(f, "retype:{draft}"),
            Step::Insist(draft) => write!(f, "insist:{draft}"),
            Step::Confirm(seen) => write!(f, "confirm:{seen}"),
        }
    }
}

impl Step {
    pub fn read(text: &str) -> Option<Step> {
        let small = |text: &str| text.parse::<u8>().ok().map(usize::from);
        let form = |words: &[&str]| match *words {
            ["count", round, side] => Some(FormKind::Count(small(round)?, small(side)?)),
            ["rare", round, side] => Some(FormKind::Rare(small(round)?, small(side)?)),
            ["totals"] => Some(FormKind::Totals),
            _ => None,
        };
        Some(match Vec::from_iter(text.split(':'))[..] {
            [word] => Step::Word(Word::read(word)?),
            ["bonuses", round] => Step::Bonuses(small(round)?),
            ["out", round, ending, seen] => {
                Step::Ending(small(round)?, read_ending(ending), seen.parse().ok()?)
            }
            ["open", ref rest @ ..] => Step::Open(form(rest)?),
            ["submit", seen, ref rest @ ..] => Step::Submit(form(rest)?, seen.parse().ok()?),
            ["retype", draft] => Step::Retype(draft.parse().ok()?),
            ["insist", draft] => Step::Insist(draft.parse().ok()?),
            ["confirm", seen] => Step::Confirm(seen.parse().ok()?),
            _ => return None,
        })
    }

    pub fn id(self, pad: &Pad) -> Id {
        Id::Pad(pad.id(), self.to_string())
    }

    pub fn button(self, pad: &Pad, label: impl Into<String>, tone: Tone) -> Button {
        Button::new(self.id(pad), label, tone)
    }
}

impl Word {
    pub fn button(self, pad: &Pad, label: &str) -> Button {
        Step::Word(self).button(pad, label, Tone::Plain)
    }
}

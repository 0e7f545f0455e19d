//! What people tried and were told, held against what was saved.

use std::time::Instant;

use handfoot::{
    discord::play::panel::Control,
    engine::{
        Entry, LiveGame, Seat, Stamp,
        typed::{Intent, Typed},
    },
    ids::TableId,
};

use super::{party::Roster, replay::Replay};
use crate::support::discord::Answer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Saved,
    Refused,
    /// No answer came, or the bot said that it could not tell.
    Unknown,
}

impl Verdict {
    /// A move is acknowledged by a panel with nothing above its heading, which names the table.
    pub fn on_moving(answer: Option<&Answer>, title: &str) -> Verdict {
        let Some(message) = answer.and_then(|answer| answer.message.as_ref()) else {
            return Verdict::Unknown;
        };
        match message.content.lines().next().unwrap_or_default() {
            // The final scores answer the last move and any press after it alike.
            _ if message.has_button("Rematch") => Verdict::Unknown,
            first if first.contains("can't tell") => Verdict::Unknown,
            first if first.contains(title) => Verdict::Saved,
            _ => Verdict::Refused,
        }
    }

    pub fn on_joining(answer: Option<Answer>) -> Verdict {
        match answer.and_then(|answer| answer.message) {
            Some(lobby) if lobby.has_button("Join") => Verdict::Saved,
            Some(said) if !said.content.contains("can't tell") => Verdict::Refused,
            _ => Verdict::Unknown,
        }
    }
}

#[derive(Clone, Debug)]
pub enum Deed {
    Pressed(Control),
    /// With the position that the typist had in mind.
    Typed(Typed, Stamp),
}

#[derive(Clone, Debug)]
pub struct Attempt {
    table: TableId,
    seat: Seat,
    deed: Deed,
    began: Instant,
    pub answered: Instant,
    pub verdict: Verdict,
}

pub struct Race {
    pub table: TableId,
    pub racers: Vec<(u64, Verdict)>,
}

fn order(stamp: Stamp) -> (u32, u32) {
    (stamp.turn, stamp.step)
}

impl Attempt {
    pub fn new(table: TableId, seat: Seat, deed: Deed) -> Attempt {
        Attempt {
            table,
            seat,
            deed,
            began: Instant::now(),
            answered: Instant::now(),
            verdict: Verdict::Unknown,
        }
    }

    /// Whether this attempt could be what put `entry` in the log at this position.
    fn explains(&self, before: &LiveGame, entry: &Entry, among: &[&Attempt]) -> bool {
        let made = match entry {
            Entry::Move(seat, action) if *seat == self.seat => Intent::Play(action.clone()),
            Entry::Undo(seat) if *seat == self.seat => Intent::Undo,
            _ => return false,
        };
        let (view, now) = (before.view(self.seat), before.stamp(self.seat));
        match &self.deed {
            Deed::Pressed(control) => {
                control.stamp().is_none_or(|then| then == now)
                    && control.intent(&view) == Some(made)
            }
            Deed::Typed(typed, then) => {
                order(*then) <= order(now)
                    && typed.resolve(&view).ok() == Some(made)
                    && !among.iter().any(|later| self.preceded(later, now))
            }
        }
    }

    /// Whether `later` shows that this move, once acknowledged, was made before `position`.
    fn preceded(&self, later: &Attempt, position: Stamp) -> bool {
        let Deed::Pressed(control) = &later.deed else {
            return false;
        };
        [self.verdict, later.verdict] == [Verdict::Saved; 2]
            && self.answered < later.began
            && control
                .stamp()
                .is_some_and(|at| order(at) < order(position))
    }
}

/// Every acknowledged move needs a saved move of its own, and every saved move of a
/// person's needs an attempt of its own that was not refused.
pub fn check(roster: &Roster, replay: &Replay, attempts: &[Attempt]) -> Vec<String> {
    let table = roster.table;
    let attempts = attempts.iter().filter(|tried| tried.table == table);
    let attempts = Vec::from_iter(attempts.filter(|tried| tried.verdict != Verdict::Refused));
    let is_a_persons = |(_, entry): &(_, &Entry)| match entry {
        Entry::Move(seat, _) | Entry::Undo(seat) => {
            roster.people.iter().any(|person| person.seat == *seat)
        }
        _ => false,
    };
    let saved = Vec::from_iter(replay.steps().filter(is_a_persons));
    let causes = Vec::from_iter(saved.iter().map(|(before, entry)| {
        let fits = |&nth: &usize| attempts[nth].explains(before, entry, &attempts);
        Vec::from_iter((0..attempts.len()).filter(fits))
    }));
    let acknowledged = (0..attempts.len()).filter(|&nth| attempts[nth].verdict == Verdict::Saved);
    let acknowledged = Vec::from_iter(acknowledged);
    let effects =
        Vec::from_iter(acknowledged.iter().map(|nth| {
            Vec::from_iter((0..saved.len()).filter(|&entry| causes[entry].contains(nth)))
        }));
    let unasked = unmatched(&causes, attempts.len()).into_iter().map(|nth| {
        let entry = saved[nth].1;
        format!("table {table} saved a move that was refused or not asked for: {entry:?}")
    });
    let lost = unmatched(&effects, saved.len()).into_iter().map(|nth| {
        let deed = &attempts[acknowledged[nth]].deed;
        format!("table {table} lost an acknowledged move: {deed:?}")
    });
    unasked.chain(lost).collect()
}

/// Gives as many seekers as possible one of their `choices` each, and returns the rest.
fn unmatched(choices: &[Vec<usize>], offered: usize) -> Vec<usize> {
    fn place(
        seeker: usize,
        choices: &[Vec<usize>],
        holders: &mut [Option<usize>],
        tried: &mut [bool],
    ) -> bool {
        choices[seeker].iter().any(|&choice| {
            let is_free = !std::mem::replace(&mut tried[choice], true)
                && holders[choice].is_none_or(|holder| place(holder, choices, holders, tried));
            if is_free {
                holders[choice] = Some(seeker);
            }
            is_free
        })
    }
    let mut holders = vec![None; offered];
    (0..choices.len())
        .filter(|&seeker| !place(seeker, choices, &mut holders, &mut vec![false; offered]))
        .collect()
}

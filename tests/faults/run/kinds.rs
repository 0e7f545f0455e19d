//! Each kind of fault, with how likely it is, and the count of those that have happened.

use std::collections::HashMap;

macro_rules! kinds {
    ($($name:ident $weight:literal $words:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Kind { $($name),* }

        impl Kind {
            pub const ALL: &[Kind] = &[$(Kind::$name),*];

            pub fn weight(self) -> u32 {
                match self { $(Kind::$name => $weight),* }
            }

            pub fn words(self) -> &'static str {
                match self { $(Kind::$name => $words),* }
            }
        }
    };
}

kinds! {
    Kill 25 "kill -9 of one process",
    KillBeforeSend 10 "kill -9 of both, between a commit and its turn notice",
    KillBeforeAnswer 10 "kill -9 of both, between a commit and its answer",
    DatabaseRestarted 10 "Postgres restarted",
    DatabaseKilled 10 "Postgres killed",
    ConnectionsCut 60 "connections to Postgres cut",
    BlackHole 8 "connections to Postgres silent",
    CommitUnanswered 70 "a commit's answer lost",
    TooMany 110 "a 429",
    ServerError 130 "a 5xx",
    Hang 50 "a call that hangs",
    Slow 60 "a call that lands late",
    AnswerLost 130 "a call that works, with its answer lost",
    GatewayDropped 25 "the gateway dropped",
    GatewayResumed 25 "the gateway closed, to be resumed",
    GatewayInvalidated 8 "a gateway session invalidated",
    EventsDoubled 70 "a spell of events delivered twice",
    TwoPresses 100 "two presses at once",
    LastSeat 25 "a race for the last seat",
    StateDamaged 50 "a saved state damaged, to be rebuilt",
    TableRuined 5 "a table damaged beyond repair, to be set aside",
}

#[derive(Default)]
pub struct Tally(HashMap<Kind, usize>);

impl Tally {
    pub fn add(&mut self, kind: Kind) {
        *self.0.entry(kind).or_default() += 1;
    }

    pub fn of(&self, kind: Kind) -> usize {
        self.0.get(&kind).copied().unwrap_or(0)
    }

    pub fn has_every_kind(&self) -> bool {
        self.0.len() == Kind::ALL.len()
    }

    pub fn total(&self) -> usize {
        self.0.values().sum()
    }
}

//! Ids, each with a type of its own so that one cannot be given for another.

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($name:ident($number:ty)),*) => {$(
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub $number);

        impl $name {
            /// Postgres has no unsigned numbers, so it keeps the same bits as a signed one.
            pub fn to_sql(self) -> i64 {
                self.0 as i64
            }
        }

        /// The inverse of `to_sql`, which sqlx calls when it fills a row's struct.
        impl From<i64> for $name {
            fn from(id: i64) -> $name {
                $name(id as $number)
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }

        impl std::str::FromStr for $name {
            type Err = std::num::ParseIntError;

            fn from_str(text: &str) -> Result<$name, Self::Err> {
                text.parse().map($name)
            }
        }
    )*};
}

ids!(
    PersonId(u64),
    ServerId(u64),
    ChannelId(u64),
    MessageId(u64),
    InteractionId(u64),
    TableId(i64),
    TournamentId(i64),
    PadId(i64),
    ProposalId(i64),
    SeasonId(i64),
    DailyId(i64),
    GameId(i64)
);

/// A game is a table's or a pad's. A pad's has its id below zero.
impl GameId {
    pub fn table(self) -> Option<TableId> {
        (self.0 > 0).then_some(TableId(self.0))
    }

    pub fn pad(self) -> Option<PadId> {
        (self.0 < 0).then_some(PadId(self.0.saturating_neg()))
    }
}

impl From<TableId> for GameId {
    fn from(table: TableId) -> GameId {
        GameId(table.0)
    }
}

impl From<PadId> for GameId {
    fn from(pad: PadId) -> GameId {
        GameId(pad.0.saturating_neg())
    }
}

/// Where a table is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub server: ServerId,
    pub channel: ChannelId,
}

/// Whom one of a table's messages is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recipient {
    Channel,
    Person(PersonId),
}

impl Recipient {
    pub fn person(self) -> Option<PersonId> {
        match self {
            Recipient::Channel => None,
            Recipient::Person(person) => Some(person),
        }
    }
}

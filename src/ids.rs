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
    TournamentId(i64)
);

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

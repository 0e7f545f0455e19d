//! All that is stored of a table besides its game.
//!
//! This is a stored format: a new field needs a default, and none may be renamed. A field that
//! is not known is refused, since it is a later release's and saving would drop it.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::{
    engine::Seat,
    host::{Settings, TableId, people::is_default},
    players::Level,
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Affairs {
    pub opened: Timestamp,
    pub chairs: Vec<Chair>,
    pub host: Option<u64>,
    pub base: Option<String>,
    pub deadline: Option<SignedDuration>,
    pub wait: Option<Wait>,
    /// What the table's row in `timers` was last set to.
    pub due: Option<Timestamp>,
    /// The last few interactions, newest first.
    pub requests: Vec<u64>,
    /// Seats whose deadline has passed, so that the computer is to finish: a player's, and the partner's whom they asked.
    #[serde(default, skip_serializing_if = "is_default")]
    pub overdue: Vec<Seat>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pause: Option<Pause>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub offer: Option<Offer>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub vote: Option<Vote>,
    /// Who has given up which seat in this round. No id means someone since forgotten.
    #[serde(default, skip_serializing_if = "is_default")]
    pub former: Vec<(Option<u64>, Seat)>,
    /// The bot may not attach files in the channel.
    #[serde(default, skip_serializing_if = "is_default")]
    pub text_only: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub channel_lost: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub retry: Option<Retry>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ended_early: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rematch: Option<TableId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chair {
    pub name: String,
    pub holder: Holder,
    /// Whether anyone but its first holder has had the seat since the deal.
    #[serde(default, skip_serializing_if = "is_default")]
    pub changed_hands: bool,
    /// Its first holder has lost a turn, or the seat, without being told.
    #[serde(default, skip_serializing_if = "is_default")]
    pub untold: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Holder {
    Person(Person),
    Computer(Level),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Person {
    pub id: u64,
    pub last_seen: Timestamp,
    #[serde(default, skip_serializing_if = "is_default")]
    pub settings: Settings,
    /// In a lobby, who they would like as a partner.
    #[serde(default, skip_serializing_if = "is_default")]
    pub partner: Option<u64>,
    /// Deadlines missed in a row.
    #[serde(default, skip_serializing_if = "is_default")]
    pub misses: u8,
    /// They were never told of one of those deadlines.
    #[serde(default, skip_serializing_if = "is_default")]
    pub missed_untold: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub dms_closed: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub left_server: bool,
    /// Turns that they played themselves, and the sum of the logarithms of the
    /// seconds taken: a geometric mean shrugs off the odd week-long turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub own_turns: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub log_seconds: f32,
    /// Turns that the computer played for them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub covered_turns: u32,
}

impl Chair {
    pub fn person(&self) -> Option<&Person> {
        match &self.holder {
            Holder::Person(person) => Some(person),
            Holder::Computer(_) => None,
        }
    }

    pub fn computer(&self) -> Option<Level> {
        match self.holder {
            Holder::Computer(level) => Some(level),
            Holder::Person(_) => None,
        }
    }
}

/// The table's wait for one seat's move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Wait {
    pub seat: Seat,
    /// The stamp's turn, which tells one wait from the next.
    pub turn: u32,
    pub began: Timestamp,
    /// At this time `spent` of the allowance had gone.
    pub counted_to: Timestamp,
    pub spent: SignedDuration,
    pub told: Told,
    /// Set while a shard is down, to look again later.
    #[serde(default, skip_serializing_if = "is_default")]
    pub not_before: Option<Timestamp>,
    /// The computer has made a move in this wait for the seat's person.
    #[serde(default, skip_serializing_if = "is_default")]
    pub covered: bool,
    /// The last call went out without a sound, in quiet hours, and is owed again.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unheard: bool,
    /// When the player first went away, if that was after the wait began.
    #[serde(default, skip_serializing_if = "is_default")]
    pub away_since: Option<Timestamp>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub call: Call,
    /// The last call was queued as a mention, and stays one if the player's DMs open meanwhile.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pinged: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub last_try: LastTry,
}

impl Wait {
    pub fn new(seat: Seat, turn: u32, now: Timestamp) -> Wait {
        Wait {
            seat,
            turn,
            began: now,
            counted_to: now,
            spent: SignedDuration::ZERO,
            told: Told::Nothing,
            not_before: None,
            covered: false,
            unheard: false,
            away_since: None,
            call: Call::Sent,
            pinged: false,
            last_try: LastTry::NotMade,
        }
    }
}

/// What has become of the first call of a wait.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Call {
    /// It goes the usual way, and has arrived once it has left the queue.
    #[default]
    Sent,
    /// The usual way keeps failing, so it goes both by DM and in the channel.
    BothWays,
    /// It could go neither way.
    Refused,
    /// The player is known to have had it.
    Heard,
}

/// The try at a marked person that comes before the computer plays for them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum LastTry {
    #[default]
    NotMade,
    UnderWay {
        since: Timestamp,
        look_again: Timestamp,
    },
    Made,
}

/// When the table's marks are next tried, and how often they have been.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Retry {
    pub due: Timestamp,
    pub tries: u32,
}

/// The last thing that the player to move was told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Told {
    Nothing,
    Arrived,
    Halfway,
    LastCall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pause {
    Called { until: Timestamp },
    AllAbsent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Successor {
    Person(u64),
    Computer(Level),
}

/// A seat on its way to someone else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Offer {
    pub seat: Seat,
    pub to: Successor,
    pub made: Timestamp,
    /// Whether the holder has agreed, and not just been silent.
    pub consented: bool,
    /// The last notice went to the holder, and not to the successor.
    pub holder_asked: bool,
}

/// A proposal to end the game early.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Vote {
    pub opened: Timestamp,
    pub to_end: Vec<u64>,
}

//! The short phrases that players say to each other.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{Event, Table};
use crate::{engine::Seat, host::RequestError, ids::PersonId, store::Status};

const SHORTEST_GAP: SignedDuration = SignedDuration::from_secs(10);
/// From one player, while one turn lasts or once the game is over.
const MOST_A_TURN: u8 = 3;
/// Something said this shortly before a player's own move may not have been read yet.
const UNREAD_FOR: SignedDuration = SignedDuration::from_mins(1);

macro_rules! phrases {
    ($($name:ident = $words:literal,)*) => {
        /// It is a stored format, and buttons name one by its place, so new ones go at the end.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Phrase { $($name),* }

        impl Phrase {
            pub const ALL: &[Phrase] = &[$(Phrase::$name),*];

            pub fn words(self) -> &'static str {
                match self { $(Phrase::$name => $words),* }
            }
        }
    };
}

// None names a card or advises a move.
phrases! {
    GoodGame = "Good game!",
    Congratulations = "Congratulations!",
    Again = "Another game?",
    NextTime = "Next time!",
    WellOut = "Well done!",
    Caught = "You caught me!",
    NiceBook = "Nice book!",
    Groan = "Oh no, the pile!",
    GoodPickUp = "Good pickup!",
    Foot = "That was quick!",
    Down = "Down at last!",
    GoodLuck = "Good luck!",
    ThanksPartner = "Thanks, partner!",
    SorryPartner = "Sorry, partner!",
    TenMinutes = "Back in ten minutes",
    Thinking = "Still thinking…",
    NoHurry = "Take your time",
    WellPlayed = "Well played!",
    Thanks = "Thank you!",
    Hello = "Hello!",
    Laugh = "Ha ha!",
    Oops = "Oops!",
    GoodNight = "Good night!",
    Here = "I'm here",
    Wow = "Wow!",
    Phew = "Phew!",
    Fun = "That was fun!",
}

/// The last thing that one person said.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Remark {
    pub who: PersonId,
    phrase: Phrase,
    pub at: Timestamp,
    /// The number of the turn that was under way, and how much they had said in it.
    turn: usize,
    count: u8,
}

impl Table {
    /// Whether there is another person to hear.
    pub fn has_company(&self) -> bool {
        self.public().is_some() && self.seats().people().count() > 1
    }

    fn turn_number(&self) -> usize {
        self.public().map_or(0, |game| game.turns_played())
    }

    pub(super) fn say(&mut self, who: PersonId, phrase: Phrase) -> Result<(), RequestError> {
        let turn = self.turn_number();
        let now = self.now();
        let last = self.cx.remarks.iter().find(|it| it.who == who);
        let said = last.filter(|it| it.turn == turn).map_or(0, |it| it.count);
        match last.filter(|it| now < it.at + SHORTEST_GAP) {
            // A double tap.
            Some(last) if (last.phrase, last.turn) == (phrase, turn) => return Ok(()),
            _ if said >= MOST_A_TURN => return Err(RequestError::SaidEnough),
            Some(_) => return Err(RequestError::SaidJustNow),
            None => {}
        }
        self.cx.remarks.retain(|it| it.who != who);
        self.cx.remarks.push(Remark {
            who,
            phrase,
            at: now,
            turn,
            count: said + 1,
        });
        self.cx.emit(Event::Said);
        Ok(())
    }

    /// Whether the last thing that this person did here was to speak.
    pub fn has_just_spoken(&self, id: PersonId) -> bool {
        let last_seen = self.seats().person(id).map(|it| it.last_seen);
        (self.cx.remarks.iter()).any(|it| it.who == id && Some(it.at) == last_seen)
    }

    /// What has been said since this person last moved, oldest first.
    pub fn said_to(&self, id: PersonId) -> Vec<(Seat, Phrase)> {
        let me = self.seats().person(id);
        let Some(me) = me.filter(|it| !it.settings.hides_phrases) else {
            return Vec::new();
        };
        self.said(|it| {
            let is_current = it.turn == self.turn_number();
            let is_news = is_current || it.who != id && self.status() != Status::Finished;
            is_news && it.at + UNREAD_FOR >= me.last_seen
        })
    }

    /// What has been said since play last went round, or since the game ended.
    pub fn said_lately(&self) -> Vec<(Seat, Phrase)> {
        let turns = match self.status() {
            Status::Finished => 0,
            _ => self.seats().chairs().len(),
        };
        self.said(|it| it.turn + turns >= self.turn_number())
    }

    fn said(&self, is_shown: impl Fn(&&Remark) -> bool) -> Vec<(Seat, Phrase)> {
        let shown = self.cx.remarks.iter().filter(is_shown);
        let spoken = shown.filter_map(|it| Some((self.seats().seat_of(it.who)?, it.phrase)));
        spoken.collect()
    }
}

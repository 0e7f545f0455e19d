//! What a finished game counts for, for each player. Stats, ratings, standings and the table's own
//! messages all read this. docs/stats.md gives the rules to players.

use serde::{Deserialize, Serialize};

use super::{Chair, Stage, Table, conduct::Settled};
use crate::{
    engine::{PublicView, Seat},
    ids::PersonId,
};

/// Why a game cannot be someone's win, whatever its score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Forfeit {
    Conceded,
    Left,
    Removed,
    NeverMoved,
    /// The computer played most of their turns.
    Absent,
    /// They took an opponent's seat or time without that player's word.
    Interfered,
}

/// For whoever was dealt a seat. Tournaments store it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Verdict {
    /// None for no result.
    pub won: Option<bool>,
    pub forfeit: Option<Forfeit>,
    /// They played it to its end, so its score and its books are theirs.
    pub saw_it_through: bool,
    /// It went wrong for them through no doing of theirs.
    pub is_excused: bool,
    /// Their rating may go up, or down, if the game is rated.
    pub may_rise: bool,
    pub may_fall: bool,
}

impl Chair {
    /// Whether the person who was dealt it has played a turn by hand.
    fn has_played(&self) -> bool {
        match self.person() {
            _ if self.changed_hands => !self.conduct.left_unplayed,
            Some(person) => person.own_turns > 0,
            None => false,
        }
    }

    /// Whether a win against it is a win against a person.
    fn was_contested(&self) -> bool {
        self.has_played() && !(self.conduct.removed && self.is_excused)
    }
}

impl Table {
    /// By seat, with None for a computer that kept its seat. Empty until the game is over.
    pub fn verdicts(&self) -> Vec<Option<Verdict>> {
        let Stage::Finished(finished) = &self.stage else {
            return Vec::new();
        };
        let chairs = self.seats().chairs().iter().enumerate();
        let verdict = |(seat, chair): (Seat, &Chair)| {
            let is_a_persons = chair.changed_hands || chair.person().is_some();
            is_a_persons.then(|| self.verdict(finished.game.public(), seat))
        };
        chairs.map(verdict).collect()
    }

    /// The seats to name as winners. A computer or a substitute is named for the score alone.
    pub fn winners(&self) -> Vec<Seat> {
        let has_top_score = |seat| {
            let game = self.public().filter(|_| self.was_played_out());
            game.is_some_and(|game| game.leaders().contains(&game.side_of(seat)))
        };
        let wins = |(seat, verdict): &(Seat, Option<Verdict>)| match verdict {
            Some(verdict) if !self.seats().chairs()[*seat].changed_hands => {
                verdict.won == Some(true)
            }
            _ => has_top_score(*seat),
        };
        let verdicts = self.verdicts().into_iter().enumerate();
        verdicts.filter(wins).map(|(seat, _)| seat).collect()
    }

    fn has_anyone_played(&self) -> bool {
        let seats = self.seats();
        seats.chairs().iter().any(Chair::has_played)
            || seats.people().any(|(_, it)| it.own_turns > 0)
    }

    fn verdict(&self, game: &PublicView, seat: Seat) -> Verdict {
        let chairs = self.seats().chairs();
        let side = game.side_of(seat);
        let chair = &chairs[seat];
        let forfeit = self.forfeit(seat);
        let is_excused = chair.is_excused && forfeit != Some(Forfeit::Conceded);
        let saw_it_through = forfeit.is_none() && self.was_played_out();
        let loss = (!is_excused).then_some(false);
        let won = match chair.conduct.settled {
            Some(Settled::Conceded) => loss,
            _ if !self.has_anyone_played() => None,
            Some(Settled::QuitBehind) => loss,
            Some(Settled::Awarded) if forfeit.is_none() => Some(true),
            _ if game.scores.is_empty() => None,
            _ if game.leaders().contains(&side) => saw_it_through.then_some(true),
            _ => loss,
        };
        let is_opponent = |other: &Seat| game.side_of(*other) != side;
        let mut opponents = (0..chairs.len()).filter(is_opponent);
        let was_contest = opponents.any(|other| chairs[other].was_contested());
        Verdict {
            won,
            forfeit,
            saw_it_through,
            is_excused,
            may_rise: was_contest && (saw_it_through || won == Some(true)),
            may_fall: !is_excused && (was_contest || !saw_it_through),
        }
    }

    fn forfeit(&self, seat: Seat) -> Option<Forfeit> {
        let chair = &self.seats().chairs()[seat];
        let person = match chair.person() {
            _ if chair.conduct.settled == Some(Settled::Conceded) => {
                return Some(Forfeit::Conceded);
            }
            Some(person) if !chair.changed_hands => person,
            _ if chair.conduct.removed => return Some(Forfeit::Removed),
            _ => return Some(Forfeit::Left),
        };
        // A short game can be over before it has asked anything of a player.
        let was_never_asked = person.covered_turns == 0
            && !self.ended_early()
            && self.turns_at_closing().is_none()
            && self.has_anyone_played();
        if !chair.has_played() && !was_never_asked {
            Some(Forfeit::NeverMoved)
        } else if person.own_turns + person.automatic_turns < person.covered_turns {
            Some(Forfeit::Absent)
        } else {
            chair.conduct.interfered.then_some(Forfeit::Interfered)
        }
    }
}

/// What one game did to one person's rating, as players see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RatingChange {
    pub who: PersonId,
    pub name: String,
    pub before: i64,
    pub after: i64,
}

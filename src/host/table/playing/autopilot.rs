//! Routine turns that are played for a person, and what they are told of them afterwards.

use std::collections::{BTreeMap, BTreeSet};

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::Playing;
use crate::{
    engine::{Card, Move, Rank, Seat, SeatView},
    host::{RequestError, json::is_default, table::Context},
    players::autopilot::{self, Autopilot, Mark, RankMarks, Stop, Wishes},
};

/// An account gives this many turns in full, and counts the rest.
const TURNS_TOLD: usize = 4;
/// After this many routine turns by hand, a person is told that there is another way.
pub const TURNS_BEFORE_OFFER: u8 = 3;
/// One transaction plays this many automatic turns of a table, which then rests.
const TURNS_AT_ONCE: usize = 16;
const SHORTEST_REST_MS: i64 = 3000;
/// After this many turns with no move by hand, nothing more is played for anyone unasked.
const TURNS_UNATTENDED: usize = 200;

/// Up to twice the shortest, scattered so that tables that were dealt together do not wake together.
fn end_of_rest(now: Timestamp) -> Timestamp {
    let scatter = (now.as_millisecond() * 1237).rem_euclid(SHORTEST_REST_MS);
    now + SignedDuration::from_millis(SHORTEST_REST_MS + scatter)
}

/// One automatic turn, as its player would have seen it. It has no `Debug`, since the draw is secret.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AutomaticTurn {
    pub round: usize,
    pub drew: Vec<Card>,
    /// How many cards of each rank.
    #[serde(default, skip_serializing_if = "is_default")]
    pub laid: Vec<(Rank, u8)>,
    pub threw: Card,
}

/// A person's automatic turns since their last move by hand.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Account {
    pub count: usize,
    /// Oldest first.
    pub latest: Vec<AutomaticTurn>,
}

/// Marks and accounts are by seat, and each is for that seat's holder alone.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Automation {
    /// The number of the last turn in which its player made a move.
    #[serde(skip_serializing_if = "is_default")]
    by_hand: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    marks: BTreeMap<Seat, RankMarks>,
    /// Those who have passed up going down in this round.
    #[serde(skip_serializing_if = "is_default")]
    staying_up: BTreeSet<Seat>,
    #[serde(skip_serializing_if = "is_default")]
    accounts: BTreeMap<Seat, Account>,
    /// When a long run of automatic turns goes on.
    #[serde(skip_serializing_if = "is_default")]
    pub rests_until: Option<Timestamp>,
}

impl Automation {
    pub fn was_by_hand(&self, turn: usize) -> bool {
        self.by_hand == Some(turn)
    }

    pub fn marks(&self, seat: Seat) -> RankMarks {
        self.marks.get(&seat).copied().unwrap_or_default()
    }

    pub fn account(&self, seat: Seat) -> Option<&Account> {
        self.accounts.get(&seat)
    }

    pub fn note_deal(&mut self) {
        self.marks.clear();
        self.staying_up.clear();
    }

    pub fn note_handover(&mut self, seat: Seat) {
        self.marks.remove(&seat);
        self.staying_up.remove(&seat);
        self.accounts.remove(&seat);
    }

    /// `view` is from just before the discard.
    fn note_turn(&mut self, view: &SeatView, threw: Card) {
        let account = self.accounts.entry(view.seat).or_default();
        let turn = &view.table.turn;
        account.count += 1;
        account.latest.push(AutomaticTurn {
            round: turn.round,
            drew: view.fresh.to_vec(),
            laid: turn.laid.iter().map(|it| (it.rank, it.naturals)).collect(),
            threw,
        });
        (account.latest).drain(..account.latest.len().saturating_sub(TURNS_TOLD));
    }
}

impl Playing {
    /// Whether neither its player nor the computer has had a hand in the turn under way.
    pub fn is_untouched(&self) -> bool {
        !self.clock.covered && !(self.automation).was_by_hand(self.game.public().turns_played())
    }

    pub(super) fn is_unattended(&self) -> bool {
        self.game.public().turns_played() >= self.automation.by_hand.unwrap_or(0) + TURNS_UNATTENDED
    }

    /// Leaves the rest of a long run to the timer, and says whether it has. Nobody is notified meanwhile.
    pub(super) fn rest_if_due(&mut self, cx: &Context) -> bool {
        let has_more = || {
            let planned = self.plan(cx).and_then(Result::ok);
            planned.is_some_and(|moves| !moves.is_empty()) || self.next_order(cx).is_some()
        };
        let begun = self.automation.rests_until.filter(|&end| cx.now < end);
        let due = (cx.automatic_turns >= TURNS_AT_ONCE).then(|| end_of_rest(cx.now));
        self.automation.rests_until = begun.or(due).filter(|_| has_more());
        self.automation.rests_until.is_some()
    }

    /// What autopilot makes of the turn under way. None if it has no say in it.
    pub fn plan(&self, cx: &Context) -> Option<Result<Vec<Move>, Stop>> {
        let person = self.waiting(cx).filter(|_| self.is_untouched())?;
        let seat = self.clock.seat();
        let level = cx.autopilot(person);
        let wishes = Wishes {
            marks: self.automation.marks(seat),
            stays_up: self.automation.staying_up.contains(&seat),
        };
        Some(
            match autopilot::plan(&self.game.view(seat), level, wishes) {
                Ok(moves) if !moves.is_empty() && self.is_unattended() => Err(Stop::Unattended),
                plan => plan,
            },
        )
    }

    /// Makes autopilot's next moves, and says whether there were any.
    pub(super) fn follow_autopilot(&mut self, cx: &mut Context) -> bool {
        let seat = self.clock.seat();
        let moves = self.plan(cx).and_then(Result::ok);
        let moves = moves.unwrap_or_default();
        !moves.is_empty() && moves.into_iter().all(|it| self.make_for(cx, seat, it))
    }

    /// Makes a move that a person has asked to have made for them, and says whether it was legal.
    pub(super) fn make_for(&mut self, cx: &mut Context, seat: Seat, action: Move) -> bool {
        let view = self.game.view(seat);
        if let Move::Discard(card) = action
            && view.check(&action).is_ok()
        {
            self.automation.note_turn(&view, card);
        }
        self.make(cx, seat, action).is_ok()
    }

    /// Makes a person's own move, after which the rest of the turn is theirs too.
    pub(super) fn make_by_hand(
        &mut self,
        cx: &mut Context,
        seat: Seat,
        action: Move,
    ) -> Result<(), RequestError> {
        if matches!(action, Move::Pick(_) | Move::Answer(_)) {
            return Ok(self.make(cx, seat, action)?);
        }
        let is_counted = cx
            .seats
            .at(seat)
            .is_some_and(|it| it.routine_by_hand < TURNS_BEFORE_OFFER);
        let was_routine =
            is_counted && !cx.is_unaided && self.is_untouched() && self.is_routine(seat);
        let is_draw = action == Move::Draw;
        self.automation.by_hand = Some(self.game.public().turns_played());
        self.automation.accounts.remove(&seat);
        let staying_up = &mut self.automation.staying_up;
        if !staying_up.contains(&seat) && autopilot::stays_up(&self.game.view(seat), &action) {
            staying_up.insert(seat);
        }
        self.make(cx, seat, action)?;
        if was_routine
            && (!is_draw || self.is_routine(seat))
            && let Some(person) = cx.seats.at_mut(seat)
        {
            person.routine_by_hand += 1;
        }
        Ok(())
    }

    fn is_routine(&self, seat: Seat) -> bool {
        autopilot::plan(&self.game.view(seat), Autopilot::Routine, Wishes::default()).is_ok()
    }

    /// Marks are for one round, so those from an earlier round's screen are refused.
    pub fn mark_ranks(
        &mut self,
        seat: Seat,
        round: usize,
        mark: Mark,
        ranks: &[Rank],
    ) -> Result<(), RequestError> {
        if round != self.game.public().round {
            return Err(RequestError::Stale);
        }
        self.automation
            .marks
            .entry(seat)
            .or_default()
            .set(mark, ranks);
        Ok(())
    }
}

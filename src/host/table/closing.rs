//! A game's closing time, at which the computer finishes the round under way and the game ends,
//! and the end of an event's table that everyone has deserted.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{Context, Event, Person, Stage, Table, stopwatch::Stopwatch, turn_clock::recheck};
use crate::{engine::PublicView, store::Uptime};

/// Several times the longest round under any preset. One that outlasts it is left unscored.
const MOST_TURNS_AFTER_CLOSING: usize = 1000;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Closing {
    /// It comes once the bot has been up for `length` since `began`. As things stand, that is `at`.
    Coming {
        #[serde(rename = "dealt")]
        began: Timestamp,
        length: SignedDuration,
        at: Timestamp,
    },
    /// It came in this round, after this many of the game's turns.
    Reached { round: usize, turns: usize },
}

impl Closing {
    pub fn after(length: SignedDuration, began: Timestamp) -> Closing {
        let at = began + length;
        Closing::Coming { began, length, at }
    }

    pub fn began(self) -> Option<Timestamp> {
        match self {
            Closing::Coming { began, .. } => Some(began),
            Closing::Reached { .. } => None,
        }
    }

    pub fn length(self) -> Option<SignedDuration> {
        match self {
            Closing::Coming { length, .. } => Some(length),
            Closing::Reached { .. } => None,
        }
    }

    pub fn time(self) -> Option<Timestamp> {
        match self {
            Closing::Coming { at, .. } => Some(at),
            Closing::Reached { .. } => None,
        }
    }

    /// Whether it has come. If outages have put it back, this notes the new time.
    fn has_come(&mut self, now: Timestamp, uptime: &Uptime, events: &mut Vec<Event>) -> bool {
        let Closing::Coming { began, length, at } = self else {
            return false;
        };
        if *at > now {
            return false;
        }
        let stops = uptime.outages.clone();
        let end = Stopwatch { quiet: None, stops }.after(*began, *length);
        if end > now {
            *at = end;
            events.push(Event::DeadlineMoved);
        } else if end > uptime.known_until {
            // The bot may be in an outage that has yet to be noted.
            *at = recheck(end, now);
        }
        *at <= now
    }
}

impl Context {
    pub fn is_winding_up(&self) -> bool {
        matches!(self.closing, Some(Closing::Reached { .. }))
    }

    /// Whether the round in which closing time came has been scored.
    pub fn has_wound_up(&self, game: &PublicView) -> bool {
        matches!(self.closing, Some(Closing::Reached { round, .. }) if game.scores.len() > round)
    }

    pub fn has_overrun(&self, game: &PublicView) -> bool {
        let Some(Closing::Reached { turns, .. }) = self.closing else {
            return false;
        };
        game.turns_played() >= turns + MOST_TURNS_AFTER_CLOSING
    }
}

impl Table {
    /// None unless it is still to come.
    pub fn closing_time(&self) -> Option<Timestamp> {
        self.playing().and(self.cx.closing?.time())
    }

    /// How many turns had been played at closing time, if that has come.
    pub fn turns_at_closing(&self) -> Option<usize> {
        match self.cx.closing? {
            Closing::Reached { turns, .. } => Some(turns),
            Closing::Coming { .. } => None,
        }
    }

    /// Whether the game is over, by its own rules or by its closing time.
    pub fn was_played_out(&self) -> bool {
        matches!(&self.stage, Stage::Finished(it) if !it.early || self.cx.has_wound_up(it.game.public()))
    }

    /// When an event's table will end, if everyone stays absent.
    pub fn deserted_until(&self) -> Option<Timestamp> {
        self.playing()?.pauses.deserted?.time()
    }

    /// The start of whichever has come due, since the outages from then on have to be counted.
    pub(super) fn closing_counts_from(&self) -> Option<Timestamp> {
        let deserted = self.playing().and_then(|game| game.pauses.deserted);
        let both = self.cx.closing.into_iter().chain(deserted);
        let due = both.filter(|it| it.time().is_some_and(|at| at <= self.cx.now));
        due.filter_map(Closing::began).min()
    }

    pub(super) fn close_if_due(&mut self, uptime: &Uptime) {
        let (Stage::Playing(game), cx) = (&mut self.stage, &mut self.cx) else {
            return;
        };
        if !(cx.closing.as_mut()).is_some_and(|it| it.has_come(cx.now, uptime, &mut cx.events)) {
            return;
        }
        let public = game.game.public();
        let round = public.round;
        let turns = public.turns_played();
        cx.closing = Some(Closing::Reached { round, turns });
        let has_had_no_turn = |(seat, it): &(_, &Person)| {
            *seat != game.clock.seat() && it.own_turns + it.covered_turns == 0
        };
        let unasked = cx.seats.people().filter(has_had_no_turn);
        for seat in Vec::from_iter(unasked.map(|(seat, _)| seat)) {
            cx.seats.excuse(seat);
        }
        if game.pause.is_some() {
            game.unpause(cx);
        }
        game.overdue.clear();
        cx.emit(Event::DeadlineMoved);
    }

    pub(super) fn end_if_deserted(&mut self, uptime: &Uptime) {
        let (Stage::Playing(game), cx) = (&mut self.stage, &mut self.cx) else {
            return;
        };
        let deserted = game.pauses.deserted.as_mut();
        if deserted.is_some_and(|it| it.has_come(cx.now, uptime, &mut cx.events)) {
            (0..cx.seats.chairs().len()).for_each(|seat| game.note_quit(cx, seat));
            self.end();
        }
    }
}

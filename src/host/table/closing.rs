//! A game's closing time, at which the computer finishes the round under way and the game ends.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{Context, Event, Stage, Table, stopwatch::Stopwatch, turn_clock::recheck};
use crate::{engine::PublicView, store::Uptime};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum Closing {
    /// It comes once the bot has been up for `length` since the deal. As things stand, that is `at`.
    Coming {
        dealt: Timestamp,
        length: SignedDuration,
        at: Timestamp,
    },
    /// It came in this round, after this many of the game's turns.
    Reached { round: usize, turns: usize },
}

impl Closing {
    pub fn after(length: SignedDuration, dealt: Timestamp) -> Closing {
        let at = dealt + length;
        Closing::Coming { dealt, length, at }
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
}

impl Context {
    pub fn is_winding_up(&self) -> bool {
        matches!(self.closing, Some(Closing::Reached { .. }))
    }

    /// Whether the round in which closing time came has been scored.
    pub fn has_wound_up(&self, game: &PublicView) -> bool {
        matches!(self.closing, Some(Closing::Reached { round, .. }) if game.scores.len() > round)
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

    /// The deal, once the outages since then have to be counted.
    pub(super) fn closing_counts_from(&self) -> Option<Timestamp> {
        match self.cx.closing? {
            Closing::Coming { dealt, at, .. } if at <= self.cx.now => Some(dealt),
            _ => None,
        }
    }

    pub(super) fn close_if_due(&mut self, uptime: &Uptime) {
        let (Stage::Playing(game), cx) = (&mut self.stage, &mut self.cx) else {
            return;
        };
        let Some(Closing::Coming { dealt, length, at }) = &mut cx.closing else {
            return;
        };
        if *at > cx.now {
            return;
        }
        let stops = uptime.outages.clone();
        let end = Stopwatch { quiet: None, stops }.after(*dealt, *length);
        if end > cx.now {
            *at = end;
            cx.emit(Event::DeadlineMoved);
        } else if end > uptime.known_until {
            // The bot may be in an outage that has yet to be noted.
            *at = recheck(end, cx.now);
        } else {
            let public = game.game.public();
            let (round, turns) = (public.round, public.turns_played());
            cx.closing = Some(Closing::Reached { round, turns });
            if game.pause.is_some() {
                game.unpause(cx);
            }
            game.overdue.clear();
            cx.emit(Event::DeadlineMoved);
        }
    }
}

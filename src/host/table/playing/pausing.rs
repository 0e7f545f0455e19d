//! Pauses: those that someone calls, and the one that comes when nobody is there.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::Playing;
use crate::{
    host::{
        Caller, LONGEST_WAIT, RequestError,
        json::is_default,
        table::{Actor, Context, Event, closing::Closing},
    },
    ids::PersonId,
};

/// With less than this left of their days, a person has to ask.
const SHORTEST: SignedDuration = SignedDuration::from_hours(1);
const ASKING_LIFE: SignedDuration = SignedDuration::from_hours(3 * 24);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pause {
    Called { until: Timestamp },
    AllAbsent,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Wish {
    /// None for someone since forgotten.
    by: Option<Actor>,
    at: Timestamp,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Used {
    who: PersonId,
    time: SignedDuration,
}

/// Who has paused a game, and for how long.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Pauses {
    /// The pause that is on.
    #[serde(skip_serializing_if = "is_default")]
    called: Option<Wish>,
    /// Another player has agreed to it, so it uses up nobody's days.
    #[serde(skip_serializing_if = "is_default")]
    agreed: bool,
    #[serde(skip_serializing_if = "is_default")]
    asked: Option<Wish>,
    used: Vec<Used>,
    /// How long an event's table has been held up in all, whoever did it.
    #[serde(skip_serializing_if = "is_default")]
    held: SignedDuration,
    /// When an event's table ends if everyone stays absent.
    #[serde(skip_serializing_if = "is_default")]
    pub deserted: Option<Closing>,
}

impl Pauses {
    pub fn caller(&self) -> Option<&Actor> {
        self.called.as_ref()?.by.as_ref()
    }

    pub fn asker(&self, now: Timestamp) -> Option<&Actor> {
        let open = self.asked.as_ref().filter(|it| now < it.at + ASKING_LIFE);
        open?.by.as_ref()
    }

    fn left_for(&self, id: PersonId) -> SignedDuration {
        let used = self.used.iter().find(|used| used.who == id);
        LONGEST_WAIT.saturating_sub(used.map_or(SignedDuration::ZERO, |used| used.time))
    }

    fn hold_left(&self, cx: &Context) -> SignedDuration {
        (cx.longest_hold() - self.held).max(SignedDuration::ZERO)
    }

    /// Ends the pause that is on, and says when it began if that is known.
    fn end(&mut self, now: Timestamp) -> Option<Timestamp> {
        let (Wish { by, at }, agreed) = (self.called.take()?, std::mem::take(&mut self.agreed));
        if let Some(Actor { who, .. }) = by.filter(|_| !agreed) {
            let time = LONGEST_WAIT - self.left_for(who) + now.duration_since(at);
            self.used.retain(|used| used.who != who);
            self.used.push(Used { who, time });
        }
        Some(at)
    }

    pub(super) fn forget(&mut self, id: PersonId) {
        self.used.retain(|used| used.who != id);
        for wish in self.called.iter_mut().chain(&mut self.asked) {
            wish.by.take_if(|by| by.who == id);
        }
    }
}

impl Playing {
    /// A table does not play itself out with nobody there.
    pub(super) fn review_pause(&mut self, cx: &mut Context) {
        let can_go_on = !cx.present().is_empty() || cx.is_winding_up();
        match (self.pause, can_go_on) {
            (None, false) => {
                self.pause = Some(Pause::AllAbsent);
                cx.emit(Event::Paused);
            }
            (Some(Pause::AllAbsent), true) => self.unpause(cx),
            _ => {}
        }
        if cx.is_arranged && self.pause == Some(Pause::AllAbsent) && self.pauses.deserted.is_none()
        {
            // Coming back starts the clock afresh, so the time that this turn has had is spent too.
            self.pauses.held += cx.now.duration_since(self.clock.began());
            self.pauses.deserted = Some(Closing::after(self.pauses.hold_left(cx), cx.now));
        }
    }

    /// Pauses for the days that the caller has left. With none, it asks the others.
    pub fn call_pause(&mut self, cx: &mut Context, caller: &Caller) -> Result<(), RequestError> {
        let by = cx.seats.actor(caller);
        let left = self.pauses.left_for(caller.id);
        let is_seated = cx.seats.seat_of(caller.id).is_some();
        let asker = self.pauses.asker(cx.now).map(|asker| asker.who);
        if self.pause.is_some() {
            return Err(RequestError::Paused);
        } else if cx.is_arranged && self.pauses.hold_left(cx).is_zero() {
            return Err(RequestError::NoPausesLeft);
        } else if cx.is_arranged {
            self.begin_pause(cx, by, None);
        } else if asker.is_some_and(|asker| asker != caller.id) && is_seated {
            return self.agree_to_pause(cx, caller.id);
        } else if cx.seats.ids().all(|id| id == caller.id) {
            // There is nobody to hold up.
            self.begin_pause(cx, by, None);
        } else if left >= SHORTEST {
            self.begin_pause(cx, by, Some(left));
        } else if asker.is_some() {
            return Err(RequestError::PauseAsked);
        } else {
            let (by, at) = (Some(by), cx.now);
            self.pauses.asked = Some(Wish { by, at });
            cx.emit(Event::PauseAsked);
        }
        Ok(())
    }

    pub fn agree_to_pause(
        &mut self,
        cx: &mut Context,
        person: PersonId,
    ) -> Result<(), RequestError> {
        match self.pauses.asker(cx.now).cloned() {
            _ if self.pause.is_some() => return Err(RequestError::Paused),
            None => return Err(RequestError::NoPauseAsked),
            Some(asker) if asker.who == person => return Err(RequestError::PauseAsked),
            Some(asker) => self.begin_pause(cx, asker, None),
        }
        Ok(())
    }

    /// `left` is what the caller has of their own days, if this pause uses them.
    fn begin_pause(&mut self, cx: &mut Context, by: Actor, left: Option<SignedDuration>) {
        let length = if cx.is_arranged {
            self.pauses.hold_left(cx)
        } else {
            left.unwrap_or(LONGEST_WAIT)
        };
        let by = Some(by);
        let at = cx.now;
        let until = cx.now + length;
        self.pause = Some(Pause::Called { until });
        self.pauses.called = Some(Wish { by, at });
        (self.pauses.agreed, self.pauses.asked) = (left.is_none(), None);
        cx.emit(Event::Paused);
    }

    pub fn resume(&mut self, cx: &mut Context, person: PersonId) -> Result<(), RequestError> {
        match (self.pause, cx.seats.seat_of(person)) {
            (None, _) => return Err(RequestError::NotPaused),
            (Some(Pause::AllAbsent), None) => return Err(RequestError::NobodyThere),
            (_, Some(seat)) => self.mark_present(cx, seat),
            (_, None) => {}
        }
        self.unpause(cx);
        Ok(())
    }

    /// After a pause that someone called, the clock goes on from where it stood, with no new notification.
    /// Release 0.1.0 promised the whole allowance, and its pauses still give that.
    pub fn unpause(&mut self, cx: &mut Context) {
        self.pause = None;
        let called = self.pauses.end(cx.now);
        let deserted = self.pauses.deserted.take().and_then(Closing::began);
        if let Some(since) = called.or(deserted).filter(|_| cx.is_arranged) {
            self.pauses.held += cx.now.duration_since(since);
        }
        match called {
            Some(since) => self.clock.resume(cx.now.duration_since(since), cx.now),
            None => self.restart_clock_of(cx, self.clock.seat()),
        }
        cx.emit(Event::Resumed);
    }
}

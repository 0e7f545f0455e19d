//! One player's reminder to another that it is their move.

use super::Playing;
use crate::{
    engine::Seat,
    host::{
        NoNudge, RequestError,
        table::{Context, Event, cooldowns::Topic},
    },
};

impl Playing {
    /// It is only a notice, so it changes nothing on the clock.
    pub fn nudge(&self, cx: &mut Context, by: Seat) -> Result<(), RequestError> {
        let mover = match self.waiting(cx) {
            _ if self.pause.is_some() => return Err(RequestError::Paused),
            None => return Err(NoNudge::Computer.into()),
            Some(mover) => mover,
        };
        let id = mover.id;
        let settings = &mover.settings;
        let why = match cx.cooldowns.muted_until(Topic::Nudge, Some(id), cx.now) {
            _ if self.clock.seat() == by => NoNudge::OwnMove,
            _ if settings.refuses_nudges => NoNudge::TurnedOff,
            _ if settings.away_at(cx.now).is_some() => NoNudge::Away,
            _ if settings.is_quiet_at(cx.now) => NoNudge::QuietHours,
            _ if cx.is_unreachable(mover) => NoNudge::Unreachable,
            Some(until) => NoNudge::TooSoon(until),
            None => {
                cx.cooldowns.try_start(Topic::Nudge, Some(id), cx.now);
                cx.emit(Event::Nudged { who: id, by });
                return Ok(());
            }
        };
        Err(why.into())
    }
}

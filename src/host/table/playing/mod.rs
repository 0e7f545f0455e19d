//! A game in play.

mod autopilot;
mod computers;
mod handover;
mod notifying;
mod nudge;
mod orders;
mod pausing;
mod presence;
mod turns;

use jiff::Timestamp;

pub use self::autopilot::{Account, AutomaticTurn};
pub(super) use self::autopilot::{Automation, TURNS_BEFORE_OFFER};
pub(in crate::host) use self::computers::ComputerMoves;
pub(super) use self::handover::Cause;
pub(super) use self::notifying::{LastTry, Notification, Routes};
pub use self::pausing::Pause;
pub(super) use self::pausing::Pauses;
use super::{
    Context, Event, Person, SeatOffer, closing::Closing, cooldowns::Topic, terms::NextAllowance,
    turn_clock::TurnClock, vote::EndVote,
};
use crate::{
    engine::{LiveGame, Phase, Seat},
    host::RequestError,
    ids::PersonId,
    players::Level,
    store::Uptime,
};

#[derive(Clone)]
pub(super) struct Playing {
    pub game: LiveGame,
    /// Always for the seat that is to move.
    pub clock: TurnClock,
    /// Seats whose deadline has passed: a player's, and that of the partner whom they asked.
    pub overdue: Vec<Seat>,
    pub pause: Option<Pause>,
    pub pauses: Pauses,
    pub next_allowance: Option<NextAllowance>,
    pub offer: Option<SeatOffer>,
    pub vote: Option<EndVote>,
    /// Who has given up which seat in this round. No id means someone since forgotten.
    pub former: Vec<(Option<PersonId>, Seat)>,
    pub automation: Automation,
    /// How many of this round's turns have had a post.
    pub rare_turns: u8,
}

impl Playing {
    /// The seat that a computer has to move for now, and how well it plays.
    pub fn stand_in(&self, cx: &Context) -> Option<(Seat, Level)> {
        let seat = (self.game.public().to_move()).filter(|_| self.pause.is_none())?;
        let is_covered =
            cx.is_seat_absent(seat) || self.overdue.contains(&seat) || cx.is_winding_up();
        let level = cx.seats.chairs()[seat].computer();
        Some((seat, level.or(is_covered.then_some(Level::Normal))?))
    }

    /// The person whose move the table is waiting for.
    pub fn waiting<'a>(&self, cx: &'a Context) -> Option<&'a Person> {
        let is_running = self.pause.is_none() && self.stand_in(cx).is_none();
        cx.seats.at(self.clock.seat()).filter(|_| is_running)
    }

    /// When the computer will finish this turn, as things stand.
    pub fn deadline(&self, cx: &Context) -> Option<Timestamp> {
        Some(self.clock.time_at(cx, self.waiting(cx)?, cx.allowance?))
    }

    /// While a proposal to end the game is open: who has agreed, and how many have to.
    pub fn votes(&self, cx: &Context) -> Option<(Vec<PersonId>, usize)> {
        self.vote.as_ref()?.count(cx)
    }

    pub fn propose_end(&mut self, cx: &mut Context, person: PersonId) {
        if self.vote(cx, person, true).is_err() {
            self.vote = Some(EndVote::new(person, cx.now));
            let notifies = cx.cooldowns.try_start(Topic::Ending, None, cx.now);
            cx.emit(Event::EndProposed { notifies });
        }
    }

    pub fn vote(
        &mut self,
        cx: &Context,
        person: PersonId,
        to_end: bool,
    ) -> Result<(), RequestError> {
        cx.seats.seat_of(person).ok_or(RequestError::NotSeated)?;
        self.votes(cx).ok_or(RequestError::NoVote)?;
        match &mut self.vote {
            Some(vote) if to_end => vote.agree(person),
            vote => *vote = vote.take().and_then(|vote| vote.without(person)),
        }
        Ok(())
    }

    /// Whether it has been played out, wound up, voted to an end, or left by everyone.
    pub fn is_over(&self, cx: &Context) -> bool {
        self.game.public().phase == Phase::Over
            || cx.has_wound_up(self.game.public())
            || cx.has_lapsed()
            || cx.has_overrun(self.game.public())
            || cx.seats.people().next().is_none()
            || self.carried_vote(cx).is_some()
    }

    /// Those who have voted to end the game, once they are enough.
    pub fn carried_vote(&self, cx: &Context) -> Option<Vec<PersonId>> {
        let (agreed, needed) = self.votes(cx)?;
        (agreed.len() >= needed).then_some(agreed)
    }

    /// Carries on until the game is over or has to wait for someone.
    pub fn advance(&mut self, cx: &mut Context) {
        self.follow_up_offer(cx);
        while !self.is_over(cx) {
            self.review_pause(cx);
            if self.rest_if_due(cx) {
                return;
            } else if self.pause.is_some()
                || !(self.follow_autopilot(cx) || self.follow_standing_order(cx))
            {
                self.note_wait(cx);
                return self.announce_turn(cx);
            }
        }
    }

    pub fn next_due(&self, cx: &Context) -> Option<Timestamp> {
        let turn = match (self.pause, self.waiting(cx)) {
            (Some(Pause::Called { until }), _) => return Some(until),
            (Some(Pause::AllAbsent), _) => {
                let people = cx.seats.people();
                let away = people.filter_map(|(_, it)| it.settings.away_at(cx.now));
                let deserted = self.pauses.deserted.and_then(Closing::time);
                return away.map(|away| away.until).chain(deserted).min();
            }
            (None, Some(_)) if let Some(end) = self.automation.rests_until => Some(end),
            (None, Some(person)) => self.clock.next_due(cx, person),
            (None, None) => self.last_try_due(cx).or(Some(self.computer_due(cx))),
        };
        turn.into_iter().chain(self.offer_due(cx)).min()
    }

    /// Does what has come due. It is harmless to call when nothing has.
    pub fn wake(&mut self, cx: &mut Context, uptime: &Uptime) {
        match (self.pause, self.notified(cx).cloned()) {
            (Some(Pause::Called { until }), _) if cx.now >= until => self.unpause(cx),
            (None, Some(person)) => self.check_clock(cx, &person, uptime),
            _ => self.make_last_try(cx, uptime),
        }
    }

    fn check_clock(&mut self, cx: &mut Context, person: &Person, uptime: &Uptime) {
        let promised = self.deadline(cx);
        self.count_time(cx, uptime);
        if self.clock.has_run_out(cx) {
            return self.overdue.push(self.clock.seat());
        }
        match self.clock.reminder_due(cx, person) {
            Some(reminder) => self.remind(cx, reminder),
            None if self.deadline(cx) != promised => cx.emit(Event::DeadlineMoved),
            None => {}
        }
        self.clock.note_checked(cx, person);
    }

    pub fn count_time(&mut self, cx: &Context, uptime: &Uptime) {
        if let Some(person) = self.waiting(cx)
            && !self.is_notification_queued(cx, uptime)
        {
            self.clock.count(cx, person, uptime);
        }
    }
}

//! Seats that change hands. The cards stay with the seat.

use jiff::{SignedDuration, Timestamp};

use super::Playing;
use crate::{
    engine::Seat,
    host::{
        Caller, RequestError,
        table::{Context, Event, SeatOffer, Successor, cooldowns::Topic, seats::Newcomer},
    },
    ids::PersonId,
};

/// A holder who is silent for this long no longer has to agree.
const SILENCE: SignedDuration = SignedDuration::from_hours(7 * 24);

/// Whose doing it is that a seat changes hands.
#[derive(Clone, Copy)]
pub enum Cause {
    Own,
    /// `by` is the seat of whoever took it, if they have had one.
    Taken {
        by: Option<Seat>,
    },
}

impl SeatOffer {
    fn cause(self) -> Cause {
        if self.has_consent() {
            Cause::Own
        } else {
            Cause::Taken { by: self.by }
        }
    }
}

impl Playing {
    pub fn open_offer(&self, cx: &Context) -> Option<SeatOffer> {
        self.offer.filter(|offer| offer.is_open(cx.now))
    }

    /// A new offer takes the place of any that is open. Without a seat, it is of the caller's own.
    pub fn make_offer(
        &mut self,
        cx: &mut Context,
        (caller, dealt_seat): (PersonId, Option<Seat>),
        seat: Option<Seat>,
        to: Successor,
    ) -> Result<(), RequestError> {
        let own = cx.seats.seat_of(caller);
        let seat = seat.or(own).ok_or(RequestError::NotSeated)?;
        let chair = cx.seats.chairs().get(seat);
        match (to, chair.ok_or(RequestError::TheyAreNotSeated)?.computer()) {
            _ if cx.place.is_none() => return Err(RequestError::Practice),
            (Successor::Computer(_), Some(_)) => return Err(RequestError::AlreadyComputer),
            (Successor::Person(person), _) => self.check_successor(cx, person, seat)?,
            (Successor::Computer(_), None) => {}
        }
        let mut offer =
            SeatOffer::new(seat, to, cx.now, self.offer).with_consent(own == Some(seat));
        offer.by = dealt_seat.or(own);
        let is_repeat = |open: SeatOffer| {
            (open.seat, open.to) == (seat, to) && open.has_consent() >= offer.has_consent()
        };
        if self.open_offer(cx).is_some_and(is_repeat) {
            return Err(RequestError::OfferOpen);
        }
        self.pursue(cx, offer);
        Ok(())
    }

    fn check_successor(
        &self,
        cx: &Context,
        person: PersonId,
        seat: Seat,
    ) -> Result<(), RequestError> {
        let mut former = self.former.iter();
        if cx.seats.seat_of(person).is_some() {
            Err(RequestError::TheyAreSeated)
        } else if former.any(|&(who, had)| had != seat && who.is_none_or(|who| who == person)) {
            Err(RequestError::SeenAnotherHand)
        } else if cx.is_arranged && self.former.contains(&(Some(person), seat)) {
            // Each change starts the clock afresh, so two friends could hold an event up for ever.
            Err(RequestError::SeatGivenUp)
        } else {
            Ok(())
        }
    }

    /// The holder, if the seat cannot be given away without their word.
    fn consent_needed_from(&self, cx: &Context, offer: SeatOffer) -> Option<PersonId> {
        let person = cx.seats.at(offer.seat)?;
        let is_needed = !offer.has_consent() && person.misses == 0;
        (is_needed && !self.is_silent(cx, offer.seat)).then_some(person.id)
    }

    fn is_silent(&self, cx: &Context, seat: Seat) -> bool {
        (self.silent_from(cx, seat)).is_some_and(|time| cx.now >= time)
    }

    /// Whether a seat's holder has stopped playing. One missed deadline does not show that.
    pub fn has_gone(&self, cx: &Context, seat: Seat) -> bool {
        cx.is_seat_absent(seat) || self.is_silent(cx, seat)
    }

    /// When a person will have been silent for long enough. It counts only while something is wanted of them.
    fn silent_from(&self, cx: &Context, seat: Seat) -> Option<Timestamp> {
        let person = cx.seats.at(seat)?;
        let since = match person.settings.away.map(|away| away.until) {
            Some(back) if back > cx.now => None,
            back if self.waiting(cx) == Some(person) => Some(self.clock.began()).max(back),
            _ => cx.is_absent(person).then_some(person.last_seen),
        };
        Some(since?.max(person.last_seen) + SILENCE)
    }

    /// When the holder's silence will answer an offer for them.
    pub(super) fn offer_due(&self, cx: &Context) -> Option<Timestamp> {
        let offer = self.open_offer(cx).filter(|offer| offer.holder_asked)?;
        self.silent_from(cx, offer.seat)
    }

    /// Moves an offer on once its holder, who was asked, no longer has to agree.
    pub(super) fn follow_up_offer(&mut self, cx: &mut Context) {
        if let Some(offer) = self.open_offer(cx).filter(|offer| offer.holder_asked)
            && self.consent_needed_from(cx, offer).is_none()
        {
            self.pursue(cx, offer);
        }
    }

    /// Whose answer the open offer is waiting for: the holder's, then the successor's.
    pub fn offer_awaits(&self, cx: &Context) -> Option<PersonId> {
        let offer = self.open_offer(cx)?;
        self.consent_needed_from(cx, offer).or(match offer.to {
            Successor::Person(person) => Some(person),
            Successor::Computer(_) => None,
        })
    }

    /// Puts an offer to whoever has to agree next, or carries it out if nobody has to.
    fn pursue(&mut self, cx: &mut Context, mut offer: SeatOffer) {
        offer.holder_asked = self.consent_needed_from(cx, offer).is_some();
        self.offer = Some(offer);
        match offer.to {
            Successor::Computer(level) if !offer.holder_asked => {
                self.hand_over(cx, offer.seat, Newcomer::Computer(level), offer.cause())
            }
            _ => {
                let asked = self.offer_awaits(cx);
                let notifies = cx.cooldowns.try_start(Topic::SeatOffer, asked, cx.now);
                cx.emit(Event::SeatOffered { notifies });
            }
        }
    }

    pub fn answer_offer(
        &mut self,
        cx: &mut Context,
        caller: &Caller,
        made: Timestamp,
        yes: bool,
    ) -> Result<(), RequestError> {
        let offer = self.open_offer(cx).filter(|offer| offer.made == made);
        let offer = offer.ok_or(RequestError::NoOffer)?;
        let is_holder = cx.seats.seat_of(caller.id) == Some(offer.seat);
        if !is_holder && offer.to != Successor::Person(caller.id) {
            return Err(RequestError::NoOffer);
        } else if !yes {
            self.offer = None;
        } else if is_holder && !offer.has_consent() {
            self.pursue(cx, offer.with_consent(true));
        } else if self.offer_awaits(cx) == Some(caller.id) {
            self.check_successor(cx, caller.id, offer.seat)?;
            let newcomer = Newcomer::Person(caller.id, &caller.name);
            self.hand_over(cx, offer.seat, newcomer, offer.cause());
        } else {
            return Err(RequestError::NotYourAnswer);
        }
        Ok(())
    }

    /// Notes what the taking of a seat means for the results, before it changes hands.
    fn note_taken(&self, cx: &mut Context, seat: Seat, by: Option<Seat>, to: &Newcomer) {
        let has_gone = self.has_gone(cx, seat);
        let is_unreachable = cx.seats.at(seat).is_some_and(|it| cx.is_unreachable(it));
        let by_partner = by.is_some_and(|by| !self.are_opponents(by, seat));
        if is_unreachable || !(has_gone || by_partner) {
            cx.seats.excuse(seat);
        }
        if !cx.seats.chairs()[seat].changed_hands {
            cx.seats.conduct_mut(seat).removed = true;
        }
        // The computer plays for someone who has gone in any case. Anyone else might throw the game.
        let is_harmless = has_gone && matches!(to, Newcomer::Computer(_));
        if let Some(by) = by.filter(|_| !by_partner && !is_harmless) {
            cx.seats.conduct_mut(by).interfered = true;
            let game = self.game.public();
            for partner in game.seats_of(game.side_of(seat)).filter(|&it| it != seat) {
                cx.seats.excuse(partner);
            }
        }
    }

    pub fn hand_over(&mut self, cx: &mut Context, seat: Seat, newcomer: Newcomer, cause: Cause) {
        match cause {
            Cause::Own => self.note_quit(cx, seat),
            Cause::Taken { by } => self.note_taken(cx, seat, by, &newcomer),
        }
        self.offer.take_if(|offer| offer.seat == seat);
        let old = cx.seats.at(seat).map(|person| person.id);
        let turn = self.game.public().turns_played();
        (cx.attribution).note_handover(seat, turn, &cx.seats.chairs()[seat]);
        if let Newcomer::Person(id, _) = newcomer {
            cx.cooldowns.forget(id);
        }
        cx.seats.replace(seat, newcomer, cx.now);
        self.automation.note_handover(seat);
        if let Some(old) = old {
            self.former.push((Some(old), seat));
            self.vote = self.vote.take().and_then(|vote| vote.without(old));
            cx.emit(Event::Left(old));
        }
        self.restart_clock_of(cx, seat);
        cx.emit(Event::SeatTaken(seat));
    }

    /// Removes what is left of someone who is no longer seated.
    pub fn forget(&mut self, id: PersonId) {
        for (who, _) in &mut self.former {
            who.take_if(|who| *who == id);
        }
        self.pauses.forget(id);
        self.offer
            .take_if(|offer| offer.to == Successor::Person(id));
    }
}

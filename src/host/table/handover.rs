//! Seats that change hands. The cards stay with the seat.

use jiff::{SignedDuration, Timestamp};

use super::{Chair, Holder, Notice, Offer, Successor, Table, outbox::AT_ONCE};
use crate::{
    engine::Seat,
    host::{Caller, Denied, Fresh, Settings, Status, opening::short_number},
    players::Level,
};

const SILENCE: SignedDuration = SignedDuration::from_hours(7 * 24);
const OFFER_LIFE: SignedDuration = SignedDuration::from_hours(7 * 24);

impl Table {
    pub(in crate::host) fn leave(&mut self, person: u64) -> Result<(), Denied> {
        let seat = self.seat_of(person).ok_or(Denied::NotSeated)?;
        if self.status() == Status::Lobby {
            self.get_up(seat);
        } else {
            self.require(Status::Playing)?;
            self.hand_over(seat, self.computer_chair(Level::Normal));
        }
        Ok(())
    }

    /// A new offer takes the place of any that is open.
    pub(in crate::host) fn replace(
        &mut self,
        caller: &Caller,
        seat: Option<Seat>,
        to: Successor,
    ) -> Result<(), Denied> {
        self.require_player(caller)?;
        self.require(Status::Playing)?;
        let own = self.seat_of(caller.id);
        let seat = seat.or(own).ok_or(Denied::NotSeated)?;
        let chair = self.chairs().get(seat).ok_or(Denied::TheyAreNotSeated)?;
        match (to, chair.computer()) {
            _ if self.is_practice() => return Err(Denied::Practice),
            (Successor::Computer(_), Some(_)) => return Err(Denied::AlreadyComputer),
            (Successor::Person(person), _) => self.check_successor(person, seat)?,
            (Successor::Computer(_), None) => {}
        }
        // An answer names its offer by this time, so the one replaced must not share it.
        let after_last =
            (self.affairs.offer).map(|last| last.made + SignedDuration::from_millis(1));
        let made = after_last.map_or(self.now, |after_last| after_last.max(self.now));
        self.affairs.offer = Some(Offer {
            seat,
            to,
            made,
            consented: own == Some(seat),
            holder_asked: false,
        });
        self.pursue_offer();
        Ok(())
    }

    fn check_successor(&self, person: u64, seat: Seat) -> Result<(), Denied> {
        let mut former = self.affairs.former.iter();
        if self.seat_of(person).is_some() {
            Err(Denied::TheyAreSeated)
        } else if former.any(|&(who, had)| had != seat && who.is_none_or(|who| who == person)) {
            Err(Denied::SeenAnotherHand)
        } else {
            Ok(())
        }
    }

    pub fn offer(&self) -> Option<Offer> {
        self.affairs
            .offer
            .filter(|offer| self.now < offer.made + OFFER_LIFE)
    }

    /// The holder, if the seat cannot be given away without their word.
    fn consent_needed_from(&self, offer: Offer) -> Option<u64> {
        let person = self.chairs()[offer.seat]
            .person()
            .filter(|_| !offer.consented)?;
        let is_silent = self
            .silent_from(offer.seat)
            .is_some_and(|time| self.now >= time);
        (person.misses == 0 && !is_silent).then_some(person.id)
    }

    /// When a person's silence will have lasted a week. It counts only while something is wanted of them.
    fn silent_from(&self, seat: Seat) -> Option<Timestamp> {
        let person = self.chairs()[seat].person()?;
        let wait = self
            .affairs
            .wait
            .as_ref()
            .filter(|_| self.waiting_for() == Some(person.id));
        let since = match (wait, person.settings.away) {
            (_, Some(away)) if away.until > self.now => None,
            (Some(wait), away) => Some(wait.began).max(away.map(|away| away.until)),
            (None, _) => self.is_absent(seat).then_some(person.last_seen),
        };
        Some(since?.max(person.last_seen) + SILENCE)
    }

    /// When the holder's silence will answer an offer for them.
    pub(super) fn offer_due(&self) -> Option<Timestamp> {
        self.silent_from(self.offer().filter(|offer| offer.holder_asked)?.seat)
    }

    /// Moves an offer on once its holder, who was asked, no longer has to agree.
    pub(super) fn follow_up_offer(&mut self) {
        if self
            .offer()
            .is_some_and(|offer| offer.holder_asked && self.consent_needed_from(offer).is_none())
        {
            self.pursue_offer();
        }
    }

    /// Whose answer the open offer is waiting for: the holder's, then the successor's.
    pub fn offer_awaits(&self) -> Option<u64> {
        let offer = self.offer()?;
        self.consent_needed_from(offer).or(match offer.to {
            Successor::Person(person) => Some(person),
            Successor::Computer(_) => None,
        })
    }

    fn pursue_offer(&mut self) {
        let Some(offer) = self.offer() else { return };
        let holder_asked = self.consent_needed_from(offer).is_some();
        self.affairs.offer = Some(Offer {
            holder_asked,
            ..offer
        });
        match offer.to {
            Successor::Computer(level) if !holder_asked => {
                self.hand_over(offer.seat, self.computer_chair(level))
            }
            _ => self.tell(None, &Notice::Offer),
        }
    }

    pub(in crate::host) fn answer_offer(
        &mut self,
        caller: &Caller,
        settings: Settings,
        made: Timestamp,
        yes: bool,
    ) -> Result<(), Denied> {
        self.require(Status::Playing)?;
        let offer = self.offer().filter(|offer| offer.made == made);
        let offer = offer.ok_or(Denied::NoOffer)?;
        let is_holder = self.seat_of(caller.id) == Some(offer.seat);
        let is_successor = offer.to == Successor::Person(caller.id);
        if !is_holder && !is_successor {
            return Err(Denied::NoOffer);
        } else if !yes {
            self.affairs.offer = None;
        } else if is_holder && !offer.consented {
            self.affairs.offer = Some(Offer {
                consented: true,
                ..offer
            });
            self.pursue_offer();
        } else if self.offer_awaits() == Some(caller.id) {
            self.check_successor(caller.id, offer.seat)?;
            self.hand_over(
                offer.seat,
                self.chair_for(caller.id, &caller.name, settings),
            );
            self.update_panel(caller.id, Fresh::Quietly, AT_ONCE);
        } else {
            return Err(Denied::NotYourAnswer);
        }
        Ok(())
    }

    fn hand_over(&mut self, seat: Seat, chair: Chair) {
        let holder = self.chairs()[seat].person();
        let is_own_choice = self.outbox.caller == holder.map(|person| person.id)
            || (self.offer()).is_some_and(|offer| offer.seat == seat && offer.consented);
        if !is_own_choice && holder.is_some_and(|person| self.is_unreachable(person)) {
            self.note_untold(seat);
        }
        let chair = Chair {
            changed_hands: true,
            untold: self.chairs()[seat].untold,
            ..chair
        };
        if let Holder::Person(old) = std::mem::replace(&mut self.affairs.chairs[seat], chair).holder
        {
            self.affairs.former.push((Some(old.id), seat));
            self.withdraw_vote(old.id);
        }
        self.affairs.offer.take_if(|offer| offer.seat == seat);
        self.restart_wait_for(seat);
    }

    /// Removes every trace of a person. An open game goes on with a computer in their seat.
    pub(in crate::host) fn forget(&mut self, id: u64) {
        if let Some(seat) = self.seat_of(id) {
            if self.status().is_open() {
                _ = self.leave(id);
            } else {
                let name = format!("Former player {}", seat + 1);
                self.affairs.chairs[seat] = Chair {
                    name,
                    ..self.computer_chair(Level::Normal)
                };
                self.update_public(Fresh::No, AT_ONCE);
            }
        }
        for seat in 0..self.chairs().len() {
            if let Some(person) = self.person_at(seat) {
                person.partner.take_if(|partner| *partner == id);
            }
        }
        for (who, _) in &mut self.affairs.former {
            who.take_if(|who| *who == id);
        }
        self.affairs
            .offer
            .take_if(|offer| offer.to == Successor::Person(id));
        self.outbox
            .messages
            .retain(|message| message.person != Some(id));
    }

    /// Renames a table that was named after someone who is being forgotten.
    pub(in crate::host) fn forget_name(&mut self, name: &str) {
        let (title, name) = (self.listing.name.to_lowercase(), name.to_lowercase());
        // Within a word, a short name is there by chance. Scripts with no spaces have no such test.
        let is_letter = |letter: char| letter.is_ascii_alphanumeric();
        let is_named = title.match_indices(&name).any(|(at, _)| {
            let after = title[at + name.len()..].trim_start_matches('s');
            !title[..at].ends_with(is_letter) && !after.starts_with(is_letter)
        });
        if is_named {
            self.listing.name = format!("Table {}", short_number(self.id()));
        }
    }
}

//! Before the deal: who sits down.

use jiff::{SignedDuration, Timestamp};

use super::{
    Context, Event, Holder, Seats, Stage, cooldowns::Topic, guests::GuestList, playing::Playing,
    seats::Newcomer,
};
use crate::{
    engine::{LiveGame, Rules, Seat, rules::FirstPlayer},
    host::{Caller, MOST_GUESTS, RequestError},
    ids::PersonId,
    players::Level,
};

const LIFE: SignedDuration = SignedDuration::from_hours(7 * 24);
/// A lobby this old may lie under much chat, so its first deal is posted afresh like the others.
const BURIED_AFTER: SignedDuration = SignedDuration::from_mins(10);

/// Only a lobby adds chairs, takes them away or puts them in order.
#[derive(Clone)]
pub(super) struct Lobby {
    pub opened: Timestamp,
    pub guests: GuestList,
    /// The rules' own minimums, once the number of rounds has been changed.
    pub minimums: Vec<i32>,
}

impl Lobby {
    pub fn new(opened: Timestamp) -> Lobby {
        Lobby {
            opened,
            guests: GuestList::default(),
            minimums: Vec::new(),
        }
    }

    pub fn closes(&self) -> Timestamp {
        self.opened + LIFE
    }

    /// For someone already seated, this changes the partner they would like.
    /// If theirs was the last yes that a rematch needed, it deals.
    pub fn join(
        &self,
        cx: &mut Context,
        caller: &Caller,
        partner: Option<PersonId>,
    ) -> Result<Option<Stage>, RequestError> {
        let me = cx.seats.person(caller.id);
        let is_seated = me.is_some();
        let is_invited = me.is_some_and(|me| me.invited);
        match partner {
            Some(_) if !cx.rules.has_partners() => return Err(RequestError::NoPartners),
            Some(partner) if partner == caller.id => return Err(RequestError::OwnPartner),
            None if is_seated && !is_invited => return Err(RequestError::AlreadySeated),
            _ => {}
        }
        if !is_seated {
            self.admit(cx, caller.id)?;
            // A computer gives way where one more would leave a table that cannot start.
            let sizes = &cx.rules.players;
            let seated = cx.seats.chairs().len();
            if sizes.contains(&seated) && !sizes.contains(&(seated + 1)) {
                self.remove_computer(cx);
            }
            self.add(cx, Newcomer::Person(caller.id, &caller.name))?;
        }
        if let Some(person) = cx.seats.person_mut(caller.id) {
            (person.partner, person.invited) = (partner.or(person.partner), false);
        }
        cx.emit(Event::LobbyChanged);
        Ok(is_invited.then(|| self.start(cx, None).ok()).flatten())
    }

    /// A rematch that has all its players is for them, unless the host invites more.
    pub fn admit(&self, cx: &Context, id: PersonId) -> Result<(), RequestError> {
        let is_kept = cx.seats.invited().next().is_some()
            && cx.rules.players.contains(&cx.seats.chairs().len());
        self.guests.admit(id, is_kept)
    }

    /// Lets these people join, even if they were removed, and tells them so.
    pub fn invite(&mut self, cx: &mut Context, people: &[PersonId]) -> Result<(), RequestError> {
        for &person in people {
            self.guests.set(person, true);
            cx.emit(Event::LobbyChanged);
        }
        if self.guests.invited().count() > MOST_GUESTS + 1 {
            return Err(RequestError::TooManyGuests);
        }
        let is_standing = |id: &PersonId| cx.seats.seat_of(*id).is_none();
        cx.ring_invited(&Vec::from_iter(people.iter().copied().filter(is_standing)));
        Ok(())
    }

    pub fn turn_away(
        &mut self,
        cx: &mut Context,
        by: &Caller,
        id: PersonId,
    ) -> Result<(), RequestError> {
        match cx.seats.seat_of(id) {
            _ if id == by.id => return Err(RequestError::RemovingYourself),
            Some(seat) => self.remove(cx, seat),
            None if self.guests.invited().any(|guest| guest == id) => cx.emit(Event::LobbyChanged),
            None => return Err(RequestError::TheyAreNotSeated),
        }
        cx.seats.forget_wishes(|partner| partner == id);
        self.guests.set(id, false);
        Ok(())
    }

    pub fn add(&self, cx: &mut Context, newcomer: Newcomer) -> Result<(), RequestError> {
        let most = cx.rules.most_players();
        if cx.seats.chairs().len() >= most {
            return Err(RequestError::Full(most));
        }
        cx.seats.add(newcomer, cx.now);
        cx.emit(Event::LobbyChanged);
        Ok(())
    }

    pub fn remove(&self, cx: &mut Context, seat: Seat) {
        let left = cx.seats.at(seat).map(|person| Event::Left(person.id));
        cx.events.extend(left);
        cx.emit(Event::LobbyChanged);
        let declined = cx.seats.at(seat).filter(|it| it.invited).map(|it| it.id);
        cx.seats.forget_wishes(|partner| Some(partner) == declined);
        cx.seats.remove(seat);
    }

    pub fn remove_computer(&self, cx: &mut Context) {
        let mut chairs = cx.seats.chairs().iter();
        if let Some(seat) = chairs.rposition(|chair| chair.computer().is_some()) {
            self.remove(cx, seat);
        }
    }

    /// Computers give up their seats where the new rules have too few.
    pub fn change_rules(&mut self, cx: &mut Context, rules: Rules) -> Result<(), RequestError> {
        let people = cx.seats.people().count();
        let most = rules.most_players();
        if people > most {
            return Err(RequestError::TooManyForRules { people, most });
        }
        (most..cx.seats.chairs().len()).for_each(|_| self.remove_computer(cx));
        cx.rules = rules.into();
        self.minimums.clear();
        cx.emit(Event::RulesChanged);
        Ok(())
    }

    /// A game that is shortened and then lengthened gets its later minimums back.
    pub fn set_rounds(&mut self, cx: &mut Context, rounds: usize) {
        if self.minimums.is_empty() {
            self.minimums = cx.rules.minimums.clone();
        }
        let whole = Rules {
            minimums: self.minimums.clone(),
            ..Rules::clone(&cx.rules)
        };
        cx.rules = whole.with_rounds(rounds).into();
        cx.emit(Event::RulesChanged);
    }

    /// Seats computers until the table can start.
    pub fn fill(&self, cx: &mut Context, level: Level) -> Result<(), RequestError> {
        match cx.seats.size_in_view(&cx.rules) - cx.seats.chairs().len() {
            0 => Err(RequestError::NothingToFill),
            empty => (0..empty).try_for_each(|_| self.add(cx, Newcomer::Computer(level))),
        }
    }

    /// Keeps a finished game's seats for those of its players who are `guests`, and its sides as
    /// their wishes. The lobby's one person is the host, and the others have yet to accept.
    pub fn seat_again(&self, cx: &mut Context, old: &Seats, sides: usize, guests: &[PersonId]) {
        let host = cx.seats.ids().next();
        let players = old.chairs().len();
        let guest_at = |seat| {
            old.at(seat)
                .map(|it| it.id)
                .filter(|id| guests.contains(id))
        };
        cx.seats = Seats::new(Vec::new(), host);
        for (seat, chair) in old.chairs().iter().enumerate() {
            if let Holder::Computer(level) = chair.holder {
                cx.seats.add(Newcomer::Computer(level), cx.now);
            } else if let Some(id) = guest_at(seat) {
                cx.seats.add(Newcomer::Person(id, &chair.name), cx.now);
                let mut partners = (1..players / sides).map(|nth| (seat + nth * sides) % players);
                if let Some(person) = cx.seats.person_mut(id) {
                    person.invited = Some(id) != host;
                    person.username = chair.person().and_then(|old| old.username.clone());
                    person.partner = partners.find_map(guest_at);
                }
            }
        }
    }

    pub fn start(&self, cx: &mut Context, first: Option<PersonId>) -> Result<Stage, RequestError> {
        let awaited = Vec::from_iter(cx.seats.invited());
        if !awaited.is_empty() {
            return Err(RequestError::NotAllAccepted(awaited));
        }
        let mut seats = cx.seats.clone();
        let players = cx.seats.chairs().len();
        // Only a table of a size that the rules allow can be put into sides.
        LiveGame::new(cx.rules.clone(), players, 0)?;
        seats.seat_by_sides(&cx.rules);
        let first = match (first, cx.rules.first_player) {
            (Some(person), _) => seats
                .seat_of(person)
                .ok_or(RequestError::TheyAreNotSeated)?,
            (None, FirstPlayer::Random) => (cx.rng.number() % players as u64) as usize,
            // An id starts with the time at which its account was made.
            (None, FirstPlayer::Oldest) => (seats.ids().min())
                .and_then(|id| seats.seat_of(id))
                .unwrap_or(0),
        };
        let game = LiveGame::new(cx.rules.clone(), players, first)?;
        cx.seats = seats;
        cx.cooldowns.forget_topic(Topic::Invitation);
        cx.emit(Event::Started { players, first });
        if cx.now >= self.opened + BURIED_AFTER {
            cx.emit(Event::Shown);
        }
        Ok(Stage::Playing(Box::new(Playing::start(cx, game))))
    }
}

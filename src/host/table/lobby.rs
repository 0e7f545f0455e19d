//! Before the deal: who sits down.

use jiff::{SignedDuration, Timestamp};

use super::{Context, Event, Holder, Seats, Stage, playing::Playing, seats::Newcomer};
use crate::{
    engine::{LiveGame, Rules, Seat, rules::FirstPlayer},
    host::{Caller, Denied},
    ids::PersonId,
    players::Level,
};

const LIFE: SignedDuration = SignedDuration::from_hours(7 * 24);

/// Only a lobby adds chairs, takes them away or puts them in order.
#[derive(Clone)]
pub(super) struct Lobby {
    pub opened: Timestamp,
}

impl Lobby {
    pub fn closes(&self) -> Timestamp {
        self.opened + LIFE
    }

    /// For someone already seated, this changes the partner they would like.
    pub fn join(
        &self,
        cx: &mut Context,
        caller: &Caller,
        partner: Option<PersonId>,
    ) -> Result<(), Denied> {
        let is_seated = cx.seats.seat_of(caller.id).is_some();
        match partner {
            Some(_) if !cx.rules.has_partners() => return Err(Denied::NoPartners),
            Some(partner) if partner == caller.id => return Err(Denied::OwnPartner),
            None if is_seated => return Err(Denied::AlreadySeated),
            _ => {}
        }
        if !is_seated {
            // A computer gives way where one more would leave a table that cannot start.
            let (sizes, seated) = (&cx.rules.players, cx.seats.chairs().len());
            if sizes.contains(&seated) && !sizes.contains(&(seated + 1)) {
                self.remove_computer(cx);
            }
            self.add(cx, Newcomer::Person(caller.id, &caller.name))?;
        }
        if let Some(person) = cx.seats.person_mut(caller.id) {
            person.partner = partner;
        }
        cx.emit(Event::LobbyChanged);
        Ok(())
    }

    pub fn add(&self, cx: &mut Context, newcomer: Newcomer) -> Result<(), Denied> {
        let most = cx.rules.most_players();
        if cx.seats.chairs().len() >= most {
            return Err(Denied::Full(most));
        }
        cx.seats.add(newcomer, cx.now);
        cx.emit(Event::LobbyChanged);
        Ok(())
    }

    pub fn remove(&self, cx: &mut Context, seat: Seat) {
        let left = cx.seats.at(seat).map(|person| Event::Left(person.id));
        cx.events.extend(left);
        cx.emit(Event::LobbyChanged);
        cx.seats.remove(seat);
    }

    pub fn remove_computer(&self, cx: &mut Context) {
        let mut chairs = cx.seats.chairs().iter();
        if let Some(seat) = chairs.rposition(|chair| chair.computer().is_some()) {
            self.remove(cx, seat);
        }
    }

    /// Computers give up their seats where the new rules have too few.
    pub fn change_rules(&self, cx: &mut Context, rules: Rules) -> Result<(), Denied> {
        let (people, most) = (cx.seats.people().count(), rules.most_players());
        if people > most {
            return Err(Denied::TooManyForRules { people, most });
        }
        (most..cx.seats.chairs().len()).for_each(|_| self.remove_computer(cx));
        cx.rules = rules.into();
        cx.emit(Event::RulesChanged);
        Ok(())
    }

    /// Seats computers until the table can start.
    pub fn fill(&self, cx: &mut Context, level: Level) -> Result<(), Denied> {
        match cx.seats.size_in_view(&cx.rules) - cx.seats.chairs().len() {
            0 => Err(Denied::NothingToFill),
            empty => (0..empty).try_for_each(|_| self.add(cx, Newcomer::Computer(level))),
        }
    }

    /// Seats a finished game's players as they sat, with the lobby's one person as the host.
    /// `guests` are those who have room for another table.
    pub fn seat_again(&self, cx: &mut Context, finished: &Seats, guests: &[PersonId]) {
        let host = cx.seats.ids().next();
        cx.seats = Seats::new(Vec::new(), host);
        for old in finished.chairs() {
            let newcomer = match &old.holder {
                Holder::Computer(level) => Newcomer::Computer(*level),
                Holder::Person(it) if guests.contains(&it.id) => Newcomer::Person(it.id, &old.name),
                Holder::Person(_) => continue,
            };
            cx.seats.add(newcomer, cx.now);
        }
        cx.emit(Event::RematchOpened);
    }

    pub fn start(&self, cx: &mut Context, first: Option<PersonId>) -> Result<Stage, Denied> {
        let (mut seats, players) = (cx.seats.clone(), cx.seats.chairs().len());
        // Only a table of a size that the rules allow can be put into sides.
        LiveGame::new(cx.rules.clone(), players, 0)?;
        seats.seat_by_sides(&cx.rules);
        let first = match (first, cx.rules.first_player) {
            (Some(person), _) => seats.seat_of(person).ok_or(Denied::TheyAreNotSeated)?,
            (None, FirstPlayer::Random) => (cx.rng.number() % players as u64) as usize,
            // An id starts with the time at which its account was made.
            (None, FirstPlayer::Oldest) => (seats.ids().min())
                .and_then(|id| seats.seat_of(id))
                .unwrap_or(0),
        };
        let game = LiveGame::new(cx.rules.clone(), players, first)?;
        cx.seats = seats;
        cx.emit(Event::Started { players, first });
        Ok(Stage::Playing(Box::new(Playing::start(cx, game))))
    }
}

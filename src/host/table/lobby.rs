//! Before the deal: who sits down.

use jiff::{SignedDuration, Timestamp};

use super::{Context, Event, Holder, Seats, playing::Playing, seats::Newcomer};
use crate::{
    engine::{LiveGame, Seat, rules::FirstPlayer},
    host::{Caller, Denied, Settings},
    ids::PersonId,
    players::Level,
};

const LIFE: SignedDuration = SignedDuration::from_hours(7 * 24);

#[derive(Clone)]
pub(super) struct Lobby {
    pub seats: Seats,
    pub opened: Timestamp,
}

impl Lobby {
    pub fn closes(&self) -> Timestamp {
        self.opened + LIFE
    }

    /// For someone already seated, this changes the partner they would like.
    pub fn join(
        &mut self,
        cx: &mut Context,
        caller: &Caller,
        settings: Settings,
        partner: Option<PersonId>,
    ) -> Result<(), Denied> {
        let is_seated = self.seats.seat_of(caller.id).is_some();
        match partner {
            Some(_) if cx.rules.side_size == 1 => return Err(Denied::NoPartners),
            Some(partner) if partner == caller.id => return Err(Denied::OwnPartner),
            None if is_seated => return Err(Denied::AlreadySeated),
            _ => {}
        }
        if !is_seated {
            // A computer gives way where one more would leave a table that cannot start.
            let (sizes, seated) = (&cx.rules.players, self.seats.chairs().len());
            if sizes.contains(&seated) && !sizes.contains(&(seated + 1)) {
                self.remove_computer(cx);
            }
            self.add(cx, Newcomer::Person(caller.id, &caller.name, settings))?;
        }
        if let Some(person) = self.seats.person_mut(caller.id) {
            person.partner = partner;
        }
        self.seats.pass_on_host(cx);
        cx.emit(Event::LobbyChanged);
        Ok(())
    }

    pub fn add(&mut self, cx: &mut Context, newcomer: Newcomer) -> Result<(), Denied> {
        let most = cx.rules.most_players();
        if self.seats.chairs().len() >= most {
            return Err(Denied::Full(most));
        }
        self.seats.add(newcomer, cx.now);
        cx.emit(Event::LobbyChanged);
        Ok(())
    }

    pub fn remove(&mut self, cx: &mut Context, seat: Seat) {
        let person = self.seats.chairs()[seat].person();
        cx.events
            .extend(person.map(|person| Event::Left(person.id)));
        cx.emit(Event::LobbyChanged);
        self.seats.remove(seat);
    }

    pub fn remove_computer(&mut self, cx: &mut Context) {
        let mut chairs = self.seats.chairs().iter();
        if let Some(seat) = chairs.rposition(|chair| chair.computer().is_some()) {
            self.remove(cx, seat);
        }
    }

    /// Seats computers until the table can start.
    pub fn fill(&mut self, cx: &mut Context, level: Level) -> Result<(), Denied> {
        match self.seats.size_in_view(&cx.rules) - self.seats.chairs().len() {
            0 => Err(Denied::NothingToFill),
            empty => (0..empty).try_for_each(|_| self.add(cx, Newcomer::Computer(level))),
        }
    }

    /// Seats a finished game's players as they sat. `guests` are those who have room for another table.
    pub fn seat_again(
        &mut self,
        cx: &mut Context,
        finished: &Seats,
        guests: &[(PersonId, Settings)],
    ) {
        self.seats = Seats::new(Vec::new(), self.seats.host());
        for old in finished.chairs() {
            let newcomer = match &old.holder {
                Holder::Computer(level) => Newcomer::Computer(*level),
                Holder::Person(person) => match guests.iter().find(|guest| guest.0 == person.id) {
                    Some((id, settings)) => Newcomer::Person(*id, &old.name, settings.clone()),
                    None => continue,
                },
            };
            self.seats.add(newcomer, cx.now);
        }
        cx.emit(Event::RematchOpened);
    }

    pub fn start(&self, cx: &mut Context, first: Option<PersonId>) -> Result<Playing, Denied> {
        let (mut seats, players) = (self.seats.clone(), self.seats.chairs().len());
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
        cx.emit(Event::Started { players, first });
        Ok(Playing::start(cx, seats, game))
    }
}

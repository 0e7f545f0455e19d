//! Before the deal: who sits down.

use super::{
    Chair, Holder, Person, Table,
    outbox::{AT_ONCE, MOMENT},
};
use crate::{
    engine::{Entry, LiveGame, rules::FirstPlayer},
    host::{Caller, Denied, Fresh, Settings, Status},
    players::Level,
    render::names,
};

impl Table {
    pub(in crate::host) fn join(
        &mut self,
        caller: &Caller,
        settings: Settings,
        partner: Option<u64>,
    ) -> Result<(), Denied> {
        self.require(Status::Lobby)?;
        match partner {
            Some(_) if self.rules.side_size == 1 => return Err(Denied::NoPartners),
            Some(partner) if partner == caller.id => return Err(Denied::OwnPartner),
            None if self.seat_of(caller.id).is_some() => return Err(Denied::AlreadySeated),
            _ => {}
        }
        let seat = match self.seat_of(caller.id) {
            Some(seat) => seat,
            None => {
                // Computers only keep seats warm.
                let may_start_with = |size| self.rules.players.contains(&size);
                if may_start_with(self.chairs().len()) && !may_start_with(self.chairs().len() + 1) {
                    self.unseat_computer();
                }
                self.seat(self.chair_for(caller.id, &caller.name, settings))?
            }
        };
        if let Some(person) = self.person_at(seat) {
            person.partner = partner;
        }
        self.update_public(Fresh::No, if self.version == 0 { AT_ONCE } else { MOMENT });
        Ok(())
    }

    fn seat(&mut self, chair: Chair) -> Result<usize, Denied> {
        let (seat, most) = (self.chairs().len(), self.rules.most_players());
        if seat >= most {
            return Err(Denied::Full(most));
        }
        self.affairs.chairs.push(chair);
        self.update_public(Fresh::No, MOMENT);
        Ok(seat)
    }

    pub(super) fn chair_for(&self, id: u64, name: &str, settings: Settings) -> Chair {
        let name = names::clean(name);
        let stem: String = name.chars().take(29).collect();
        let numbered = (2..).map(|number| format!("{stem} {number}"));
        Chair {
            name: self.unused_name(std::iter::once(name.clone()).chain(numbered)),
            holder: Holder::Person(Person {
                id,
                settings,
                last_seen: self.now,
                ..Person::default()
            }),
            changed_hands: false,
            untold: false,
        }
    }

    pub(super) fn computer_chair(&self, level: Level) -> Chair {
        Chair {
            name: self.unused_name((1..).map(|number| format!("Computer {number}"))),
            holder: Holder::Computer(level),
            changed_hands: false,
            untold: false,
        }
    }

    fn unused_name(&self, mut names: impl Iterator<Item = String>) -> String {
        let is_unused = |name: &String| self.chairs().iter().all(|chair| chair.name != *name);
        names.find(is_unused).unwrap_or_default()
    }

    pub(super) fn get_up(&mut self, seat: usize) {
        self.affairs.chairs.remove(seat);
        self.update_public(Fresh::No, MOMENT);
    }

    fn unseat_computer(&mut self) {
        if let Some(seat) = self
            .chairs()
            .iter()
            .rposition(|chair| chair.computer().is_some())
        {
            self.get_up(seat);
        }
    }

    fn require_lobby_host(&self, caller: &Caller) -> Result<(), Denied> {
        self.require(Status::Lobby)?;
        self.require_host(caller)
    }

    pub(in crate::host) fn add_computer(
        &mut self,
        caller: &Caller,
        level: Level,
    ) -> Result<(), Denied> {
        self.require_lobby_host(caller)?;
        self.seat(self.computer_chair(level)).map(drop)
    }

    pub(in crate::host) fn remove_computer(&mut self, caller: &Caller) -> Result<(), Denied> {
        self.require_lobby_host(caller)?;
        self.unseat_computer();
        Ok(())
    }

    /// The smallest table that these rules allow and that seats everyone here.
    pub fn size_in_view(&self) -> usize {
        let sizes = self.rules.players.iter().copied();
        let fitting = sizes.filter(|&size| size >= self.chairs().len()).min();
        fitting.unwrap_or(self.chairs().len())
    }

    pub(in crate::host) fn fill_seats(&mut self, caller: &Caller) -> Result<(), Denied> {
        self.require_lobby_host(caller)?;
        match self.size_in_view() - self.chairs().len() {
            0 => Err(Denied::NothingToFill),
            empty => (0..empty).try_for_each(|_| self.add_computer(caller, Level::Normal)),
        }
    }

    pub(in crate::host) fn start_practice(
        &mut self,
        caller: &Caller,
        level: Level,
    ) -> Result<(), Denied> {
        self.pass_on_host();
        while self.chairs().len() < self.size_in_view() {
            self.add_computer(caller, level)?;
        }
        self.start(caller, Some(caller.id))
    }

    /// Seats a finished game's players as they sat. `guests` are those who have room for another table.
    pub(in crate::host) fn seat_again(&mut self, finished: &Table, guests: &[(u64, Settings)]) {
        self.pass_on_host();
        self.affairs.chairs.clear();
        for old in finished.chairs() {
            let chair = match &old.holder {
                Holder::Computer(level) => self.computer_chair(*level),
                Holder::Person(person) => match guests.iter().find(|guest| guest.0 == person.id) {
                    Some((id, settings)) => self.chair_for(*id, &old.name, settings.clone()),
                    None => continue,
                },
            };
            self.affairs.chairs.push(chair);
        }
        self.update_public(Fresh::Loudly, AT_ONCE);
    }

    pub(in crate::host) fn start(
        &mut self,
        caller: &Caller,
        first: Option<u64>,
    ) -> Result<(), Denied> {
        self.require_lobby_host(caller)?;
        let players = self.chairs().len();
        LiveGame::new(self.rules.clone(), players, 0)?;
        self.take_seats();
        let first = match (first, self.rules.first_player) {
            (Some(person), _) => self.seat_of(person).ok_or(Denied::TheyAreNotSeated)?,
            (None, FirstPlayer::Random) => (self.luck.number() % players as u64) as usize,
            // An id starts with the time at which its account was made.
            (None, FirstPlayer::Oldest) => {
                let oldest = self.people().min_by_key(|(_, person)| person.id);
                oldest.map_or(0, |(seat, _)| seat)
            }
        };
        self.game = Some(LiveGame::new(self.rules.clone(), players, first)?);
        self.outbox.log.push(Entry::Start { players, first });
        self.listing.status = Status::Playing;
        Ok(())
    }
}

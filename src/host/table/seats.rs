//! Who sits where. No two chairs have one name, and the host is always someone seated.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::conduct::Conduct;
use crate::{
    engine::Seat,
    host::{Caller, RequestError, Settings, json::is_default},
    ids::PersonId,
    players::{Level, autopilot::Autopilot},
    render::names,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chair {
    pub name: String,
    pub holder: Holder,
    /// Whether anyone but its first holder has had the seat since the deal.
    #[serde(default, skip_serializing_if = "is_default")]
    pub changed_hands: bool,
    /// Its first holder has lost a turn, the seat or the rest of the game, without being told or asked.
    #[serde(rename = "untold", default, skip_serializing_if = "is_default")]
    pub is_excused: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub conduct: Conduct,
    /// In a lobby, the host has put the chairs of one team on one side.
    #[serde(default, skip_serializing_if = "is_default")]
    pub team: Option<usize>,
}

/// Whoever did something that the table tells of. A manager need not be seated.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Actor {
    pub who: PersonId,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(clippy::large_enum_variant, reason = "most seats are people's")]
pub enum Holder {
    Person(Person),
    Computer(Level),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Person {
    pub id: PersonId,
    pub last_seen: Timestamp,
    /// When they last pressed something that changes nothing, while waiting.
    #[serde(default, skip_serializing_if = "is_default")]
    pub looked: Option<Timestamp>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub settings: Settings,
    /// Kept only where their name is in a script that pictures cannot show.
    #[serde(default, skip_serializing_if = "is_default")]
    pub username: Option<String>,
    /// In a lobby, who they would like as a partner.
    #[serde(default, skip_serializing_if = "is_default")]
    pub partner: Option<PersonId>,
    /// A rematch keeps this seat for them, and they have yet to say yes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub invited: bool,
    /// Deadlines missed in a row.
    #[serde(default, skip_serializing_if = "is_default")]
    pub misses: u8,
    /// They were never told of one of those deadlines.
    #[serde(default, skip_serializing_if = "is_default")]
    pub missed_untold: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub dms_closed: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub left_server: bool,
    /// A level for this table, in place of the one in their settings.
    #[serde(default, skip_serializing_if = "is_default")]
    pub autopilot: Option<Autopilot>,
    /// Turns that autopilot could have played and they did, counted until it is offered.
    #[serde(default, skip_serializing_if = "is_default")]
    pub routine_by_hand: u8,
    /// Turns that their autopilot or standing orders played.
    #[serde(default, skip_serializing_if = "is_default")]
    pub automatic_turns: u32,
    /// Turns that they played by hand.
    #[serde(default, skip_serializing_if = "is_default")]
    pub own_turns: u32,
    /// The sum of the logarithms of those turns' seconds, for a mean that one long turn barely moves.
    #[serde(default, skip_serializing_if = "is_default")]
    pub log_seconds: f32,
    /// The sum of the seconds themselves, which is what a game's length depends on.
    #[serde(default, skip_serializing_if = "is_default")]
    pub seconds: f32,
    /// Turns that the computer played for them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub covered_turns: u32,
    /// The end of the one stretch for which an event's table waits while they are away.
    #[serde(default, skip_serializing_if = "is_default")]
    pub awaited_until: Option<Timestamp>,
}

impl Chair {
    /// Stands for the chair in a menu, where its place might have changed.
    pub fn tag(&self) -> u32 {
        crc32fast::hash(self.name.as_bytes())
    }

    pub fn person(&self) -> Option<&Person> {
        match &self.holder {
            Holder::Person(person) => Some(person),
            Holder::Computer(_) => None,
        }
    }

    pub fn computer(&self) -> Option<Level> {
        match self.holder {
            Holder::Computer(level) => Some(level),
            Holder::Person(_) => None,
        }
    }
}

/// Someone about to be given a chair. A person has the default settings until theirs are copied in.
pub(super) enum Newcomer<'a> {
    Person(PersonId, &'a str),
    Computer(Level),
}

#[derive(Clone, Default)]
pub struct Seats {
    chairs: Vec<Chair>,
    host: Option<PersonId>,
}

impl Seats {
    pub(super) fn new(chairs: Vec<Chair>, host: Option<PersonId>) -> Seats {
        Seats { chairs, host }
    }

    /// By seat once the cards are dealt, and in order of arrival before that.
    pub fn chairs(&self) -> &[Chair] {
        &self.chairs
    }

    pub fn host(&self) -> Option<PersonId> {
        self.host.filter(|&host| self.seat_of(host).is_some())
    }

    pub fn names(&self) -> Vec<String> {
        self.chairs.iter().map(|chair| chair.name.clone()).collect()
    }

    pub fn people(&self) -> impl Iterator<Item = (Seat, &Person)> {
        let chairs = self.chairs.iter().enumerate();
        chairs.filter_map(|(seat, chair)| Some((seat, chair.person()?)))
    }

    pub fn ids(&self) -> impl Iterator<Item = PersonId> {
        self.people().map(|(_, person)| person.id)
    }

    /// Those who have yet to accept a rematch.
    pub fn invited(&self) -> impl Iterator<Item = PersonId> {
        (self.people()).filter_map(|(_, person)| person.invited.then_some(person.id))
    }

    pub(super) fn note_username(&mut self, caller: &Caller) {
        if let Some(seat) = self.seat_of(caller.id)
            && let Some(username) = caller.username_for(&self.chairs[seat].name)
            && let Some(person) = self.at_mut(seat)
        {
            person.username = Some(username);
        }
    }

    pub(super) fn actor(&self, caller: &Caller) -> Actor {
        let seated = self
            .seat_of(caller.id)
            .map(|it| self.chairs[it].name.clone());
        Actor {
            who: caller.id,
            name: seated.unwrap_or_else(|| names::clean(&caller.name)),
        }
    }

    pub fn seat_of(&self, id: PersonId) -> Option<Seat> {
        let found = self.people().find(|(_, person)| person.id == id);
        found.map(|(seat, _)| seat)
    }

    pub fn person(&self, id: PersonId) -> Option<&Person> {
        self.at(self.seat_of(id)?)
    }

    pub fn at(&self, seat: Seat) -> Option<&Person> {
        self.chairs[seat].person()
    }

    pub(super) fn at_mut(&mut self, seat: Seat) -> Option<&mut Person> {
        match &mut self.chairs[seat].holder {
            Holder::Person(person) => Some(person),
            Holder::Computer(_) => None,
        }
    }

    pub(super) fn person_mut(&mut self, id: PersonId) -> Option<&mut Person> {
        self.at_mut(self.seat_of(id)?)
    }

    pub(super) fn require_host(&self, caller: &Caller) -> Result<(), RequestError> {
        let may = caller.manages || self.host() == Some(caller.id);
        may.then_some(()).ok_or(RequestError::NotHost)
    }

    pub(super) fn require_player(&self, caller: &Caller) -> Result<(), RequestError> {
        let may = caller.manages || self.seat_of(caller.id).is_some();
        may.then_some(()).ok_or(RequestError::NotSeated)
    }

    /// Keeps the role with someone who is present, while anyone is.
    pub(super) fn pass_on_host(&mut self, present: &[PersonId]) {
        let stays = |host: &PersonId| present.is_empty() || present.contains(host);
        let accepted = self.people().find(|(_, it)| !it.invited);
        let next = present.first().copied().or(accepted.map(|(_, it)| it.id));
        self.host = self.host().filter(stays).or(next);
    }

    fn chair_for(&self, newcomer: Newcomer, now: Timestamp) -> Chair {
        let is_unused = |name: &String| self.chairs.iter().all(|chair| chair.name != *name);
        let numbered =
            |stem: &str, from| (from..).map(|nth| format!("{stem} {nth}")).find(is_unused);
        let (name, holder) = match newcomer {
            Newcomer::Computer(level) => (numbered("Computer", 1), Holder::Computer(level)),
            Newcomer::Person(id, name) => {
                let name = names::clean(name);
                let stem: String = name.chars().take(29).collect();
                let person = Person {
                    id,
                    last_seen: now,
                    ..Person::default()
                };
                let name = Some(name).filter(is_unused).or_else(|| numbered(&stem, 2));
                (name, Holder::Person(person))
            }
        };
        Chair {
            name: name.unwrap_or_default(),
            holder,
            changed_hands: false,
            is_excused: false,
            conduct: Conduct::default(),
            team: None,
        }
    }

    pub(super) fn add(&mut self, newcomer: Newcomer, now: Timestamp) {
        self.chairs.push(self.chair_for(newcomer, now));
    }

    pub(super) fn remove(&mut self, seat: Seat) {
        self.chairs.remove(seat);
    }

    /// Gives a dealt seat to someone else.
    pub(super) fn replace(&mut self, seat: Seat, newcomer: Newcomer, now: Timestamp) {
        let old = &self.chairs[seat];
        let mut conduct = old.conduct.clone();
        if !old.changed_hands {
            conduct.left_unplayed = old.person().is_none_or(|it| it.own_turns == 0);
        }
        self.chairs[seat] = Chair {
            changed_hands: true,
            is_excused: old.is_excused,
            conduct,
            ..self.chair_for(newcomer, now)
        };
    }

    /// Puts the chairs in this order, which has each of them once, and forgets who wanted whom.
    pub(super) fn arrange(&mut self, order: &[usize]) {
        self.chairs = order.iter().map(|&old| self.chairs[old].clone()).collect();
        self.forget_wishes(|_| true);
        (0..order.len()).for_each(|chair| self.set_team(chair, None));
    }

    pub(super) fn set_team(&mut self, chair: usize, team: Option<usize>) {
        self.chairs[chair].team = team;
    }

    pub(super) fn forget_wishes(&mut self, is_for: impl Fn(PersonId) -> bool) {
        for seat in 0..self.chairs.len() {
            if let Some(person) = self.at_mut(seat) {
                person.partner.take_if(|partner| is_for(*partner));
            }
        }
    }

    /// For a table that is over: the seat keeps its scores, and nothing of its person.
    pub(super) fn anonymise(&mut self, seat: Seat, now: Timestamp) {
        self.chairs[seat] = Chair {
            name: format!("Former player {}", seat + 1),
            ..self.chair_for(Newcomer::Computer(Level::Normal), now)
        };
    }

    pub(super) fn conduct_mut(&mut self, seat: Seat) -> &mut Conduct {
        &mut self.chairs[seat].conduct
    }

    /// Spares whoever was dealt this seat a loss, if they still have it.
    pub(super) fn excuse(&mut self, seat: Seat) {
        self.chairs[seat].is_excused |= !self.chairs[seat].changed_hands;
    }

    /// Missing a deadline that an opponent has just shortened is that opponent's doing.
    pub(super) fn note_miss(&mut self, seat: Seat) {
        if let Some(by) = self.conduct_mut(seat).hurried_by {
            self.conduct_mut(by).interfered = true;
            self.excuse(seat);
        }
    }

    /// Notes that a seat is being played with its holder never told.
    pub(super) fn note_untold(&mut self, seat: Seat) {
        self.excuse(seat);
        if let Some(person) = self.at_mut(seat) {
            person.missed_untold = true;
        }
    }
}

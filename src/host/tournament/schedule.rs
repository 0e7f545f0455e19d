//! What a tournament does by the clock: it reminds, starts, and opens the next sign-up.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{Terms, Tournament, requests};
use crate::{
    host::{Served, Service, ServiceError, TOURNAMENTS_PER_SERVER, json::to_json, table::Name},
    ids::InteractionId,
    store::{Status, TournamentListing, Transaction},
};

const SIGN_UP_LIFE: SignedDuration = SignedDuration::from_hours(30 * 24);
const NOTICE: SignedDuration = SignedDuration::from_hours(1);
/// After an outage, people who have given up waiting are not dealt in.
const LATEST_START: SignedDuration = SignedDuration::from_mins(15);
/// How long a sign-up stays open once its time has passed.
const GRACE: SignedDuration = SignedDuration::from_hours(12);
/// A series ends after so many sign-ups in a row that never started.
const MOST_LAPSES: u8 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NextSignUp {
    #[default]
    NotYet,
    Opened,
    /// Nobody has come for a while, or the server is at its limit.
    GivenUp,
}

/// What has been done so far. It is a stored format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Schedule {
    remind_at: Option<Timestamp>,
    is_reminded: bool,
    has_missed_start: bool,
    next: NextSignUp,
    lapses_before: u8,
    /// The number that the series has added to its name.
    pub name_number: Option<u32>,
}

impl Schedule {
    pub fn for_start(start: Option<Timestamp>, now: Timestamp) -> Schedule {
        Schedule {
            remind_at: start.map(|start| start - (start.duration_since(now) / 2).min(NOTICE)),
            ..Schedule::default()
        }
    }
}

impl Tournament {
    pub fn sign_up_closes(&self) -> Timestamp {
        match self.terms.start {
            Some(start) if self.terms.every.is_some() => (start + GRACE).max(self.opened + GRACE),
            Some(start) => (start + GRACE).max(self.opened + SIGN_UP_LIFE),
            None => self.opened + SIGN_UP_LIFE,
        }
    }

    /// Whether its time is near, and those who have joined have been told.
    pub fn is_reminded(&self) -> bool {
        self.schedule.is_reminded
    }

    /// Whether its time came and it could not start.
    pub fn has_missed_start(&self) -> bool {
        self.schedule.has_missed_start
    }

    pub fn next_sign_up(&self) -> NextSignUp {
        self.schedule.next
    }

    pub(super) fn set_start(&mut self, start: Option<Timestamp>) {
        (self.terms.start, self.opened) = (start, self.now);
        self.schedule = Schedule {
            name_number: self.schedule.name_number,
            ..Schedule::for_start(start, self.now)
        };
    }

    fn start_due(&self) -> Option<Timestamp> {
        let is_waiting = self.status() == Status::Lobby && !self.has_missed_start();
        self.terms.start.filter(|_| is_waiting)
    }

    fn reminder_due(&self) -> Option<Timestamp> {
        (self.start_due().and(self.schedule.remind_at)).filter(|_| !self.is_reminded())
    }

    /// Once this one is over, or halfway to the next start. With no start, a period after this one opened.
    fn next_sign_up_due(&self) -> Option<Timestamp> {
        let every = self.terms.every.as_ref();
        let every = every.filter(|_| self.schedule.next == NextSignUp::NotYet)?;
        match (self.status(), self.terms.start) {
            (Status::Lobby, _) | (Status::Closed, None) => None,
            (_, None) => Some(every.after(self.opened)),
            (Status::Playing, Some(start)) => {
                Some(start + every.after(start).duration_since(start) / 2)
            }
            _ => Some(self.now),
        }
    }

    pub(super) fn next_on_schedule(&self) -> Option<Timestamp> {
        let times = [
            self.reminder_due(),
            self.start_due(),
            self.next_sign_up_due(),
        ];
        times.into_iter().flatten().min()
    }
}

impl Service {
    pub(super) async fn keep_schedule(
        &self,
        tx: &mut Transaction,
        tournament: &mut Tournament,
    ) -> Served<()> {
        let now = tournament.now;
        let has_come = |time: &Timestamp| *time <= now;
        if let Some(start) = tournament.start_due().filter(has_come) {
            let allowed = (tournament.terms.deadline).map_or(GRACE, |it| it.max(LATEST_START));
            let mut started = tournament.clone();
            match requests::start(tx, &mut started).await {
                Ok(()) if now <= start + allowed => *tournament = started,
                Err(error @ ServiceError::Store(_)) => return Err(error),
                _ => (tournament.schedule.has_missed_start, tournament.wants_post) = (true, true),
            }
        } else if tournament.reminder_due().filter(has_come).is_some() {
            (tournament.schedule.is_reminded, tournament.wants_post) = (true, true);
        }
        if tournament.next_sign_up_due().filter(has_come).is_some() {
            tournament.schedule.next = self.open_next(tx, tournament).await?;
        }
        Ok(())
    }

    /// With the same terms, and nobody signed up.
    async fn open_next(&self, tx: &mut Transaction, last: &Tournament) -> Served<NextSignUp> {
        let place = last.place();
        let lapses = match last.status() {
            Status::Closed => last.schedule.lapses_before.saturating_add(1),
            _ => 0,
        };
        let (Some(organiser), Some(every), ..MOST_LAPSES) =
            (last.organiser, &last.terms.every, lapses)
        else {
            return Ok(NextSignUp::GivenUp);
        };
        tx.hold_server(place.server).await?;
        let others = tx
            .tournaments_in(place.server, organiser)
            .await?
            .into_iter();
        let open = others.filter(|(it, _)| it.status.is_open() && it.id != last.id());
        let taken = Vec::from_iter(open.map(|(it, _)| it.name));
        if taken.len() + usize::from(last.status().is_open()) >= TOURNAMENTS_PER_SERVER {
            return Ok(NextSignUp::GivenUp);
        }
        // No interaction has an id below zero.
        let opened_by = InteractionId::from(-last.id().0);
        let Some(id) = tx
            .insert_tournament(place, opened_by, &to_json(&last.rules))
            .await?
        else {
            return Ok(NextSignUp::Opened);
        };
        let name = Name {
            text: last.name().into(),
            number: last.schedule.name_number,
        };
        let name = name.next().unlike(&taken);
        let listing = TournamentListing {
            id,
            place,
            name: name.text,
            status: Status::Lobby,
        };
        let mut starts =
            std::iter::successors(last.terms.start, |&it| Some(every.after(it))).skip(1);
        let terms = Terms {
            start: starts.find(|&start| start > last.now),
            ..last.terms.clone()
        };
        let mut next = Tournament::open(listing, organiser, (*last.rules).clone(), terms, last.now);
        (next.schedule.lapses_before, next.schedule.name_number) = (lapses, name.number);
        self.save_tournament(tx, &mut next, true).await?;
        Ok(NextSignUp::Opened)
    }
}

//! One table: a lobby, a game in play, or one that is over. Nothing here does I/O.
//!
//! A table answers a request with a refusal, or with the [`Event`]s that it led to.

mod arranged;
mod attribution;
mod autopilot;
mod closing;
mod conduct;
mod context;
mod cooldowns;
mod daily;
mod event;
mod guests;
mod lobby;
mod name;
mod offer;
mod opening;
mod partners;
mod playing;
mod queries;
mod rematch;
mod request;
mod sample;
mod seats;
mod stopwatch;
mod stored;
mod summary;
mod talk;
mod terms;
mod thread;
mod turn_clock;
mod unreachable;
mod verdict;
mod vote;
mod watching;

use jiff::Timestamp;

pub(super) use self::{
    arranged::{EventRole, Seated},
    attribution::FORGOTTEN,
    event::Event,
    name::{Name, mentions, numbered_name},
    playing::ComputerMoves,
    stored::{LONGEST_ALLOWANCE, cached_game, has_earlier_state, read_log, read_rules, replay},
};
pub use self::{
    autopilot::AutopilotView,
    daily::DailySeat,
    offer::{SeatOffer, Successor},
    opening::Opening,
    playing::{Account, AutomaticTurn, Pause},
    request::Request,
    sample::Samples,
    seats::{Actor, Chair, Holder, Person, Seats},
    summary::{BrokenRecord, Placing, Series, Summary},
    talk::Phrase,
    terms::{Amendment, Change, Term},
    turn_clock::Told,
    unreachable::Report,
    verdict::{Forfeit, RatingChange, Verdict},
    watching::{Progress, WATCHED_FOR},
};
use self::{
    context::Context,
    lobby::Lobby,
    playing::{Cause, Playing},
    seats::Newcomer,
};
use super::{Caller, RequestError, Rng, Settings};
use crate::{
    engine::{LiveGame, Phase},
    ids::{PersonId, Place, TableId},
    players::Level,
    store::Uptime,
};

/// The whole game stays inside: callers get the public view, or one person's.
#[derive(Clone)]
pub struct Table {
    id: TableId,
    name: Name,
    /// The preset that the rules were made from.
    base: Option<String>,
    stage: Stage,
    cx: Context,
    saved: stored::Saved,
}

#[derive(Clone)]
enum Stage {
    Lobby(Lobby),
    Playing(Box<Playing>),
    Finished(Box<Finished>),
    /// A lobby that never started.
    Closed,
}

#[derive(Clone)]
struct Finished {
    game: LiveGame,
    early: bool,
    rematch: Option<TableId>,
    ratings: Vec<RatingChange>,
    summary: Summary,
}

impl std::fmt::Debug for Table {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "table {} at version {}", self.id, self.version())
    }
}

impl Table {
    /// A lobby with its host seated.
    pub(super) fn open(
        id: TableId,
        host: &Caller,
        name: Name,
        place: Option<Place>,
        opening: Opening,
        now: Timestamp,
        rng: &Rng,
    ) -> Result<Table, RequestError> {
        let mut cx = Context::new(place, &opening, now, rng);
        let mut lobby = Lobby::new(now);
        if let Some(rounds) = opening.rounds {
            lobby.set_rounds(&mut cx, rounds);
        }
        lobby.join(&mut cx, host, None)?;
        cx.seats.note_username(host);
        if !opening.invite.is_empty() {
            lobby.guests.invite_only = true;
            lobby.invite(&mut cx, &[&[host.id], &opening.invite[..]].concat())?;
        }
        Ok(Table {
            id,
            name,
            base: opening.base,
            stage: Stage::Lobby(lobby),
            cx,
            saved: stored::Saved::default(),
        })
    }

    /// Does all that follows from a change, until the table has to wait for someone.
    pub(super) fn advance(&mut self) {
        let is_over = match &mut self.stage {
            Stage::Lobby(_) => self.cx.seats.people().all(|(_, it)| it.invited),
            Stage::Playing(game) => {
                game.advance(&mut self.cx);
                game.is_over(&self.cx)
            }
            Stage::Finished(_) | Stage::Closed => false,
        };
        if is_over {
            self.end();
        }
        self.cx.seats.pass_on_host(&self.cx.present());
        self.schedule_retry();
    }

    /// Closes a lobby, or finishes a game whether or not it has been played out.
    fn end(&mut self) {
        match std::mem::replace(&mut self.stage, Stage::Closed) {
            Stage::Lobby(_) => self.cx.emit(Event::Closed),
            Stage::Playing(playing) => {
                let early = playing.game.public().phase != Phase::Over;
                let is_unplayed = early && !self.cx.has_wound_up(playing.game.public());
                if let Some(voters) = playing.carried_vote(&self.cx).filter(|_| is_unplayed) {
                    playing.note_vote_carried(&mut self.cx, &voters);
                }
                let mut game = playing.game;
                if early {
                    game.abandon();
                }
                if let Some(next) = playing.next_allowance {
                    self.cx.allowance = Some(next.0);
                }
                self.cx.emit(Event::Finished { early });
                self.stage = Stage::Finished(Box::new(Finished {
                    game,
                    early,
                    rematch: None,
                    ratings: Vec::new(),
                    summary: Summary::default(),
                }));
            }
            over => self.stage = over,
        }
    }

    /// When the table's timer should next wake it.
    fn next_due(&self) -> Option<Timestamp> {
        let due = match &self.stage {
            Stage::Lobby(lobby) => Some(lobby.closes()),
            Stage::Playing(game) => game
                .next_due(&self.cx)
                .into_iter()
                .chain(self.closing_time())
                .chain(self.cx.daily.map(|it| it.ends))
                .min(),
            Stage::Finished(_) | Stage::Closed => None,
        };
        let retry = self.cx.unreachable.retry.map(|retry| retry.due);
        due.into_iter().chain(retry).min()
    }

    /// Does what has come due. It is harmless to call when nothing has.
    pub(super) fn wake(&mut self, uptime: &Uptime) {
        self.saved.has_timer_moved = true;
        self.retry_if_due();
        self.close_if_due(uptime);
        self.end_if_deserted(uptime);
        match &mut self.stage {
            Stage::Lobby(lobby) if self.cx.now >= lobby.closes() => self.end(),
            Stage::Playing(game) => game.wake(&mut self.cx, uptime),
            _ => {}
        }
    }

    /// Works out the computers' moves, using up this copy of the table.
    pub(super) fn think(mut self) -> ComputerMoves {
        let _table = tracing::error_span!("table", id = self.id.0).entered();
        match &mut self.stage {
            Stage::Playing(game) => game.think(&mut self.cx),
            _ => ComputerMoves::default(),
        }
    }

    pub(super) fn make_computer_moves(&mut self, moves: &ComputerMoves) {
        self.saved.has_timer_moved = true;
        if let Stage::Playing(game) = &mut self.stage {
            game.make_computer_moves(&mut self.cx, moves);
        }
    }

    /// For someone whose clock is about to start afresh, and so need not be counted.
    pub(super) fn copy_settings(&mut self, id: PersonId, settings: Settings) {
        if let Some(person) = self.cx.seats.person_mut(id) {
            person.settings = settings;
        }
    }

    /// A person has changed their settings, perhaps with their clock running.
    pub(super) fn adopt_settings(&mut self, id: PersonId, settings: &Settings, uptime: &Uptime) {
        match &mut self.stage {
            Stage::Playing(game) => game.adopt_settings(&mut self.cx, id, settings, uptime),
            _ => self.copy_settings(id, settings.clone()),
        }
    }

    /// Gives whatever is awaited its whole time again, after `why` kept the players from the table.
    pub(super) fn recover(&mut self, why: Event) {
        self.saved.has_timer_moved = true;
        match &mut self.stage {
            Stage::Lobby(lobby) => lobby.opened = self.cx.now,
            Stage::Playing(game) => {
                game.overdue.clear();
                game.restart_clock_of(&mut self.cx, game.clock.seat());
            }
            Stage::Finished(_) | Stage::Closed => return,
        }
        self.cx.events.extend([why, Event::RetryDue]);
    }

    /// In mid-game, a computer takes the seat for good.
    fn unseat(&mut self, id: PersonId, cause: Cause) {
        let cx = &mut self.cx;
        match (cx.seats.seat_of(id), &mut self.stage) {
            (None, _) => {}
            (Some(seat), Stage::Lobby(lobby)) => lobby.remove(cx, seat),
            (Some(seat), Stage::Playing(game)) => {
                game.hand_over(cx, seat, Newcomer::Computer(Level::Normal), cause)
            }
            (Some(seat), _) => cx.seats.anonymise(seat, cx.now),
        }
    }

    /// Removes every trace of a person, who has gone by these names and by their chair's.
    pub(super) fn forget(&mut self, id: PersonId, mut names: Vec<String>) {
        let seats = self.seats();
        names.extend(seats.seat_of(id).map(|it| seats.chairs()[it].name.clone()));
        if names.iter().any(|name| mentions(self.name(), name)) {
            self.name = numbered_name("Table", self.id.0);
        }
        self.unseat(id, Cause::Own);
        self.cx.seats.forget_wishes(|partner| partner == id);
        self.cx.cooldowns.forget(id);
        self.cx.attribution.forget(id);
        self.cx.remarks.retain(|remark| remark.who != id);
        for amendment in &mut self.cx.amendments {
            amendment.by.take_if(|by| by.who == id);
        }
        match &mut self.stage {
            Stage::Lobby(lobby) => lobby.guests.forget(id),
            Stage::Playing(game) => game.forget(id),
            Stage::Finished(game) => {
                game.ratings.retain(|change| change.who != id);
                game.summary.series = Series::default();
            }
            Stage::Closed => {}
        }
    }

    /// Takes this name, or the first after it that is not `taken`. Says whether that is a change.
    pub(super) fn rename(&mut self, name: Name, taken: &[String]) -> bool {
        let old = std::mem::replace(&mut self.name, name.unlike(taken));
        old.text != self.name.text
    }

    pub(super) fn note_ratings(&mut self, ratings: Vec<RatingChange>) {
        if let Stage::Finished(game) = &mut self.stage {
            game.ratings = ratings;
        }
    }

    /// Brings the mover's clock up to date, before something stops it.
    pub(super) fn count_time(&mut self, uptime: &Uptime) {
        if let Stage::Playing(game) = &mut self.stage {
            game.count_time(&self.cx, uptime);
        }
    }

    pub(super) fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.cx.events)
    }
}

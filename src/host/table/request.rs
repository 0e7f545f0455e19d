//! What a person can ask of a table: who may ask, and at which stage.

use jiff::Timestamp;

use super::{Context, Event, Lobby, Newcomer, Playing, Report, Stage, Successor, Table};
use crate::{
    engine::{Seat, SeatView, Stamp, typed::Intent},
    host::{Caller, Denied, Opening, Settings, Status},
    ids::{PersonId, Place, TableId},
    players::Level,
};

/// How many interactions are remembered, to know a repeat by.
const REQUESTS_KEPT: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// Sits down. For someone seated, it changes the partner they would like.
    Join {
        partner: Option<PersonId>,
    },
    /// In mid-game, a computer takes the seat for good.
    Leave,
    /// The same, but refused once the cards are dealt.
    LeaveLobby,
    AddComputer(Level),
    /// Seats computers until the table can start.
    FillSeats,
    RemoveComputer,
    Start {
        first: Option<PersonId>,
    },
    /// Posts the public table afresh, moving it to the caller's channel.
    Show {
        may_attach: bool,
    },
    Pause,
    Resume,
    ComeBack,
    /// Without a seat, the caller's own.
    Replace {
        seat: Option<Seat>,
        with: Successor,
    },
    /// The holder's consent to the offer made at this time, or the successor's acceptance.
    AnswerOffer {
        made: Timestamp,
        yes: bool,
    },
    /// Proposes to end the game, or agrees to. A manager ends it outright.
    End,
    /// The same, but refused once the cards are dealt.
    CloseLobby,
    /// Answers a proposal that is still open.
    Vote {
        to_end: bool,
    },
}

impl Table {
    /// Players reach a table from its server or their DMs; anyone else from its channel.
    pub(in crate::host) fn admit(&self, caller: &Caller) -> Result<(), Denied> {
        let here = self
            .cx
            .place
            .filter(|place| Some(place.server) == caller.server);
        let is_admitted = match self.seats().seat_of(caller.id) {
            Some(_) => here.is_some() || caller.server.is_none() || self.is_practice(),
            None => here.is_some_and(|place| caller.manages || place.channel == caller.channel),
        };
        match is_admitted {
            true => Ok(()),
            false if caller.server.is_none() => Err(Denied::NotSeated),
            false => Err(Denied::NoSuchTable),
        }
    }

    /// The first step of every change that a person asks for.
    pub(in crate::host) fn receive(&mut self, caller: &Caller) -> Result<(), Denied> {
        self.admit(caller)?;
        let requests = &mut self.saved.requests;
        if requests.contains(&caller.request) {
            return Err(Denied::Repeated);
        }
        requests.insert(0, caller.request);
        requests.truncate(REQUESTS_KEPT);
        self.cx.caller = Some(caller.id);
        if let Some(person) = self.stage.seats_mut().person_mut(caller.id) {
            person.last_seen = self.cx.now;
        }
        if caller.server.is_some() && !self.is_practice() {
            self.note(Report::InServer(caller.id));
        }
        Ok(())
    }

    /// Why something that needs another stage cannot be done at this one.
    fn refusal(&self, wanted: Status) -> Denied {
        match (&self.stage, wanted) {
            (Stage::Lobby(_), Status::Playing) => Denied::NotStarted,
            (Stage::Playing(_), Status::Lobby) => Denied::AlreadyStarted,
            (Stage::Lobby(_) | Stage::Playing(_), _) => Denied::NotOver,
            (Stage::Finished(_), _) => Denied::Over,
            (Stage::Closed(_), _) => Denied::Closed,
        }
    }

    pub(crate) fn require(&self, wanted: Status) -> Result<(), Denied> {
        (self.status() == wanted)
            .then_some(())
            .ok_or(self.refusal(wanted))
    }

    fn in_lobby(&mut self) -> Result<(&mut Lobby, &mut Context), Denied> {
        match (self.refusal(Status::Lobby), &mut self.stage) {
            (_, Stage::Lobby(lobby)) => Ok((lobby, &mut self.cx)),
            (refusal, _) => Err(refusal),
        }
    }

    fn in_play(&mut self) -> Result<(&mut Playing, &mut Context), Denied> {
        match (self.refusal(Status::Playing), &mut self.stage) {
            (_, Stage::Playing(game)) => Ok((game, &mut self.cx)),
            (refusal, _) => Err(refusal),
        }
    }

    fn seat_of(&self, person: PersonId) -> Result<Seat, Denied> {
        self.seats().seat_of(person).ok_or(Denied::NotSeated)
    }

    /// Refuses a caller who may not make this request. It changes nothing.
    pub(crate) fn check(&self, caller: &Caller, request: Request) -> Result<(), Denied> {
        let (seats, is_lobby) = (self.seats(), self.status() == Status::Lobby);
        match request {
            Request::Join { .. }
            | Request::Show { .. }
            | Request::AnswerOffer { .. }
            | Request::Vote { .. } => Ok(()),
            Request::Leave if is_lobby => self.seat_of(caller.id).map(drop),
            Request::Leave | Request::ComeBack => {
                self.seat_of(caller.id).and(self.require(Status::Playing))
            }
            Request::LeaveLobby => self.seat_of(caller.id).and(self.require(Status::Lobby)),
            Request::Pause | Request::Resume | Request::Replace { .. } => {
                seats.require_player(caller)
            }
            Request::End if !is_lobby => self
                .require(Status::Playing)
                .and(seats.require_player(caller)),
            Request::AddComputer(_)
            | Request::FillSeats
            | Request::RemoveComputer
            | Request::Start { .. }
            | Request::End
            | Request::CloseLobby => self.require(Status::Lobby).and(seats.require_host(caller)),
        }
    }

    /// `settings` are the caller's, in case they are given a seat.
    pub(in crate::host) fn apply(
        &mut self,
        caller: &Caller,
        request: Request,
        settings: Settings,
    ) -> Result<(), Denied> {
        self.check(caller, request)?;
        let is_lobby = self.status() == Status::Lobby;
        match request {
            Request::Leave | Request::LeaveLobby => self.unseat(caller.id),
            Request::Show { may_attach } => self.show(caller, may_attach)?,
            Request::End | Request::CloseLobby if is_lobby || caller.manages => self.end(),
            Request::Join { .. }
            | Request::AddComputer(_)
            | Request::FillSeats
            | Request::RemoveComputer
            | Request::Start { .. } => self.apply_in_lobby(caller, request, settings)?,
            _ => self.apply_in_play(caller, request, settings)?,
        }
        Ok(())
    }

    fn apply_in_lobby(
        &mut self,
        caller: &Caller,
        request: Request,
        settings: Settings,
    ) -> Result<(), Denied> {
        let (lobby, cx) = self.in_lobby()?;
        match request {
            Request::Join { partner } => lobby.join(cx, caller, settings, partner)?,
            Request::AddComputer(level) => lobby.add(cx, Newcomer::Computer(level))?,
            Request::FillSeats => lobby.fill(cx, Level::Normal)?,
            Request::RemoveComputer => lobby.remove_computer(cx),
            Request::Start { first } => {
                self.stage = Stage::Playing(Box::new(lobby.start(cx, first)?))
            }
            _ => return Err(Denied::NotStarted),
        }
        Ok(())
    }

    fn apply_in_play(
        &mut self,
        caller: &Caller,
        request: Request,
        settings: Settings,
    ) -> Result<(), Denied> {
        let (game, cx) = self.in_play()?;
        match request {
            Request::Pause => game.call_pause(cx)?,
            Request::Resume => game.resume(cx, caller.id)?,
            Request::ComeBack => game.come_back(cx, caller.id),
            Request::Replace { seat, with } => game.make_offer(cx, caller.id, seat, with)?,
            Request::AnswerOffer { made, yes } => {
                game.answer_offer(cx, caller, settings, made, yes)?
            }
            Request::End => game.propose_end(cx, caller.id),
            Request::Vote { to_end } => game.cast_vote(cx, caller.id, to_end)?,
            _ => return Err(Denied::AlreadyStarted),
        }
        // Someone who returns may well have put right whatever kept the bot from them.
        if matches!(request, Request::Resume | Request::ComeBack) {
            cx.emit(Event::RetryDue);
        }
        Ok(())
    }

    /// Makes the move that `decide` works out from the person's view.
    pub(in crate::host) fn play(
        &mut self,
        person: PersonId,
        stamp: Option<Stamp>,
        decide: impl FnOnce(&SeatView) -> Result<Intent, Denied>,
    ) -> Result<(), Denied> {
        let seat = self.seat_of(person)?;
        let (game, cx) = self.in_play()?;
        game.play(cx, seat, stamp, decide)
    }

    pub(in crate::host) fn come_back(&mut self, person: PersonId) {
        if let Ok((game, cx)) = self.in_play() {
            game.come_back(cx, person);
        }
    }

    fn show(&mut self, caller: &Caller, may_attach: bool) -> Result<(), Denied> {
        let (place, channel) = (self.cx.place.ok_or(Denied::Practice)?, caller.channel);
        if caller.server.is_some() {
            if place.channel != channel && self.has_channel() {
                self.seats().require_host(caller)?;
            }
            self.cx.place = Some(Place { channel, ..place });
            self.cx.marks.text_only = !may_attach;
            self.note(Report::PostArrived(channel));
        }
        self.cx.emit(Event::Shown);
        Ok(())
    }

    /// Fills a new lobby with computers, and deals with its one person to move.
    pub(in crate::host) fn start_practice(
        &mut self,
        person: PersonId,
        level: Level,
    ) -> Result<(), Denied> {
        let (lobby, cx) = self.in_lobby()?;
        lobby.fill(cx, level)?;
        self.stage = Stage::Playing(Box::new(lobby.start(cx, Some(person))?));
        Ok(())
    }

    /// What a rematch would be opened with, and where.
    pub(in crate::host) fn rematch_terms(
        &self,
        caller: &Caller,
    ) -> Result<(Opening, Option<Place>), Denied> {
        self.require(Status::Finished)?;
        self.seat_of(caller.id)?;
        let place = match (self.cx.place, caller.server) {
            (Some(_), None) if !self.has_channel() => return Err(Denied::NoChannel),
            (Some(place), Some(_)) => Some(Place {
                channel: caller.channel,
                ..place
            }),
            (place, _) => place,
        };
        let opening = Opening {
            name: None,
            rules: (*self.cx.rules).clone(),
            base: self.base.clone(),
            deadline: self.cx.allowance,
            may_attach: self.may_attach(),
        };
        Ok((opening, place))
    }

    /// The last rematch that was opened of this game.
    pub(in crate::host) fn rematch(&self) -> Option<TableId> {
        match &self.stage {
            Stage::Finished(game) => game.rematch,
            _ => None,
        }
    }

    /// Makes this new lobby the rematch of a finished game.
    pub(in crate::host) fn follow(
        &mut self,
        finished: &mut Table,
        guests: &[(PersonId, Settings)],
    ) {
        if let (Stage::Lobby(lobby), Stage::Finished(old)) = (&mut self.stage, &mut finished.stage)
        {
            lobby.seat_again(&mut self.cx, &old.seats, guests);
            old.rematch = Some(self.id);
        }
    }
}

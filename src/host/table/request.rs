//! What a person can ask of a table: who may ask, and at which stage.

use jiff::Timestamp;

use self::Request::*;
use super::{Cause, Event, Newcomer, Phrase, Report, Stage::*, Successor, Table, Term};
use crate::{
    engine::{Seat, SeatView, Stamp, typed::Intent},
    host::{Caller, RequestError},
    ids::PersonId,
    players::Level,
    store::Status,
};

/// How many interactions are remembered, to know a repeat by.
const REQUESTS_KEPT: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// Sits down, or accepts a rematch. For someone seated, it changes the partner they would like.
    Join {
        partner: Option<PersonId>,
    },
    /// In mid-game, a computer takes the seat for good.
    Leave,
    /// The same, but refused once the cards are dealt.
    LeaveLobby,
    /// Frees a lobby seat, or takes back an invitation. That person cannot join again.
    Remove(PersonId),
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
    /// Pauses, or asks to if the caller has used up their days.
    Pause,
    /// Agrees to a pause that someone has asked for.
    AgreeToPause,
    Resume,
    ComeBack,
    /// Rings the player to move.
    Nudge,
    Say(Phrase),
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
    /// Proposes to end the game, or agrees to.
    ProposeEnd,
    /// The same, but a manager ends it outright, and concedes if they were dealt in.
    End,
    /// Closes a lobby, and is refused once the cards are dealt.
    CloseLobby,
    /// Answers a proposal that is still open.
    Vote {
        to_end: bool,
    },
}

impl Table {
    /// Players reach a table from its server or their DMs; anyone else from its channel.
    pub(crate) fn admit(&self, caller: &Caller) -> Result<(), RequestError> {
        let here = self.place().filter(|it| Some(it.server) == caller.server);
        let is_admitted = match self.seats().seat_of(caller.id) {
            Some(_) => here.is_some() || caller.server.is_none() || self.is_practice(),
            None => here.is_some() && (caller.manages || self.listing().is_in(caller.channel)),
        };
        if is_admitted {
            Ok(())
        } else if caller.server.is_none() {
            Err(RequestError::NotSeated)
        } else {
            Err(RequestError::NoSuchTable)
        }
    }

    /// The first step of every change that a person asks for.
    pub(in crate::host) fn receive(&mut self, caller: &Caller) -> Result<(), RequestError> {
        self.admit(caller)?;
        let requests = &mut self.saved.requests;
        if requests.contains(&caller.request) {
            return Err(RequestError::Repeated);
        }
        requests.insert(0, caller.request);
        requests.truncate(REQUESTS_KEPT);
        self.cx.caller = Some(caller.id);
        self.cx.seats.note_username(caller);
        if let Some(person) = self.cx.seats.person_mut(caller.id) {
            person.last_seen = self.cx.now;
        }
        if caller.server.is_some() && !self.is_practice() {
            self.note(Report::InServer(caller.id));
        }
        Ok(())
    }

    /// Why something that needs another stage cannot be done at this one.
    fn refusal(&self, wanted: Status) -> RequestError {
        match (&self.stage, wanted) {
            (Lobby(_), Status::Playing) => RequestError::NotStarted,
            (Playing(_), Status::Lobby) => RequestError::AlreadyStarted,
            (Lobby(_) | Playing(_), _) => RequestError::NotOver,
            (Finished(_), _) => RequestError::Over,
            (Closed, _) => RequestError::Closed,
        }
    }

    pub(crate) fn require(&self, wanted: Status) -> Result<(), RequestError> {
        let is_met = self.status() == wanted;
        is_met.then_some(()).ok_or(self.refusal(wanted))
    }

    fn seat_of(&self, person: PersonId) -> Result<Seat, RequestError> {
        self.seats().seat_of(person).ok_or(RequestError::NotSeated)
    }

    /// Refuses a caller who may not make this request. It changes nothing.
    pub(crate) fn check(&self, caller: &Caller, request: Request) -> Result<(), RequestError> {
        let seats = self.seats();
        let is_lobby = self.status() == Status::Lobby;
        let in_lobby = self.require(Status::Lobby);
        let in_play = self.require(Status::Playing);
        let at_event = in_play.is_ok() && self.is_arranged();
        let own_seat = seats.seat_of(caller.id);
        match request {
            Show { .. } => Ok(()),
            Pause | AgreeToPause if in_play.is_ok() && self.cx.is_winding_up() => {
                Err(RequestError::WindingUp)
            }
            End if at_event && caller.manages && self.dealt_seat(caller.id).is_some() => Ok(()),
            End if at_event => self.require_neutral(caller),
            ProposeEnd if at_event => Err(RequestError::Arranged),
            Replace { seat, .. } if at_event && seat.is_some() && seat != own_seat => {
                let may = self.may_reseat(caller);
                may.then_some(()).ok_or(RequestError::NotYoursToGive)
            }
            Join { .. } => in_lobby,
            AnswerOffer { .. } | Vote { .. } => in_play,
            AgreeToPause | ProposeEnd => in_play.and(self.seat_of(caller.id).map(drop)),
            Leave if is_lobby => self.seat_of(caller.id).map(drop),
            Say(_) if self.status() == Status::Finished => self.seat_of(caller.id).map(drop),
            Leave | ComeBack | Nudge | Say(_) => self.seat_of(caller.id).and(in_play),
            LeaveLobby => self.seat_of(caller.id).and(in_lobby),
            Pause | Resume | Replace { .. } => seats.require_player(caller).and(in_play),
            End if !is_lobby => in_play.and(seats.require_player(caller)),
            Remove(_)
            | AddComputer(_)
            | FillSeats
            | RemoveComputer
            | Start { .. }
            | End
            | CloseLobby => in_lobby.and(seats.require_host(caller)),
        }
    }

    /// Whether the caller ends a game by their own authority. The one person at a table needs none.
    pub fn may_end_alone(&self, caller: &Caller) -> bool {
        caller.manages && (self.is_arranged() || self.seats().ids().any(|id| id != caller.id))
    }

    pub(in crate::host) fn apply(
        &mut self,
        caller: &Caller,
        request: Request,
    ) -> Result<(), RequestError> {
        self.check(caller, request)?;
        let seat = self.seat_of(caller.id);
        let dealt_seat = self.dealt_seat(caller.id);
        let ends_alone = self.may_end_alone(caller);
        let cx = &mut self.cx;
        match (request, &mut self.stage) {
            (Leave | LeaveLobby, _) => self.unseat(caller.id, Cause::Own),
            (Show { may_attach }, _) => self.show(caller, may_attach)?,
            (Say(phrase), _) => self.say(caller.id, phrase)?,
            (ProposeEnd, Playing(game)) => game.propose_end(cx, caller.id),
            (End, Playing(game)) if !ends_alone => game.propose_end(cx, caller.id),
            (End, Playing(_)) if cx.is_arranged || dealt_seat.is_some() => self.call_off(caller.id),
            (End | CloseLobby, _) => self.end(),

            (Join { partner }, Lobby(lobby)) => {
                if let Some(game) = lobby.join(cx, caller, partner)? {
                    self.stage = game;
                }
            }
            (Remove(person), Lobby(lobby)) => lobby.turn_away(cx, caller, person)?,
            (AddComputer(level), Lobby(lobby)) => lobby.add(cx, Newcomer::Computer(level))?,
            (FillSeats, Lobby(lobby)) => lobby.fill(cx, Level::Normal)?,
            (RemoveComputer, Lobby(lobby)) => lobby.remove_computer(cx),
            (Start { first }, Lobby(lobby)) => self.stage = lobby.start(cx, first)?,

            (Pause, Playing(game)) => game.call_pause(cx, caller)?,
            (AgreeToPause, Playing(game)) => game.agree_to_pause(cx, caller.id)?,
            (Resume, Playing(game)) => game.resume(cx, caller.id)?,
            (ComeBack, Playing(game)) => game.come_back(cx, caller.id),
            (Nudge, Playing(game)) => game.nudge(cx, seat?)?,
            (Replace { seat, with }, Playing(game)) => {
                game.make_offer(cx, (caller.id, dealt_seat), seat, with)?
            }
            (AnswerOffer { made, yes }, Playing(game)) => {
                game.answer_offer(cx, caller, made, yes)?
            }
            (Vote { to_end }, Playing(game)) => game.vote(cx, caller.id, to_end)?,
            // `check` has refused the rest, in better words.
            _ => return Err(RequestError::Stale),
        }
        self.cx.seats.note_username(caller);
        // Someone who returns may well have put right whatever kept the bot from them.
        if matches!(request, Resume | ComeBack) {
            self.cx.emit(Event::RetryDue);
        }
        Ok(())
    }

    /// Has these chairs, given by their tags, share a side.
    pub(in crate::host) fn team_up(
        &mut self,
        caller: &Caller,
        tags: &[u32],
    ) -> Result<(), RequestError> {
        self.check_lobby_change(caller)?;
        self.cx.seats.team_up(&self.cx.rules, tags)?;
        self.amend(caller, Term::Partners);
        Ok(())
    }

    /// Makes the moves that `decide` works out from the person's view.
    pub(in crate::host) fn play(
        &mut self,
        person: PersonId,
        stamp: Option<Stamp>,
        decide: impl FnOnce(&SeatView) -> Result<Vec<Intent>, RequestError>,
    ) -> Result<(), RequestError> {
        let seat = self.seat_of(person)?;
        match &mut self.stage {
            Playing(game) => game.play(&mut self.cx, seat, stamp, decide),
            _ => Err(self.refusal(Status::Playing)),
        }
    }

    pub(in crate::host) fn come_back(&mut self, person: PersonId) {
        if let Playing(game) = &mut self.stage {
            game.come_back(&mut self.cx, person);
        }
    }

    fn show(&mut self, caller: &Caller, may_attach: bool) -> Result<(), RequestError> {
        let place = self.cx.place.ok_or(RequestError::Practice)?;
        let channel = caller.channel;
        // From the channel that holds its thread, a table stays in the thread.
        if caller.server.is_some() && self.parent() != Some(channel) {
            if place.channel != channel && self.has_channel() {
                self.seats().require_host(caller)?;
            }
            self.move_to(channel);
            self.cx.unreachable.text_only = !may_attach;
            self.note(Report::ChannelOpen(channel));
        }
        self.cx.emit(Event::Shown);
        Ok(())
    }

    /// Fills a new lobby with computers, and deals with its one person to move.
    pub(in crate::host) fn start_practice(&mut self, level: Level) -> Result<(), RequestError> {
        if let Lobby(lobby) = &self.stage {
            let first = self.seats().ids().next();
            lobby.fill(&mut self.cx, level)?;
            self.stage = lobby.start(&mut self.cx, first)?;
        }
        Ok(())
    }
}

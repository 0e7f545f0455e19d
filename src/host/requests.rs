//! What a person can ask of a table.

use jiff::Timestamp;

use super::{
    Caller, Denied, Host, HostError, Pause, Settings, Status, Successor, TABLES_PER_PERSON, Table,
    TableId,
};
use crate::{
    engine::{Seat, SeatView, Stamp, typed::Intent},
    players::Level,
    store::Db,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Sits down. For someone seated, it changes the partner they would like.
    Join {
        partner: Option<u64>,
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
        first: Option<u64>,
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
    /// The holder's consent to an offer of their seat, or the successor's acceptance.
    AnswerOffer {
        /// When the offer was made, which tells it from any other.
        made: Timestamp,
        yes: bool,
    },
    /// Proposes to end the game, or agrees to; outright where the caller may.
    End,
    /// The same, but refused once the cards are dealt.
    CloseLobby,
    /// Answers a proposal that is still open.
    Vote {
        to_end: bool,
    },
}

impl Host {
    pub async fn request(
        &self,
        caller: &Caller,
        id: TableId,
        request: Request,
    ) -> Result<Table, HostError> {
        let mut db = self.store.begin().await?;
        let mut newcomer = (Settings::default(), false);
        if matches!(
            request,
            Request::Join { .. } | Request::AnswerOffer { yes: true, .. }
        ) {
            newcomer = self.newcomer(&mut db, caller.id).await?;
        }
        let (settings, has_room) = newcomer;
        let (comes_back, resumes) = (request == Request::ComeBack, request == Request::Resume);
        let table = self.change(db, id, |table| {
            table.receive(caller)?;
            if comes_back || resumes {
                table.try_marks();
            }
            let was_seated = table.seat_of(caller.id).is_some();
            match request {
                Request::Join { partner } => table.join(caller, settings, partner),
                Request::Leave => table.leave(caller.id),
                Request::LeaveLobby => {
                    table.seat_of(caller.id).ok_or(Denied::NotSeated)?;
                    table.require(Status::Lobby)?;
                    table.leave(caller.id)
                }
                Request::AddComputer(level) => table.add_computer(caller, level),
                Request::FillSeats => table.fill_seats(caller),
                Request::RemoveComputer => table.remove_computer(caller),
                Request::Start { first } => table.start(caller, first),
                Request::Show { may_attach } => table.show(caller, may_attach),
                Request::Pause => table.call_pause(caller),
                Request::Resume => table.resume(caller),
                Request::ComeBack => table.come_back(caller.id),
                Request::Replace { seat, with } => table.replace(caller, seat, with),
                Request::AnswerOffer { made, yes } => {
                    table.answer_offer(caller, settings, made, yes)
                }
                Request::End => table.propose_end(caller),
                Request::CloseLobby => {
                    table.require(Status::Lobby)?;
                    table.propose_end(caller)
                }
                Request::Vote { to_end } => table.vote(caller, to_end),
            }?;
            match !was_seated && table.seat_of(caller.id).is_some() && !has_room {
                true => Err(Denied::TooManyOfYours),
                false => Ok(()),
            }
        });
        let table = table.await?;
        // Being away is a setting, so coming back at one table is coming back at all.
        let is_away = table
            .person(caller.id)
            .and_then(|me| me.settings.away_at(table.now()));
        let returns = comes_back || (resumes && table.pause() == Some(Pause::AllAbsent));
        if returns && is_away.is_some() && table.status() == Status::Playing {
            self.set_away(caller.id, None).await?;
            return self.read(id).await;
        }
        Ok(table)
    }

    /// Makes the move that `decide` works out from the caller's view. With a
    /// stamp, it is made only if the position is still the one that was shown.
    pub async fn play(
        &self,
        caller: &Caller,
        id: TableId,
        stamp: Option<Stamp>,
        decide: impl FnOnce(&SeatView) -> Result<Intent, Denied>,
    ) -> Result<Table, HostError> {
        let db = self.store.begin().await?;
        let played = self.change(db, id, |table| {
            table.receive(caller)?;
            table.play(caller.id, stamp, decide)
        });
        played.await
    }

    /// The settings of someone about to sit down, and whether they may have another table.
    pub(super) async fn newcomer(
        &self,
        db: &mut Db,
        person: u64,
    ) -> Result<(Settings, bool), HostError> {
        let settings = Settings::lock(db, person).await?;
        Ok((
            settings,
            db.open_tables_of(person).await?.len() < TABLES_PER_PERSON,
        ))
    }
}

//! What the rest of the program may read of a table.

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};

use super::{Pause, Person, SeatOffer, Seats, Stage, Table, Told, playing::Playing};
use crate::{
    engine::{LiveGame, PublicView, Rules, Seat, SeatView, Seed, Stamp},
    host::{Listing, Status},
    ids::{PersonId, Place, TableId},
    players::Level,
};

impl Table {
    pub fn id(&self) -> TableId {
        self.id
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// None for a practice game.
    pub fn place(&self) -> Option<Place> {
        self.cx.place
    }

    pub fn is_practice(&self) -> bool {
        self.cx.place.is_none()
    }

    pub fn status(&self) -> Status {
        match self.stage {
            Stage::Lobby(_) => Status::Lobby,
            Stage::Playing(_) => Status::Playing,
            Stage::Finished(_) => Status::Finished,
            Stage::Closed => Status::Closed,
        }
    }

    pub fn listing(&self) -> Listing {
        Listing {
            id: self.id,
            place: self.cx.place,
            name: self.name.clone(),
            status: self.status(),
            waiting_for: self.waiting_for(),
        }
    }

    pub fn now(&self) -> Timestamp {
        self.cx.now
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.cx.rules
    }

    pub fn base(&self) -> Option<&str> {
        self.base.as_deref()
    }

    /// The time allowed for a turn.
    pub fn allowance(&self) -> Option<SignedDuration> {
        self.cx.allowance
    }

    pub fn seats(&self) -> &Seats {
        &self.cx.seats
    }

    /// Whether this seat's turns go to the computer without a wait.
    pub fn is_absent(&self, seat: Seat) -> bool {
        self.cx.is_seat_absent(seat)
    }

    pub(in crate::host) fn is_asleep(&self, person: &Person) -> bool {
        self.cx.is_asleep(person)
    }

    pub fn has_channel(&self) -> bool {
        self.cx.has_channel()
    }

    pub fn may_attach(&self) -> bool {
        !self.cx.marks.text_only
    }

    pub fn is_told_in_channel(&self, person: &Person) -> bool {
        self.cx.is_told_in_channel(person)
    }

    pub fn is_unreachable(&self, person: &Person) -> bool {
        self.cx.is_unreachable(person)
    }

    pub fn lobby_closes(&self) -> Option<Timestamp> {
        match &self.stage {
            Stage::Lobby(lobby) => Some(lobby.closes()),
            _ => None,
        }
    }

    pub fn ended_early(&self) -> bool {
        matches!(&self.stage, Stage::Finished(game) if game.early)
    }

    pub(in crate::host) fn game(&self) -> Option<&LiveGame> {
        match &self.stage {
            Stage::Playing(playing) => Some(&playing.game),
            Stage::Finished(finished) => Some(&finished.game),
            Stage::Lobby(_) | Stage::Closed => None,
        }
    }

    /// The game as the last turn left it. None before the deal.
    pub fn public(&self) -> Option<&PublicView> {
        self.game().map(LiveGame::public)
    }

    /// What this person may see, and the stamp of that position.
    pub fn view_for(&self, person: PersonId) -> Option<(SeatView<'_>, Stamp)> {
        let (game, seat) = self.game().zip(self.seats().seat_of(person))?;
        Some((game.view(seat), game.stamp(seat)))
    }

    pub fn can_undo(&self, person: PersonId) -> bool {
        let seated = self.game().zip(self.seats().seat_of(person));
        seated.is_some_and(|(game, seat)| game.can_undo(seat))
    }

    pub(crate) fn seed_hash(&self, round: usize) -> Option<String> {
        self.game()?.seed_hash(round)
    }

    pub fn revealed_seed(&self, round: usize) -> Option<Seed> {
        self.game()?.revealed_seed(round)
    }

    fn playing(&self) -> Option<&Playing> {
        match &self.stage {
            Stage::Playing(playing) => Some(playing),
            _ => None,
        }
    }

    pub fn pause(&self) -> Option<Pause> {
        self.playing()?.pause
    }

    /// The person whose move the table is waiting for.
    pub fn waiting_for(&self) -> Option<PersonId> {
        Some(self.playing()?.waiting(&self.cx)?.id)
    }

    /// The same person, if they are being called by a mention in the channel.
    pub(in crate::host) fn pinged(&self) -> Option<PersonId> {
        Some(self.playing()?.pinged(&self.cx)?.id)
    }

    pub fn told(&self) -> Told {
        let game = self.playing().filter(|_| self.waiting_for().is_some());
        game.map_or(Told::Nothing, |game| game.clock.told())
    }

    /// When the computer will finish this turn, as things stand.
    pub fn deadline(&self) -> Option<Timestamp> {
        self.playing()?.deadline(&self.cx)
    }

    /// The time before which no outage matters any more.
    pub(in crate::host) fn counted_to(&self) -> Timestamp {
        (self.playing()).map_or(self.cx.now, |game| game.clock.counted_to())
    }

    /// The seat that a computer can move for now, and how well it plays.
    pub fn computer_to_move(&self) -> Option<(Seat, Level)> {
        self.playing()?.computer_to_move(&self.cx)
    }

    pub fn offer(&self) -> Option<SeatOffer> {
        self.playing()?.open_offer(&self.cx)
    }

    /// Whose answer the open offer is waiting for.
    pub fn offer_awaits(&self) -> Option<PersonId> {
        self.playing()?.offer_awaits(&self.cx)
    }

    /// While a proposal to end the game is open: who has agreed, and how many have to.
    pub fn votes_to_end(&self) -> Option<(Vec<PersonId>, usize)> {
        self.playing()?.votes(&self.cx)
    }
}

//! What the rest of the program may read of a table.

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};

use super::{
    Actor, Lobby, Pause, Person, SeatOffer, Seats, Stage, Table, Told, cooldowns::Topic,
    playing::Playing,
};
use crate::{
    engine::{LiveGame, PublicView, Rules, Seat, SeatView, Seed, Stamp},
    host::RatingChange,
    ids::{MessageId, PersonId, Place, TableId},
    players::Level,
    render::BookNames,
    store::{Listing, Status},
};

impl Table {
    pub fn id(&self) -> TableId {
        self.id
    }

    pub fn name(&self) -> &str {
        &self.name.text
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
            parent: self.parent(),
            name: self.name().into(),
            status: self.status(),
            waiting_for: self.waiting_for(),
        }
    }

    pub fn now(&self) -> Timestamp {
        self.cx.now
    }

    /// Who asked for the change that is being made, and so will see the answer.
    pub(in crate::host) fn caller(&self) -> Option<PersonId> {
        self.cx.caller
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.cx.rules
    }

    pub fn book_names(&self) -> BookNames {
        self.cx.book_names
    }

    pub fn base(&self) -> Option<&str> {
        self.base.as_deref()
    }

    /// The time allowed for a turn. The turn under way may still have a longer one.
    pub fn allowance(&self) -> Option<SignedDuration> {
        self.next_allowance().or(self.cx.allowance)
    }

    /// A shorter time for a turn, which starts with the next one.
    pub fn next_allowance(&self) -> Option<SignedDuration> {
        Some(self.playing()?.next_allowance?.0)
    }

    /// The public table's latest post, if that is known.
    pub fn message(&self) -> Option<MessageId> {
        self.cx.message
    }

    pub fn seats(&self) -> &Seats {
        &self.cx.seats
    }

    /// Whether this seat's turns go to the computer without a wait.
    pub fn is_absent(&self, seat: Seat) -> bool {
        self.cx.is_seat_absent(seat)
    }

    /// Someone who has chosen the channel gets no DM, unless that way to them has failed.
    pub(in crate::host) fn refuses_dms(&self, person: &Person) -> bool {
        person.settings.tell_in_channel
            && self.cx.is_reached_in_channel(person)
            && !(self.playing()).is_some_and(|game| game.is_notified_by_dm(&self.cx, person.id))
    }

    pub(in crate::host) fn is_asleep(&self, person: &Person) -> bool {
        self.cx.is_asleep(person)
    }

    pub fn has_channel(&self) -> bool {
        self.cx.has_channel()
    }

    pub fn may_attach(&self) -> bool {
        !self.cx.unreachable.text_only
    }

    pub fn is_told_in_channel(&self, person: &Person) -> bool {
        self.cx.is_told_in_channel(person)
    }

    pub fn is_unreachable(&self, person: &Person) -> bool {
        self.cx.is_unreachable(person)
    }

    fn lobby(&self) -> Option<&Lobby> {
        match &self.stage {
            Stage::Lobby(lobby) => Some(lobby),
            _ => None,
        }
    }

    pub fn lobby_closes(&self) -> Option<Timestamp> {
        self.lobby().map(Lobby::closes)
    }

    pub fn is_invite_only(&self) -> bool {
        self.lobby().is_some_and(|lobby| lobby.guests.invite_only)
    }

    /// Those who have been invited, and have no seat.
    pub fn standing_guests(&self) -> impl Iterator<Item = PersonId> {
        let invited = self.lobby().into_iter().flat_map(|it| it.guests.invited());
        invited.filter(|&id| self.seats().seat_of(id).is_none())
    }

    /// Those whom the latest invitation was for, and who have yet to answer.
    pub(in crate::host) fn newly_invited(&self) -> Vec<PersonId> {
        let awaited = Vec::from_iter(self.standing_guests().chain(self.seats().invited()));
        let rung = self.cx.cooldowns.latest(Topic::Invitation);
        rung.filter(|id| awaited.contains(id)).collect()
    }

    /// Whether this is a lobby at which the person could take a seat, or accept one.
    pub fn may_join(&self, id: PersonId) -> bool {
        let has_room = self.seats().people().count() < self.rules().most_players();
        (self.lobby()).is_some_and(|lobby| match self.seats().person(id) {
            Some(person) => person.invited,
            None => has_room && lobby.admit(&self.cx, id).is_ok(),
        })
    }

    /// Whether this is a lobby whose host could deal now.
    pub fn can_start(&self) -> bool {
        let seats = self.seats();
        self.lobby().is_some()
            && self.rules().players.contains(&seats.chairs().len())
            && seats.invited().next().is_none()
    }

    /// What a finished game did to its players' ratings. Nothing if it was not rated.
    pub fn rating_changes(&self) -> &[RatingChange] {
        match &self.stage {
            Stage::Finished(game) => &game.ratings,
            _ => &[],
        }
    }

    /// Whether it would have been rated, but has been restored from a backup.
    pub fn has_lost_its_rating(&self) -> bool {
        let mut chairs = self.seats().chairs().iter();
        self.cx.is_unrated && chairs.all(|it| it.changed_hands || it.person().is_some())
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
        (self.game()?.revealed_seed(round)).filter(|_| !self.is_sealed())
    }

    pub(super) fn playing(&self) -> Option<&Playing> {
        match &self.stage {
            Stage::Playing(playing) => Some(playing),
            _ => None,
        }
    }

    pub fn pause(&self) -> Option<Pause> {
        self.playing()?.pause
    }

    /// Who called the pause that is on, if that is known.
    pub fn paused_by(&self) -> Option<&Actor> {
        self.playing()?.pauses.caller()
    }

    /// Who would like a pause, and needs another player to agree.
    pub fn pause_asked_by(&self) -> Option<&Actor> {
        self.playing()?.pauses.asker(self.cx.now)
    }

    /// The person whose move the table is waiting for.
    pub fn waiting_for(&self) -> Option<PersonId> {
        Some(self.playing()?.waiting(&self.cx)?.id)
    }

    /// The same person, if they are being notified by a mention in the channel.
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

    /// If the table will not wait for as long as this person is away, when it may go on without them.
    pub fn stops_waiting_for(&self, id: PersonId) -> Option<Timestamp> {
        let (game, person) = self.playing().zip(self.seats().person(id))?;
        let away = self.cx.away(person).filter(|it| !it.computer_plays)?;
        let waits_until = if game.clock.seat() == self.seats().seat_of(id)? {
            game.clock.waits_until(&self.cx, person)
        } else {
            let promised = person.awaited_until.filter(|_| self.is_arranged());
            promised.unwrap_or(self.now() + self.cx.longest_wait())
        };
        let ends = self.cx.allowance.and(Some(waits_until)).into_iter();
        let end = ends.chain(self.closing_time()).min()?;
        (end < away.until).then_some(end)
    }

    /// The time before which no outage matters any more.
    pub(in crate::host) fn counted_to(&self) -> Timestamp {
        let turn = (self.playing()).map_or(self.cx.now, |game| game.clock.counted_to());
        self.closing_counts_from().map_or(turn, |it| it.min(turn))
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

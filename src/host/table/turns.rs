//! Moves, and all that follows from them: deals, new waits, standing orders.

use super::{
    Notice, Table, Told,
    affairs::{Call, Wait},
    outbox::{AT_ONCE, MOMENT},
};
use crate::{
    engine::{Entry, Move, Phase, Refusal, Seat, SeatView, Stamp, typed::Intent},
    host::{Denied, Fresh, Pause, Status},
};

impl Table {
    pub(in crate::host) fn play(
        &mut self,
        person: u64,
        stamp: Option<Stamp>,
        decide: impl FnOnce(&SeatView) -> Result<Intent, Denied>,
    ) -> Result<(), Denied> {
        self.seat_of(person).ok_or(Denied::NotSeated)?;
        self.require(Status::Playing)?;
        let (view, current) = self.view_for(person).ok_or(Denied::NotSeated)?;
        if stamp.is_some_and(|stamp| stamp != current) {
            return Err(Denied::Stale);
        } else if matches!(self.pause(), Some(Pause::Called { .. })) {
            return Err(Denied::Paused);
        }
        let (seat, intent) = (view.seat, decide(&view)?);
        match intent {
            Intent::Play(action) => self.make(seat, action)?,
            Intent::Undo => {
                self.game.as_mut().ok_or(Denied::NotStarted)?.undo(seat)?;
                self.outbox.log.push(Entry::Undo(seat));
                self.update_panel(person, Fresh::No, MOMENT);
            }
        }
        self.mark_present(seat);
        Ok(())
    }

    pub(super) fn make(&mut self, seat: Seat, action: Move) -> Result<(), Refusal> {
        self.game
            .as_mut()
            .ok_or(Refusal::NotDealt)?
            .play(seat, &action)?;
        self.outbox.log.push(Entry::Move(seat, action));
        if let Some(person) = self.chairs()[seat].person() {
            self.update_panel(person.id, Fresh::No, MOMENT);
        }
        Ok(())
    }

    /// Carries on until the table has to wait for someone.
    pub(super) fn advance(&mut self) {
        self.pass_on_host();
        self.follow_up_offer();
        self.count_votes();
        if self.people().next().is_none() && self.status().is_open() {
            self.end_early();
        }
        while let Some(public) = self.public().filter(|_| self.status() == Status::Playing) {
            let phase = public.phase;
            self.close_wait();
            match phase {
                Phase::Over => return self.finish(),
                Phase::Deal => self.deal(),
                _ => {}
            }
            self.open_wait();
            self.review_pause();
            if self.pause().is_some() || !self.follow_standing_orders() {
                break;
            }
        }
        self.pass_on_host();
        self.announce_turn();
        self.schedule_retry();
    }

    fn deal(&mut self) {
        let (Some(game), seed) = (&mut self.game, self.luck.seed()) else {
            return;
        };
        let scored = game.public().scores.len();
        if game.deal(seed).is_ok() {
            self.outbox.log.push(Entry::Deal(seed));
        }
        if let Some(round) = scored.checked_sub(1) {
            self.tell(None, &Notice::RoundOver(round));
        }
        self.affairs.former.clear();
        self.update_every_panel(Fresh::Quietly);
        self.try_marks();
    }

    /// The seat to move, and the stamp's turn.
    fn mover(&self) -> Option<(Seat, u32)> {
        let game = self.game.as_ref()?;
        let seat = game.public().to_move()?;
        Some((seat, game.stamp(seat).turn))
    }

    /// Ends the wait if its seat has finished moving, and keeps the tallies.
    fn close_wait(&mut self) {
        let mover = self.mover();
        let Some(wait) = self
            .affairs
            .wait
            .take_if(|wait| Some((wait.seat, wait.turn)) != mover)
        else {
            return;
        };
        let Some(public) = self.public() else { return };
        let is_mid_turn = matches!(public.phase, Phase::Play | Phase::Answer);
        if is_mid_turn && public.turn.seat == wait.seat {
            return;
        }
        let turn = public.recent.back().filter(|_| !is_mid_turn).cloned();
        let was_overdue = self.affairs.overdue.contains(&wait.seat);
        self.affairs.overdue.retain(|&seat| seat != wait.seat);
        let seconds = self.now.duration_since(wait.began).as_secs_f32();
        let caller = self.outbox.caller;
        let Some(person) = self.person_at(wait.seat) else {
            return;
        };
        if wait.covered {
            person.covered_turns += 1;
        } else if turn.is_some() && caller == Some(person.id) {
            person.own_turns += 1;
            person.log_seconds += seconds.max(1.0).ln();
        }
        if wait.covered && was_overdue {
            person.misses = person.misses.saturating_add(1);
            let id = person.id;
            self.tell(Some(id), &Notice::PlayedForYou(turn));
        }
    }

    fn open_wait(&mut self) {
        if let (None, Some((seat, turn))) = (&self.affairs.wait, self.mover()) {
            let mut wait = Wait::new(seat, turn, self.now);
            // A standing answer comes back with the press that asked, so it needs no call.
            let is_mid_turn = self
                .public()
                .is_some_and(|public| public.phase == Phase::Play);
            if is_mid_turn && self.outbox.caller.and_then(|id| self.seat_of(id)) == Some(seat) {
                (wait.told, wait.call) = (Told::Arrived, Call::Heard);
            }
            self.affairs.wait = Some(wait);
            // Computers move at once, and one update can tell of all their turns.
            let delay = if self.stand_in().is_some() {
                MOMENT
            } else {
                AT_ONCE
            };
            self.update_public(Fresh::No, delay);
            if let Some(person) = self.waiting_for() {
                self.update_panel(person, Fresh::No, AT_ONCE);
            }
        }
    }
}

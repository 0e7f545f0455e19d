//! Moves, and what follows from each: the end of a turn, a new deal, a new clock.

use super::{Notification, Pause, Playing};
use crate::{
    engine::{LiveGame, Move, Phase, Refusal, Seat, SeatView, Stamp, typed::Intent},
    host::{
        RequestError,
        table::{Context, Event, Told, turn_clock::TurnClock},
    },
};

const RARE_TURNS_A_ROUND: u8 = 3;

/// The seat to move, and the stamp's turn.
fn mover(game: &LiveGame) -> Option<(Seat, u32)> {
    let seat = game.public().to_move()?;
    Some((seat, game.stamp(seat).turn))
}

fn deal(cx: &mut Context, game: &mut LiveGame) {
    let scored = game.public().scores.len();
    let seed = cx.next_seed.take().unwrap_or_else(|| cx.rng.seed());
    cx.events
        .extend(scored.checked_sub(1).map(Event::RoundScored));
    if game.deal(seed).is_ok() {
        cx.amendments.clear();
        cx.events.extend([Event::Dealt(seed), Event::RetryDue]);
    }
}

impl Playing {
    pub fn start(cx: &mut Context, mut game: LiveGame) -> Playing {
        deal(cx, &mut game);
        let playing = Playing {
            clock: TurnClock::new(mover(&game).unwrap_or_default(), cx.now),
            game,
            overdue: Vec::new(),
            pause: None,
            pauses: Default::default(),
            next_allowance: None,
            offer: None,
            vote: None,
            former: Vec::new(),
            automation: Default::default(),
            rare_turns: 0,
        };
        cx.emit(Event::TurnBegan(playing.clock.seat()));
        playing
    }

    /// A person's own move. With a stamp, it is made only if the position is still that one.
    pub fn play(
        &mut self,
        cx: &mut Context,
        seat: Seat,
        stamp: Option<Stamp>,
        decide: impl FnOnce(&SeatView) -> Result<Vec<Intent>, RequestError>,
    ) -> Result<(), RequestError> {
        if stamp.is_some_and(|stamp| stamp != self.game.stamp(seat)) {
            return Err(RequestError::Stale);
        } else if matches!(self.pause, Some(Pause::Called { .. })) {
            return Err(RequestError::Paused);
        } else if cx.is_winding_up() {
            return Err(RequestError::WindingUp);
        }
        let intents = decide(&self.game.view(seat))?;
        self.mark_present(cx, seat);
        for intent in intents {
            match intent {
                Intent::Play(action) => self.make_by_hand(cx, seat, action)?,
                Intent::Undo => {
                    self.game.undo(seat)?;
                    cx.emit(Event::Undone(seat));
                }
            }
        }
        Ok(())
    }

    pub(super) fn make(
        &mut self,
        cx: &mut Context,
        seat: Seat,
        action: Move,
    ) -> Result<(), Refusal> {
        self.game.play(seat, &action)?;
        cx.emit(Event::Moved(seat, action));
        if mover(&self.game) == Some(self.clock.seat_and_turn()) {
            return Ok(());
        }
        self.count_turn(cx);
        self.note_if_rare(cx);
        if self.game.public().phase == Phase::Deal && !cx.is_winding_up() {
            deal(cx, &mut self.game);
            self.former.clear();
            self.rare_turns = 0;
            self.automation.note_deal();
        }
        if let Some(next @ (seat, _)) = mover(&self.game) {
            self.clock = TurnClock::new(next, cx.now);
            let is_new_turn = self.game.public().phase == Phase::Draw;
            if let Some(shorter) = self.next_allowance.take_if(|_| is_new_turn) {
                cx.allowance = Some(shorter.0);
            }
            // A partner's standing answer comes back with the press that asked, so it needs no notification.
            let is_asker = cx.caller.and_then(|id| cx.seats.seat_of(id)) == Some(seat);
            if is_asker && self.game.public().phase == Phase::Play {
                self.clock.note_told(Told::Arrived);
                self.clock.note_notification(Notification::Heard);
            }
            cx.emit(Event::TurnBegan(seat));
        }
        Ok(())
    }

    /// A computer's turn gets no post.
    fn note_if_rare(&mut self, cx: &mut Context) {
        let public = self.game.public();
        if !matches!(public.phase, Phase::Play | Phase::Answer)
            && !self.clock.covered
            && self.rare_turns < RARE_TURNS_A_ROUND
            && let Some((number, turn)) = public.recent_turns().next_back()
            && cx.seats.at(turn.seat).is_some()
            && let Some(rarity) = turn.rarity(&public.rules)
        {
            self.rare_turns += 1;
            cx.emit(Event::RareTurn(turn.seat, number, rarity));
        }
    }

    /// Adds the turn or the answer that has just been made to its person's tallies.
    fn count_turn(&mut self, cx: &mut Context) {
        let public = self.game.public();
        let seat = self.clock.seat();
        let is_mid_turn = matches!(public.phase, Phase::Play | Phase::Answer);
        // They have only asked their partner, and the turn is still theirs.
        if is_mid_turn && public.turn.seat == seat {
            return;
        }
        let turn = public.recent.back().filter(|_| !is_mid_turn);
        let was_overdue = self.overdue.contains(&seat);
        let is_winding_up = cx.is_winding_up();
        self.overdue.retain(|&overdue| overdue != seat);
        let Some(person) = cx.seats.at_mut(seat) else {
            return;
        };
        let number = turn.map(|_| public.turns_played() - 1);
        if let Some(number) = number {
            cx.attribution.note_turn(seat, number, self.clock.covered);
        }
        match number {
            _ if self.clock.covered => person.covered_turns += u32::from(!is_winding_up),
            Some(number) if self.automation.was_by_hand(number) => {
                let seconds = cx
                    .now
                    .duration_since(self.clock.began())
                    .as_secs_f32()
                    .max(1.0);
                person.own_turns += 1;
                person.log_seconds += seconds.ln();
                person.seconds += seconds;
            }
            Some(number) => {
                person.automatic_turns += 1;
                cx.automatic_turns += 1;
                cx.attribution.note_automatic(number);
            }
            None => {}
        }
        if self.clock.covered && was_overdue {
            person.misses = person.misses.saturating_add(1);
            cx.events
                .push(Event::DeadlineMissed(person.id, turn.cloned()));
        }
        // A turn that began before the deadline was shortened still had the old one.
        if self.next_allowance.is_none() {
            let by_hand = number.is_some_and(|it| self.automation.was_by_hand(it));
            if self.clock.covered && was_overdue {
                cx.seats.note_miss(seat);
            } else if by_hand {
                cx.seats.conduct_mut(seat).hurried_by = None;
            }
        }
    }
}

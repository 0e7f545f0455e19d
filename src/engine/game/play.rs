//! What each legal move does.

use std::mem;

use super::Game;
use crate::engine::{
    Card, Cards, Group, Move, Permission, Phase, Preview, PublicView, Rank, Refusal, Seat, SeatView,
};

impl SeatView<'_> {
    /// Shows `look` the view after a lay. None if the lay is not legal, leaves no card or brings more.
    pub fn supposing<T>(&self, groups: &[Group], look: impl FnOnce(&SeatView) -> T) -> Option<T> {
        let preview = self.preview_meld(groups).ok();
        let after = preview.filter(|it| !it.hand.is_empty() && !self.earns_pile(&it.side))?;
        let mut table = self.table.clone();
        let hand = &table.put_down(groups, after);
        table.players[self.seat].hand = hand.len();
        let table = &table;
        Some(look(&SeatView {
            table,
            hand,
            ..*self
        }))
    }
}

impl PublicView {
    /// Returns the mover's hand.
    fn put_down(&mut self, groups: &[Group], after: Preview) -> Cards {
        let side = self.side_of(self.turn.seat);
        let player = &mut self.players[self.turn.seat];
        player.played_foot = player.in_foot;
        for &card in groups.iter().flat_map(|group| &group.cards) {
            self.laid.add(card);
            player.seen_in_hand.remove(card);
        }
        let before = mem::replace(&mut self.sides[side], after.side);
        let new_books = &self.sides[side].books[before.books.len()..];
        self.turn.books.extend_from_slice(new_books);
        self.turn.opened |= !before.down;
        for &cards in &after.laid {
            self.turn.note_laid(cards);
        }
        after.hand
    }
}

impl Game {
    /// Makes a move, or refuses it and changes nothing.
    pub fn apply(&mut self, seat: Seat, action: &Move) -> Result<(), Refusal> {
        let players = self.held.len();
        if seat >= players {
            return Err(Refusal::NoSuchSeat { seat, players });
        }
        let view = self.view(seat);
        match action {
            Move::Take(groups) => {
                let preview = view.preview_take(groups)?;
                self.take(groups, preview);
            }
            Move::Meld(groups) => {
                let preview = view.preview_meld(groups)?;
                self.put_down(groups, preview);
                self.play_on();
            }
            Move::Pick(pile) => view.check(action).map(|()| self.pick(seat, *pile))?,
            Move::Draw => view.check(action).map(|()| self.draw())?,
            Move::Discard(card) => view.check(action).map(|()| self.discard(*card))?,
            Move::AskLeave => view
                .check(action)
                .map(|()| self.table.phase = Phase::Answer)?,
            Move::Answer(yes) => view.check(action).map(|()| self.answer(*yes))?,
        }
        self.recount(seat);
        Ok(())
    }

    fn pick(&mut self, seat: Seat, pile: usize) {
        let held = &mut self.held[seat];
        if pile == 1 {
            mem::swap(&mut held.hand, &mut held.face_down[0]);
        }
        held.shown = None;
        self.table.players[seat].must_pick = false;
        // Other seats' red threes wait for their turn, so a pick cannot change what the mover draws.
        if seat == self.table.turn.seat {
            self.lay_red_threes(seat);
        }
    }

    fn draw(&mut self) {
        self.draw_from_stock(self.table.rules.draw);
    }

    /// The end of a draw or a take.
    fn draw_from_stock(&mut self, cards: usize) {
        let seat = self.table.turn.seat;
        for _ in 0..cards {
            let Some(card) = self.next_card(seat) else {
                break;
            };
            self.fresh.push(card);
            self.held[seat].hand.add(card);
        }
        self.table.phase = Phase::Play;
        self.lay_red_threes(seat);
    }

    fn take(&mut self, groups: &[Group], after: Preview) {
        let top_up = self.table.top_up();
        let table = &mut self.table;
        let count = table.rules.cards_taken(table.discards.len());
        let left = table.discards.len() - count;
        self.fresh.extend(table.discards.drain(left..));
        if let Some(top) = self.fresh.pop() {
            table.laid.add(top);
            table.turn.took = Some((top, count));
        }
        let seat = table.turn.seat;
        // Cards from under the top that are laid at once were never seen to stay in the hand.
        let under = self.fresh.iter().copied();
        if table.rules.taken_cards_count {
            table.players[seat].seen_in_hand.extend(under);
            self.put_down(groups, after);
        } else {
            self.put_down(groups, after);
            (self.table.players[seat].seen_in_hand).extend(self.fresh.iter().copied());
        }
        self.draw_from_stock(top_up);
        self.play_on();
    }

    fn put_down(&mut self, groups: &[Group], after: Preview) {
        self.held[self.table.turn.seat].hand = self.table.put_down(groups, after);
    }

    /// What follows a lay that has earned a pile, or used one up.
    fn play_on(&mut self) {
        let seat = self.table.turn.seat;
        let view = self.view(seat);
        if view.awaits_first_book() && !self.table.turn.books.is_empty() {
            let held = mem::take(&mut self.held[seat].hand);
            self.pick_up();
            self.fresh.extend(self.held[seat].hand.iter());
            self.held[seat].hand.extend(held.iter());
            self.lay_red_threes(seat);
        } else if view.hand.is_empty() {
            self.run_out();
        }
    }

    /// The mover has laid their last card.
    fn run_out(&mut self) {
        let seat = self.table.turn.seat;
        let view = self.view(seat);
        if view.goes_out_leaving(view.side(), 0) {
            self.go_out();
        } else if view.me().in_foot {
            self.end_turn();
        } else if self.table.rules.foot_ends_turn {
            self.pick_up_and_wait();
        } else {
            self.pick_up();
            self.lay_red_threes(seat);
        }
    }

    fn discard(&mut self, card: Card) {
        let seat = self.table.turn.seat;
        let view = self.view(seat);
        let goes_out = view.goes_out_leaving(view.side(), view.hand.len());
        self.held[seat].hand.remove(card);
        let player = &mut self.table.players[seat];
        player.played_foot = player.in_foot;
        player.seen_in_hand.remove(card);
        let discarded = &mut player.discarded[card.rank().index()];
        *discarded = discarded.saturating_add(1);
        self.table.discards.push(card);
        self.table.turn.discard = Some(card);
        if goes_out {
            self.go_out();
        } else if self.held[seat].hand.is_empty() && !player.in_foot {
            self.pick_up_and_wait();
        } else {
            self.end_turn();
        }
    }

    fn answer(&mut self, yes: bool) {
        use Permission::{Given, Refused};
        self.table.turn.leave = if yes { Given } else { Refused };
        self.table.phase = Phase::Play;
    }

    /// Brings up the mover's next pile.
    fn pick_up(&mut self) {
        let turn = &mut self.table.turn;
        let held = &mut self.held[turn.seat];
        held.hand = held.face_down.pop().unwrap_or_default();
        let is_foot = held.face_down.is_empty();
        self.table.players[turn.seat].in_foot = is_foot;
        turn.reached_foot |= is_foot;
        turn.reached_knee |= !is_foot;
        self.fresh.clear();
    }

    /// The same as a turn ends, so that the pile is played from in the next one.
    fn pick_up_and_wait(&mut self) {
        self.pick_up();
        if !self.table.rules.red_threes_on_own_turn {
            self.lay_red_threes(self.table.turn.seat);
        }
        self.end_turn();
    }

    /// A red three that the stock cannot spare a card for stays in the hand, so
    /// that this never leaves a player short of cards to draw or to discard.
    pub(super) fn lay_red_threes(&mut self, seat: Seat) {
        let table = &self.table;
        if !table.rules.lay_red_threes || table.players[seat].must_pick {
            return;
        }
        let still_to_draw = if table.phase == Phase::Draw {
            table.rules.draw
        } else {
            0
        };
        let side = table.side_of(seat);
        while self.stock.len() > still_to_draw {
            let three = (self.held[seat].hand.of_rank(Rank::Three)).find(|card| card.is_red());
            let Some(three) = three else { break };
            let Some(replacement) = self.next_card(seat) else {
                break;
            };
            let (table, hand) = (&mut self.table, &mut self.held[seat].hand);
            hand.remove(three);
            hand.add(replacement);
            table.laid.add(three);
            table.sides[side].red_threes += 1;
            table.players[seat].seen_in_hand.remove(three);
            if seat == table.turn.seat {
                table.turn.red_threes += 1;
                if table.phase == Phase::Play {
                    self.fresh.push(replacement);
                }
            }
        }
        self.recount(seat);
    }
}

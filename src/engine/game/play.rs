//! What each legal move does.

use std::mem;

use super::Game;
use crate::engine::{Card, Group, Move, Permission, Phase, Preview, Rank, Refusal, Seat};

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
                self.take();
                self.lay(groups, preview);
            }
            Move::Meld(groups) => {
                let preview = view.preview_meld(groups)?;
                self.lay(groups, preview);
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
            mem::swap(&mut held.hand, &mut held.foot);
        }
        self.table.players[seat].must_pick = false;
        // Other seats' red threes wait for their turn, so a pick cannot change what the mover draws.
        if seat == self.table.turn.seat {
            self.lay_red_threes(seat);
        }
    }

    fn draw(&mut self) {
        let seat = self.table.turn.seat;
        let left = self.stock.len() - self.table.rules.draw;
        self.fresh.extend(self.stock.drain(left..).rev());
        self.held[seat].hand.extend(self.fresh.iter().copied());
        self.table.phase = Phase::Play;
        self.lay_red_threes(seat);
    }

    fn take(&mut self) {
        let table = &mut self.table;
        let count = table.rules.cards_taken(table.discards.len());
        let left = table.discards.len() - count;
        self.fresh.extend(table.discards.drain(left..));
        if let Some(top) = self.fresh.pop() {
            table.laid.add(top);
            table.turn.took = Some((top, count));
        }
    }

    fn lay(&mut self, groups: &[Group], after: Preview) {
        let seat = self.table.turn.seat;
        let side = self.table.side_of(seat);
        let table = &mut self.table;
        let seen = &mut table.players[seat].seen_in_hand;
        for &card in groups.iter().flat_map(|group| &group.cards) {
            table.laid.add(card);
            seen.remove(card);
        }
        let is_take = mem::replace(&mut table.phase, Phase::Play) == Phase::Draw;
        if is_take {
            seen.extend(self.fresh.iter().copied());
        }
        let before = mem::replace(&mut table.sides[side], after.side);
        let new_books = &table.sides[side].books[before.books.len()..];
        table.turn.books.extend_from_slice(new_books);
        table.turn.opened |= !before.down;
        after
            .laid
            .iter()
            .for_each(|&cards| table.turn.note_laid(cards));
        self.held[seat].hand = after.hand;
        if !self.held[seat].hand.is_empty() {
            if is_take {
                self.lay_red_threes(seat);
            }
        } else if self.table.players[seat].in_foot {
            self.go_out();
        } else {
            self.pick_up_foot(seat);
        }
    }

    fn discard(&mut self, card: Card) {
        let seat = self.table.turn.seat;
        self.held[seat].hand.remove(card);
        let player = &mut self.table.players[seat];
        player.seen_in_hand.remove(card);
        let discarded = &mut player.discarded[card.rank().index()];
        *discarded = discarded.saturating_add(1);
        self.table.discards.push(card);
        self.table.turn.discard = Some(card);
        if self.held[seat].hand.is_empty() {
            let view = self.view(seat);
            if view.may_go_out(view.side()) {
                return self.go_out();
            } else if !view.me().in_foot {
                self.pick_up_foot(seat);
            }
        }
        self.end_turn();
    }

    fn answer(&mut self, yes: bool) {
        use Permission::{Given, Refused};
        self.table.turn.leave = if yes { Given } else { Refused };
        self.table.phase = Phase::Play;
    }

    fn pick_up_foot(&mut self, seat: Seat) {
        self.held[seat].hand = mem::take(&mut self.held[seat].foot);
        self.table.players[seat].in_foot = true;
        self.table.turn.reached_foot = true;
        self.fresh.clear();
        self.lay_red_threes(seat);
    }

    /// A red three that the stock cannot spare a card for stays in the hand, so
    /// that this never leaves a player short of cards to draw or to discard.
    pub(super) fn lay_red_threes(&mut self, seat: Seat) {
        let table = &mut self.table;
        if !table.rules.lay_red_threes || table.players[seat].must_pick {
            return;
        }
        let still_to_draw = if table.phase == Phase::Draw {
            table.rules.draw
        } else {
            0
        };
        let (hand, side) = (&mut self.held[seat].hand, table.side_of(seat));
        while self.stock.len() > still_to_draw {
            let three = hand.of_rank(Rank::Three).find(|card| card.is_red());
            let Some(three) = three else { break };
            let Some(replacement) = self.stock.pop() else {
                break;
            };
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

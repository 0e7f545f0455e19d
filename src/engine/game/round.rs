//! From the deal to the score: how rounds and turns begin and end.

use std::mem;

use super::{Game, Held};
use crate::engine::{
    Card, Cards, Deal, DealError, Phase, Player, RoundScore, Scoring, Seat, Side, SideScore, Turn,
    rules::Passing,
};

impl Game {
    /// Starts the next round, or refuses the deal and changes nothing.
    pub fn deal(&mut self, deal: &Deal) -> Result<(), DealError> {
        self.deal_noting(deal, |_, _| {})
    }

    /// The same. `note` hears how many red threes each seat lays aside before its first turn.
    pub(in crate::engine) fn deal_noting(
        &mut self,
        deal: &Deal,
        mut note: impl FnMut(Seat, u8),
    ) -> Result<(), DealError> {
        if self.table.phase != Phase::Deal {
            return Err(DealError::DealNotDue);
        }
        let round = self.table.scores.len();
        let players = self.held.len();
        let rules = self.table.rules.at(players, round);
        let dealer = self.table.dealer(round);
        deal.check(&rules, players, dealer)?;
        let table = &mut self.table;
        (table.round, table.rules, table.went_out) = (round, rules.clone(), None);
        table.sides.fill(Side::default());
        table.laid = Cards::NONE;
        table.discards.clear();
        (table.reshuffles, table.spare_decks, table.turns) = (0, 0, 0);
        self.stock = deal.stock.iter().rev().copied().collect();
        if rules.turn_up {
            self.turn_up();
        }
        if rules.split_stock {
            self.shares = vec![self.stock.len() / players; players];
        }
        for seat in 0..players {
            let [hand_dealer, foot_dealer] = self.dealers_for(seat);
            let hand = &deal.piles[hand_dealer][0];
            let later = &deal.piles[foot_dealer][1..];
            let foot = &later[later.len() - 1];
            let cards = |pile: &Vec<Card>| pile.iter().copied().collect();
            self.held[seat] = Held {
                hand: cards(hand),
                face_down: later.iter().rev().map(cards).collect(),
                shown: (rules.shown_card).map(|_| [hand[0], foot[0]]),
            };
            self.table.players[seat] = Player {
                must_pick: rules.pick_hand,
                ..Player::default()
            };
            let side = self.table.side_of(seat);
            self.table.sides[side].perfect_cuts +=
                u8::from(deal.is_perfect_cut(seat, &rules, dealer));
            self.recount(seat);
        }
        let first = (self.table.first + self.table.round) % players;
        self.begin_turn(first);
        if !rules.red_threes_on_own_turn {
            for seat in (1..players).map(|later| (first + later) % players) {
                let side = self.table.side_of(seat);
                let before = self.table.sides[side].red_threes;
                self.lay_red_threes(seat);
                note(seat, self.table.sides[side].red_threes - before);
            }
        }
        Ok(())
    }

    /// If every card of the stock would be buried, the top one stays.
    fn turn_up(&mut self) {
        let rules = &self.table.rules;
        let stays = |card: &Card| {
            !card.is_wild() && !card.is_red_three() && !rules.bury_ranks.contains(&card.rank())
        };
        if rules.bury_upcard {
            for _ in 0..self.stock.iter().rev().position(stays).unwrap_or(0) {
                self.stock.rotate_right(1);
            }
        }
        self.table.discards.extend(self.stock.pop());
    }

    /// Who dealt a seat's hand this round, and who its foot. A knee is passed with the foot.
    fn dealers_for(&self, seat: Seat) -> [Seat; 2] {
        let players = self.held.len();
        let back = |places: usize| (seat + players - places) % players;
        let on_right = back(1);
        let on_left = back(players - 1);
        match self.table.rules.passing_in(self.table.round) {
            Passing::Keep => [seat, seat],
            Passing::Left => [seat, on_right],
            Passing::Right => [seat, on_left],
            Passing::Partner => [seat, back(self.table.sides.len())],
            Passing::Both => [on_right, on_left],
        }
    }

    /// Stops the game early. The finished rounds stand.
    pub fn abandon(&mut self) {
        self.table.phase = Phase::Over;
    }

    pub(super) fn begin_turn(&mut self, seat: Seat) {
        self.table.turn = Turn {
            round: self.table.round,
            seat,
            ..Turn::default()
        };
        self.table.phase = Phase::Draw;
        self.lay_red_threes(seat);
    }

    fn file_turn(&mut self) {
        let table = &mut self.table;
        if table.recent.len() == table.players.len() {
            table.recent.pop_front();
        }
        let round = table.round;
        let seat = table.turn.seat;
        table.recent.push_back(mem::take(&mut table.turn));
        (table.turn.round, table.turn.seat) = (round, seat);
        table.turns += 1;
        self.fresh.clear();
    }

    pub(super) fn end_turn(&mut self) {
        self.file_turn();
        let rules = &self.table.rules;
        let stock = self.stock.len();
        let next = (self.table.turn.seat + 1) % self.held.len();
        if (self.table.went_out).is_some_and(|out| !rules.last_turn || out == next) {
            self.end_round();
        } else if stock >= rules.draw {
            self.begin_turn(next);
        } else if self.table.has_spare_deck()
            || (self.table.reshuffles < rules.reshuffles
                && stock + self.discards_to_reshuffle().len() >= rules.draw)
        {
            self.table.phase = Phase::Reshuffle;
        } else {
            self.end_round();
        }
    }

    pub(super) fn go_out(&mut self) {
        self.table.turn.went_out = true;
        self.table.went_out.get_or_insert(self.table.turn.seat);
        self.end_turn();
    }

    fn end_round(&mut self) {
        let table = &mut self.table;
        let rules = &table.rules;
        let went_out = table.went_out;
        let on_table = |side| SideScore::on_table(side, rules);
        let mut sides: Vec<_> = table.sides.iter().map(on_table).collect();
        for (seat, held) in self.held.iter().enumerate() {
            let score = &mut sides[table.side_of(seat)];
            held.cards().for_each(|card| score.charge(card, rules));
            if went_out == Some(seat) {
                score.going_out = rules.going_out_bonus;
            }
        }
        table.scores.push(RoundScore {
            sides,
            went_out,
            turns: table.turns,
            scoring: Scoring::Played,
        });
        let is_last = table.has_run_its_course();
        table.phase = if is_last { Phase::Over } else { Phase::Deal };
    }
}

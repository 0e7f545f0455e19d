//! Positions for seat 0, built in a line.

use std::sync::Arc;

use handfoot::engine::{
    Card, Cards, Game, Meld, Phase, PublicView, RoundScore, Rules, SeatView, SideScore, Target,
    rules::preset,
};

pub struct Position {
    pub table: PublicView,
    pub hand: Cards,
}

/// `K K 3H JK`: clubs, where no suit is given.
pub fn cards(text: &str) -> Vec<Card> {
    let card = |code: &str| {
        code.parse()
            .or_else(|_| format!("{code}C").parse())
            .unwrap()
    };
    text.split_whitespace().map(card).collect()
}

impl Position {
    /// Seat 0 has drawn, and nobody is down.
    pub fn new(rules: Rules, hand: impl IntoIterator<Item = Card>) -> Position {
        let (players, pile) = (rules.players[0], rules.pile_size);
        let mut table = Game::new(Arc::new(rules), players, 0)
            .unwrap()
            .public()
            .clone();
        let hand: Cards = hand.into_iter().collect();
        (table.phase, table.stock) = (Phase::Play, 100);
        for player in &mut table.players {
            (player.hand, player.foot) = (pile, pile);
        }
        table.players[0].hand = hand.len();
        Position { table, hand }
    }

    pub fn of(name: &str, hand: &str) -> Position {
        Position::new(preset(name).unwrap().clone(), cards(hand))
    }

    pub fn view(&self) -> SeatView<'_> {
        SeatView {
            table: &self.table,
            seat: 0,
            hand: &self.hand,
            foot: None,
            fresh: &[],
        }
    }

    /// `K7 Q5+2`: seven kings, and five queens with two deuces.
    pub fn laid(mut self, side: usize, melds: &str) -> Position {
        for meld in melds.split_whitespace() {
            let (naturals, deuces) = meld[1..].split_once('+').unwrap_or((&meld[1..], "0"));
            let meld = Meld {
                naturals: naturals.parse().unwrap(),
                deuces: deuces.parse().unwrap(),
                ..Meld::empty(meld[..1].parse().unwrap())
            };
            (self.table.sides[side].lay(meld, Target::Meld, &self.table.rules)).unwrap();
        }
        self.table.sides[side].down = true;
        self
    }

    pub fn in_foot(mut self, seat: usize) -> Position {
        let player = &mut self.table.players[seat];
        (player.in_foot, player.foot) = (true, 0);
        self
    }

    /// Before the draw, with these discards, bottom first.
    pub fn facing(mut self, discards: impl IntoIterator<Item = Card>) -> Position {
        self.table.discards = discards.into_iter().collect();
        self.table.phase = Phase::Draw;
        self
    }

    /// In the last round, with seat 0's side this far ahead.
    pub fn last_round(mut self, lead: i32) -> Position {
        let mut sides = vec![SideScore::default(); self.table.sides.len()];
        sides[0].laid = lead;
        self.table.scores = vec![RoundScore {
            sides,
            went_out: None,
            turns: 0,
        }];
        self.table.round = self.table.rules.minimums.len() - 1;
        self
    }
}

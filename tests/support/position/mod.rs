//! Positions in one line: `at("gocc").hand("K*3 4").table("7*7, Q Q 2").play("meld K K K")`.

mod play;

use std::sync::Arc;

use handfoot::engine::{
    Card, Cards, Game, Meld, Phase, PublicView, RoundScore, Rules, Seat, SeatView, Seed, SideScore,
    Target, rules,
};
use serde_json::json;

pub use play::Play;

/// A preset, with any changes after semicolons: `gocc; draw = 3`.
pub fn rules(text: &str) -> Rules {
    let file = format!("base = {}", text.replace("; ", "\n"));
    rules::from_toml(file.as_bytes()).unwrap().rules
}

/// `KH 7*3 JK`: a card with no suit is a club, and `*3` is three of them.
pub fn cards(text: &str) -> Vec<Card> {
    let one = |word: &str| {
        let (code, count) = word.split_once('*').unwrap_or((word, "1"));
        let card = code.parse().or_else(|_| format!("{code}C").parse());
        vec![card.unwrap(); count.parse().unwrap()]
    };
    text.split_whitespace().flat_map(one).collect()
}

/// Cards of the first one's rank, and wilds.
pub fn meld(text: &str) -> Meld {
    let cards = cards(text);
    let mut meld = Meld::empty(cards[0].meld_rank());
    cards.into_iter().for_each(|card| meld.add(card).unwrap());
    meld
}

/// Lays melds and books, with commas between them. The side is then down.
pub fn lay(table: &mut PublicView, side: usize, text: &str) {
    let side = &mut table.sides[side];
    side.down = true;
    for group in text.split_terminator(',') {
        side.lay(meld(group), Target::Meld, &table.rules).unwrap();
    }
}

/// A game just dealt, at the smallest table, with seat 0 first.
pub fn dealt(text: &str) -> Game {
    let rules = Arc::new(rules(text));
    let mut game = Game::new(rules.clone(), rules.players[0], 0).unwrap();
    game.deal(&Seed([7; 32]).deal(&rules, rules.players[0]))
        .unwrap();
    game
}

/// The four books of a `gocc` or `mattson` side that is one dirty book from going out.
pub const FOUR_BOOKS: &str = "4*7, 5*7, 6*6 2, 7*6 2";
pub const FIVE_BOOKS: &str = "4*7, 5*7, 6*6 2, 7*6 2, 9*6 2";

/// At the smallest table, everyone holds a four and has a foot of two fives. A knee is two eights.
pub fn at(text: &str) -> Position {
    let rules = rules(text);
    let players = rules.players[0];
    let knee = if rules.knee_size > 0 { "8 8" } else { "" };
    Position::holding(rules, players, ["4", "5 5", knee]).stock("6*20")
}

/// Unless it is changed, seat 0 has drawn and nobody is down.
#[derive(Clone)]
pub struct Position {
    pub table: PublicView,
    /// Each seat's hand, foot and knee.
    held: Vec<[Cards; 3]>,
    stock: Vec<Card>,
}

impl Position {
    /// Early in a round: hands and feet are whole, and the stock is long.
    pub fn new(rules: Rules, players: usize) -> Position {
        let foot = rules.pile_sizes().last().unwrap();
        let piles = [rules.pile_size, foot, rules.knee_size].map(|size| format!("4*{size}"));
        Position::holding(rules, players, piles.each_ref().map(String::as_str)).stock("6*100")
    }

    /// The same at the smallest table, with this hand for seat 0.
    pub fn of(text: &str, hand: &str) -> Position {
        let rules = rules(text);
        let players = rules.players[0];
        Position::new(rules, players).hand(hand)
    }

    fn holding(rules: Rules, players: usize, piles: [&str; 3]) -> Position {
        let game = Game::new(Arc::new(rules), players, 0).unwrap();
        let position = Position {
            table: game.public().clone(),
            held: vec![piles.map(|pile| Cards::from_iter(cards(pile))); players],
            stock: Vec::new(),
        };
        position.with(|table| table.phase = Phase::Play).counted()
    }

    /// Brings the public counts into line with the hidden cards.
    fn counted(mut self) -> Position {
        self.table.stock = self.stock.len();
        for (player, piles) in self.table.players.iter_mut().zip(&self.held) {
            [player.hand, player.foot, player.knee] = piles.each_ref().map(Cards::len);
        }
        self
    }

    pub fn hand(self, text: &str) -> Position {
        self.hand_of(0, text)
    }

    pub fn hand_of(self, seat: Seat, text: &str) -> Position {
        self.give(seat, Cards::from_iter(cards(text)))
    }

    pub fn give(mut self, seat: Seat, hand: Cards) -> Position {
        self.held[seat][0] = hand;
        self.counted()
    }

    pub fn foot(mut self, text: &str) -> Position {
        self.held[0][1] = Cards::from_iter(cards(text));
        self.counted()
    }

    pub fn in_foot(mut self, seat: Seat) -> Position {
        self.table.players[seat].in_foot = true;
        self.held[seat][1..].fill(Cards::NONE);
        self.counted()
    }

    pub fn all_in_foot(self) -> Position {
        (0..self.held.len()).fold(self, Position::in_foot)
    }

    /// Side 0's melds and books.
    pub fn table(self, text: &str) -> Position {
        self.table_of(0, text)
    }

    pub fn table_of(self, side: usize, text: &str) -> Position {
        self.with(|table| lay(table, side, text))
    }

    pub fn down(self) -> Position {
        self.table("")
    }

    /// Bottom first. Seat 0 has then still to draw.
    pub fn facing(mut self, discards: &str) -> Position {
        self.table.phase = Phase::Draw;
        self.discards(discards)
    }

    pub fn discards(mut self, text: &str) -> Position {
        self.table.discards = cards(text);
        self
    }

    /// Top first.
    pub fn stock(mut self, text: &str) -> Position {
        self.stock = cards(text).into_iter().rev().collect();
        self.counted()
    }

    /// In the last round, with seat 0's side this far ahead.
    pub fn last_round(mut self, lead: i32) -> Position {
        let sheet = RoundScore {
            scoring: Default::default(),
            sides: vec![SideScore::default(); self.table.sides.len()],
            went_out: None,
            turns: 0,
        };
        self.table.round = self.table.rules.minimums.len() - 1;
        self.table.scores = vec![sheet; self.table.round.max(1)];
        self.table.scores[0].sides[0].laid = lead;
        self
    }

    pub fn with(mut self, change: impl FnOnce(&mut PublicView)) -> Position {
        change(&mut self.table);
        self
    }

    /// What seat 0 sees.
    pub fn view(&self) -> SeatView<'_> {
        SeatView {
            table: &self.table,
            seat: 0,
            hand: &self.held[0][0],
            foot: None,
            fresh: &[],
        }
    }

    pub fn game(self) -> Game {
        let held = Vec::from_iter(self.held.iter().map(|[hand, face_down @ ..]| {
            let face_down = face_down.iter().filter(|pile| !pile.is_empty());
            json!({"hand": hand, "face_down": Vec::from_iter(face_down)})
        }));
        let saved = json!({"table": self.table, "held": held, "stock": self.stock, "fresh": []});
        serde_json::from_value(saved).unwrap()
    }

    #[track_caller]
    pub fn play(self, moves: &str) -> Game {
        self.game().play(moves)
    }

    #[track_caller]
    pub fn refuses(self, moves: &str, words: &str) {
        self.game().refuses(moves, words);
    }
}

//! Positions in one line: `at("gocc").hand("K*3 4").table("7*7, Q Q 2").play("meld K K K")`.

use std::sync::Arc;

use handfoot::engine::{
    Card, Cards, Game, Meld, Phase, PublicView, Rank, Rules, Seat, Seed, SideScore, Target, rules,
    typed::{self, Intent},
};
use serde_json::json;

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

/// Seat 0 has drawn, and everyone holds a four and has a foot of two fives.
pub fn at(text: &str) -> Position {
    let mut table = dealt(text).public().clone();
    table.phase = Phase::Play;
    table.discards.clear();
    table.sides.fill(Default::default());
    table.turn = Default::default();
    table.players.fill(Default::default());
    Position {
        held: vec![[cards("4"), cards("5 5")]; table.players.len()],
        stock: cards("6*20"),
        table,
    }
}

#[derive(Clone)]
pub struct Position {
    table: PublicView,
    held: Vec<[Vec<Card>; 2]>,
    stock: Vec<Card>,
}

impl Position {
    pub fn hand(self, text: &str) -> Position {
        self.hand_of(0, text)
    }

    pub fn hand_of(mut self, seat: Seat, text: &str) -> Position {
        self.held[seat][0] = cards(text);
        self
    }

    pub fn foot(mut self, text: &str) -> Position {
        self.held[0][1] = cards(text);
        self
    }

    pub fn in_foot(mut self, seat: Seat) -> Position {
        self.table.players[seat].in_foot = true;
        self.held[seat][1].clear();
        self
    }

    /// Side 0's melds and books, with commas between them. The side is then down.
    pub fn table(mut self, text: &str) -> Position {
        let side = &mut self.table.sides[0];
        side.down = true;
        for group in text.split(',').map(cards).filter(|cards| !cards.is_empty()) {
            let mut meld = Meld::empty(group[0].rank());
            group.iter().for_each(|&card| meld.add(card).unwrap());
            side.lay(meld, Target::Meld, &self.table.rules).unwrap();
        }
        self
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
        self
    }

    pub fn with(mut self, change: impl FnOnce(&mut PublicView)) -> Position {
        change(&mut self.table);
        self
    }

    pub fn game(mut self) -> Game {
        self.table.stock = self.stock.len();
        for (player, [hand, foot]) in self.table.players.iter_mut().zip(&self.held) {
            (player.hand, player.foot) = (hand.len(), foot.len());
        }
        let held = self.held.iter();
        let held: Vec<_> = (held.map(|[hand, foot]| json!({"hand": hand, "foot": foot}))).collect();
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

/// Typed moves, with semicolons between them, each made by whoever is to move.
pub trait Play: Sized {
    fn attempt(&mut self, text: &str) -> Result<(), String>;
    fn play(self, moves: &str) -> Self;
    /// The last move is refused, with these words in the reason, and changes nothing.
    fn refuses(self, moves: &str, words: &str);
    fn holds(&self, seat: Seat, hand: &str) -> bool;
    fn meld(&self, rank: &str) -> Meld;
    /// Side 0's score for the last finished round.
    fn score(&self) -> &SideScore;
}

impl Play for Game {
    fn attempt(&mut self, text: &str) -> Result<(), String> {
        let seat = self.public().to_move().unwrap_or(0);
        let intent = typed::parse(text).and_then(|typed| typed.resolve(&self.view(seat)));
        match intent.map_err(|error| error.to_string())? {
            Intent::Play(action) => self.apply(seat, &action).map_err(|why| why.to_string()),
            Intent::Undo => panic!("only a live game undoes"),
        }
    }

    #[track_caller]
    fn play(mut self, moves: &str) -> Game {
        for text in moves.split_terminator("; ") {
            assert_eq!(self.attempt(text), Ok(()), "{text}");
        }
        self
    }

    #[track_caller]
    fn refuses(self, moves: &str, words: &str) {
        let (first, last) = moves.rsplit_once("; ").unwrap_or(("", moves));
        let before = self.play(first);
        let mut after = before.clone();
        let reason = after.attempt(last).expect_err(last);
        assert!(reason.contains(words), "{last}: {reason}");
        assert!(after == before, "{last} changed the game");
    }

    fn holds(&self, seat: Seat, hand: &str) -> bool {
        *self.view(seat).hand == cards(hand).into_iter().collect::<Cards>()
    }

    fn meld(&self, rank: &str) -> Meld {
        self.public().sides[0].meld(rank.parse::<Rank>().unwrap())
    }

    fn score(&self) -> &SideScore {
        &self.public().scores.last().unwrap().sides[0]
    }
}

//! Playing typed moves on a game, and looking at the result.

use handfoot::engine::{
    Cards, Game, Meld, Rank, Seat, SideScore,
    typed::{self, Intent},
};

use super::cards;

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

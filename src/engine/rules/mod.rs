//! A rule set: every setting of the game.

mod draft;
mod error;
mod file;
mod kind;
mod playable;
mod presets;
mod settings;

use serde::{Deserialize, Serialize};

pub use draft::{RulesFile, from_json, with_settings};
pub use error::{Problem, RulesError};
pub use file::{MAX_FILE_BYTES, from_toml, to_toml};
pub use kind::Kind;
pub use presets::{preset, presets};
pub use settings::{SETTINGS, Setting, Topic, differences};

use super::{BookCount, Card, Rank, text::listed};

/// No game is longer, even one played to a score that nobody reaches.
pub const MAX_ROUNDS: usize = 30;

/// Where piles go after the deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Passing {
    Left,
    Right,
    Partner,
    Keep,
    Both,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FirstPlayer {
    #[default]
    Random,
    Oldest,
}

/// The fields are the keys of a rules file. Those marked `default` are off
/// unless chosen, so that a game stored without them plays as it did.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rules {
    pub name: String,
    pub players: Vec<usize>,
    pub decks: Vec<usize>,
    pub side_size: usize,
    pub pile_size: usize,
    pub minimums: Vec<i32>,
    pub passing: Vec<Passing>,
    pub pick_hand: bool,
    pub draw: usize,
    pub reshuffles: usize,
    pub take: usize,
    pub take_with_wild: bool,
    pub book_size: usize,
    pub max_wilds: usize,
    pub naturals_outnumber_wilds: bool,
    pub add_to_books: bool,
    pub clean_books: usize,
    pub dirty_books: usize,
    pub must_discard_to_go_out: bool,
    pub floating: bool,
    pub joker: i32,
    pub deuce: i32,
    pub ace: i32,
    pub high_card: i32,
    pub low_card: i32,
    pub lowest_high_card: Rank,
    pub black_three: i32,
    pub red_three: i32,
    pub clean_bonus: i32,
    pub dirty_bonus: i32,
    pub going_out_bonus: i32,
    pub perfect_cut_bonus: i32,
    #[serde(default)]
    pub peek_at_foot: bool,
    pub stock_piles: usize,
    #[serde(default)]
    pub first_player: FirstPlayer,
    /// The top card of the stock starts the discard pile.
    #[serde(default)]
    pub turn_up: bool,
    /// A take brings up to this many cards, where the pile has more than `take`.
    #[serde(default)]
    pub take_up_to: usize,
    #[serde(default)]
    pub take_whole_pile: bool,
    #[serde(default)]
    pub take_only_when_down: bool,
    /// Red threes leave the hand at once, are replaced, and earn `red_three_bonus`.
    #[serde(default)]
    pub lay_red_threes: bool,
    #[serde(default)]
    pub red_three_bonus: i32,
    /// Wilds alone make a meld, and a book that earns `wild_bonus`.
    #[serde(default)]
    pub wild_melds: bool,
    #[serde(default)]
    pub wild_bonus: i32,
    /// Books of wilds that a side needs to go out.
    #[serde(default)]
    pub wild_books: usize,
    /// A clean book of this rank earns `special_bonus` in place of `clean_bonus`.
    #[serde(default)]
    pub special_rank: Option<Rank>,
    #[serde(default)]
    pub special_bonus: i32,
    #[serde(default)]
    pub wilds_on_dirty_books: bool,
    #[serde(default)]
    pub twice_as_many_naturals: bool,
    /// Nobody goes out until every partner has reached their foot.
    #[serde(default)]
    pub partners_in_foot: bool,
    /// Going out needs the permission of the next partner round the table.
    #[serde(default)]
    pub ask_to_go_out: bool,
    /// Above 0, rounds go on until a side has this many points, and the last minimum repeats.
    #[serde(default)]
    pub target_score: i32,
}

impl Rules {
    /// The decks for a table of this size, if the size is allowed.
    pub fn decks_for(&self, players: usize) -> Option<usize> {
        let size = self.players.iter().position(|&size| size == players)?;
        self.decks.get(size).copied()
    }

    pub fn most_players(&self) -> usize {
        self.players.iter().copied().max().unwrap_or(0)
    }

    /// The table sizes in words: `4 or 6`.
    pub fn sizes_in_words(&self) -> String {
        listed(&self.players, "or")
    }

    /// How many rounds a game has, unless it is played to a score.
    pub fn rounds(&self) -> Option<usize> {
        (self.target_score == 0).then_some(self.minimums.len())
    }

    /// The same rules for a game of exactly so many rounds, from 1 to `MAX_ROUNDS`.
    pub fn with_rounds(&self, rounds: usize) -> Rules {
        let rounds = rounds.clamp(1, MAX_ROUNDS);
        Rules {
            minimums: (0..rounds).map(|round| self.minimum(round)).collect(),
            target_score: 0,
            ..self.clone()
        }
    }

    /// Rounds count from 0.
    pub fn minimum(&self, round: usize) -> i32 {
        self.minimums[round.min(self.minimums.len() - 1)]
    }

    pub fn passing_in(&self, round: usize) -> Passing {
        self.passing[round % self.passing.len()]
    }

    pub fn books_to_go_out(&self) -> BookCount {
        BookCount {
            clean: self.clean_books,
            dirty: self.dirty_books,
            wild: self.wild_books,
        }
    }

    /// The name that 0.1.0 had.
    pub fn needs_leave(&self) -> bool {
        self.needs_permission()
    }

    pub fn needs_permission(&self) -> bool {
        self.ask_to_go_out && self.side_size > 1
    }

    /// How many cards a take brings from a pile that holds at least `take`.
    pub fn cards_taken(&self, pile: usize) -> usize {
        if self.take_whole_pile {
            pile
        } else {
            pile.min(self.take.max(self.take_up_to))
        }
    }

    /// The most wilds that may stand in a meld of `len` cards in all.
    pub fn wilds_allowed(&self, len: usize) -> usize {
        let by_share = if self.twice_as_many_naturals {
            len / 3
        } else if self.naturals_outnumber_wilds {
            len.saturating_sub(1) / 2
        } else {
            len.saturating_sub(1)
        };
        by_share.min(self.max_wilds)
    }

    /// What a card of this rank is worth on the table, where no three goes.
    pub fn value(&self, rank: Rank) -> i32 {
        match rank {
            Rank::Joker => self.joker,
            Rank::Two => self.deuce,
            Rank::Three => 0,
            Rank::Ace => self.ace,
            _ if rank >= self.lowest_high_card => self.high_card,
            _ => self.low_card,
        }
    }

    /// What a card still held adds to a score: zero or less.
    pub fn held_score(&self, card: Card) -> i32 {
        match card.rank() {
            Rank::Three if card.is_red() => self.red_three,
            Rank::Three => self.black_three,
            rank => -self.value(rank),
        }
    }
}

//! A rule set: every setting of the game.

mod compound;
mod dependencies;
mod draft;
mod error;
mod file;
mod in_force;
mod json;
mod kind;
mod playable;
mod presets;
mod settings;
mod sizes;
mod spelling;
mod wilds;
mod wording;

use std::num::NonZeroUsize;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

pub use draft::{RulesFile, from_json, with_settings};
pub use error::{RulesError, RulesErrorKind};
pub use file::{MAX_FILE_BYTES, from_toml, to_toml};
pub use kind::Kind;
pub use presets::{audience, preset, presets};
pub use settings::{SETTINGS, Setting, Topic};
pub use spelling::note_on;
pub use wilds::Ratio;
pub use wording::{differences, differences_among};

use super::Rank;

/// No game is longer, even one played to a score that nobody reaches.
pub const MAX_ROUNDS: usize = 30;
pub const MAX_PLAYERS: usize = 12;
pub const MAX_SIDES: usize = 8;
pub const MAX_DECKS: usize = 14;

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

/// What the first card of each pile decides, once it has been shown to its owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ShownCard {
    Choose,
    Lower,
    Higher,
}

/// What taking from the discard pile brings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Take {
    /// A smaller pile cannot be taken.
    pub least: NonZeroUsize,
    pub reach: Reach,
    /// The stock makes a short take up to this many cards beyond `least`.
    pub top_up: Option<NonZeroUsize>,
}

/// How far into the pile a take goes, beyond its least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Reach {
    NoFurther,
    /// So many more cards, where the pile has them.
    Further(usize),
    WholePile,
}

/// Which threes make melds, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MeldThrees {
    /// Black ones, in the turn that goes out.
    GoingOut,
    Black,
    /// Each colour apart.
    All,
}

/// Whether a player who goes out ends with a discard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum LastDiscard {
    Optional,
    Required,
    Forbidden,
}

/// The settings that may be given as a list. One that never varies has none here.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Varying {
    /// One for each of `players`.
    pub side_size: Vec<usize>,
    /// These go by round, and the last repeats.
    pub draw: Vec<usize>,
    pub clean_books: Vec<usize>,
    pub dirty_books: Vec<usize>,
    pub wild_books: Vec<usize>,
}

/// The fields are the keys of a rules file, but for the four that `compound.rs` reads from several
/// keys. Those marked `default` are off unless chosen, so that a game stored without them plays as it did.
///
/// A setting in `varying` holds its first value here, until [`Rules::at`] chooses another.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(remote = "Self")]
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
    /// None where the discard pile is never taken.
    pub take: Option<Take>,
    pub take_with_wild: bool,
    pub book_size: usize,
    /// The naturals that a meld needs for its first wild, its second, and so on to its last. It never falls.
    pub naturals_for_wilds: SmallVec<[u8; 16]>,
    pub add_to_books: bool,
    pub clean_books: usize,
    pub dirty_books: usize,
    pub last_discard: LastDiscard,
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
    #[serde(default)]
    pub wilds_on_dirty_books: bool,
    /// Nobody goes out until every partner has reached their foot.
    #[serde(default)]
    pub partners_in_foot: bool,
    /// Going out needs the permission of the next partner round the table.
    #[serde(default)]
    pub ask_to_go_out: bool,
    /// Above 0, rounds go on until a side has this many points, and the last minimum repeats.
    #[serde(default)]
    pub target_score: i32,
    #[serde(default = "usual_jokers")]
    pub jokers_per_deck: usize,
    /// 0 is the same as `pile_size`.
    #[serde(default)]
    pub foot_size: usize,
    /// Above 0, a third pile is played between the hand and the foot.
    #[serde(default)]
    pub knee_size: usize,
    #[serde(default)]
    pub shown_card: Option<ShownCard>,
    /// A wild or a red three that is turned up goes under the stock.
    #[serde(default)]
    pub bury_upcard: bool,
    /// A discard that goes on the side's open meld needs no cards from the hand.
    #[serde(default)]
    pub take_onto_meld: bool,
    /// A wild may be taken with two of its own kind, for the meld of wilds.
    #[serde(default)]
    pub take_wild: bool,
    /// The cards under the top discard may be laid in the take.
    #[serde(default)]
    pub taken_cards_count: bool,
    #[serde(default)]
    pub one_pile_per_rank: bool,
    #[serde(default)]
    pub wilds_on_clean_books: bool,
    /// The ranks whose clean book earns a bonus of its own, in place of `clean_bonus`.
    pub special_books: Vec<(Rank, i32)>,
    #[serde(default)]
    pub special_books_needed: bool,
    #[serde(default)]
    pub red_threes_on_own_turn: bool,
    /// Red threes laid aside count against a side that never went down.
    #[serde(default)]
    pub red_threes_need_down: bool,
    /// So many red threes earn this, in place of their single bonuses.
    #[serde(default)]
    pub red_three_set: Option<(usize, i32)>,
    /// Laying the last card of a pile ends the turn, with no discard.
    #[serde(default)]
    pub foot_ends_turn: bool,
    /// After someone goes out, everyone else has one more turn.
    #[serde(default)]
    pub last_turn: bool,
    #[serde(default)]
    pub partner_played_foot: bool,
    /// Only a player who can go out may ask, and after a yes they must.
    #[serde(default)]
    pub yes_obliges: bool,
    /// Each seat draws from its own share of the stock.
    #[serde(default)]
    pub split_stock: bool,
    #[serde(default)]
    pub meld_threes: Option<MeldThrees>,
    /// For a book of threes, in place of `clean_bonus`.
    #[serde(default)]
    pub three_bonus: Option<i32>,
    /// The totals at which a side's minimum steps up. With none, it goes by the round.
    #[serde(default)]
    pub minimums_by_score: Vec<i32>,
    #[serde(default)]
    pub minimum_in_one_meld: bool,
    /// While a wild is among the discards, a take needs two naturals.
    #[serde(default)]
    pub wild_freezes_pile: bool,
    /// A player who does not go out may lay every card, and so end the turn.
    #[serde(default)]
    pub float_by_laying: bool,
    /// What else `bury_upcard` buries.
    #[serde(default)]
    pub bury_ranks: Vec<Rank>,
    /// Fresh decks that refill the stock before the discards do.
    #[serde(default)]
    pub spare_decks: usize,
    /// One cut for the whole table.
    #[serde(default)]
    pub dealer_cuts: bool,
    /// The second pile joins the hand of a player who finishes a book.
    #[serde(default)]
    pub foot_on_first_book: bool,
    /// Those ranks are not discarded before their book is made, nor to go out.
    #[serde(default)]
    pub keep_special_ranks: bool,
    #[serde(default)]
    pub varying: Varying,
}

const fn usual_jokers() -> usize {
    2
}

//! Moves as people type them: `parse` reads the words, and `resolve` finds the cards in a hand.

mod groups;
mod readings;
mod resolve;
mod verbs;
mod words;

pub use verbs::{asks_for_cards, parse};

use super::{
    Card, Group, Move, Rank, Refusal, Suit, Target,
    text::{did_you_mean, listed, quoted},
};

/// In characters.
pub const LONGEST: usize = 500;

/// A move that has been parsed, but not yet matched to the cards in a hand.
/// It has each way in which the words can be read, the likeliest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Typed(Vec<Sentence>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    Play(Move),
    Undo,
}

/// One move, and perhaps the discard that is to follow it.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Sentence {
    request: Request,
    then_discard: Option<Wanted>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Request {
    /// Names no cards, so it means the same in any position.
    Plain(Intent),
    Take(Vec<Bunch>),
    Meld(Vec<Bunch>),
    /// Whatever is suggested.
    MeldAll,
    Discard(Wanted),
}

/// A group as typed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Bunch {
    /// The rank, where the player named it apart from the cards.
    named: Option<Rank>,
    to_book: bool,
    cards: Vec<Wanted>,
}

/// Some cards of one description.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Wanted {
    /// None for any wild.
    rank: Option<Rank>,
    suits: Suits,
    /// None for all that are held.
    count: Option<usize>,
}

/// Narrowest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Suits {
    Only(Suit),
    Red,
    Black,
    Any,
}

impl Bunch {
    fn rank(&self) -> Option<Rank> {
        let first_natural = || self.cards.iter().find_map(|wanted| wanted.tame_rank());
        self.named.or_else(first_natural)
    }
}

impl Wanted {
    /// The rank, unless it is a wild one.
    fn tame_rank(self) -> Option<Rank> {
        self.rank.filter(|rank| !rank.is_wild())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TypedError {
    #[error("A move may be at most {LONGEST} characters.")]
    TooLong,
    #[error("Type a move, such as `draw`, `take`, `meld K K K` or `discard 3H`.")]
    Empty,
    #[error("{} is not a move.{} A move starts with draw, take, meld, discard, undo or pick.",
        quoted(.word), did_you_mean(*.nearest))]
    UnknownMove {
        word: String,
        nearest: Option<&'static str>,
    },
    #[error("Say what to do with the cards: start with `meld` or `discard`.")]
    CardsAlone,
    #[error("{} is not a card.{} Cards look like `K`, `10H`, `JK` or `3 kings`.",
        quoted(.word), did_you_mean(*.nearest))]
    UnknownCard {
        word: String,
        nearest: Option<&'static str>,
    },
    #[error("{} does not fit there. Groups look like `meld K K K, 7 7 2` or `meld K: JK`.", quoted(.0))]
    OutOfPlace(String),
    #[error("{} does not go with `{verb}`. Type `{verb}` alone.", quoted(.word))]
    Extra { verb: &'static str, word: String },
    #[error("Make one move at a time: this has {} in the middle of another. Only a discard can follow the cards that you lay.", quoted(.0))]
    TwoMoves(String),
    #[error("`draw` is from the stock. For the discard pile, type `pick up the pile`.")]
    DrawFromDiscards,
    #[error("Type `pick 1` or `pick 2`.")]
    WhichPile,
    #[error("Name the cards to lay, as in `meld K K K` or `meld K: JK`.")]
    NoCards,
    #[error("Name one card to discard, as in `discard 3H`.")]
    DiscardOne,
    #[error("Say which meld the wilds go on, as in `meld K: JK`.")]
    WhichRank,
    #[error(
        "You hold red and black threes, which score differently: `discard red 3` or `discard black 3`."
    )]
    WhichThree,
    #[error("You could lay red or black threes. Say which, as in `meld 3 black threes`.")]
    WhichThrees,
    #[error("{}", too_few(.cards, *.held))]
    TooFew { cards: String, held: usize },
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("That could mean {}. Type the one that you mean.", listed(.0.iter().map(|it| format!("`{it}`")), "or"))]
    Ambiguous(Vec<String>),
    #[error("I would lay nothing now. Name the cards, as in `meld K K K`.")]
    NoSuggestion,
}

fn too_few(cards: &str, held: usize) -> String {
    match held {
        0 => format!("You hold no {cards}."),
        _ => format!("That is more {cards} than you hold: you have {held}."),
    }
}

/// A move in the notation that `parse` reads.
pub fn write(action: &Move) -> String {
    let list = |groups: &[Group]| groups.iter().map(group).collect::<Vec<_>>().join(", ");
    match action {
        Move::Pick(pile) => format!("pick {}", pile.saturating_add(1)),
        Move::Draw => "draw".into(),
        Move::Take(groups) => format!("take {}", list(groups)),
        Move::Meld(groups) => format!("meld {}", list(groups)),
        Move::Discard(card) => format!("discard {card}"),
        Move::AskLeave => "ask".into(),
        Move::Answer(yes) => if *yes { "yes" } else { "no" }.into(),
    }
}

fn group(Group { rank, to, cards }: &Group) -> String {
    let codes: Vec<_> = cards.iter().map(ToString::to_string).collect();
    let name = if rank.is_wild() { "wilds" } else { rank.code() };
    // A lone `KS` could be read as the plural.
    let is_clear = |card: &Card| card.suit().is_some_and(|suit| suit != Suit::Spades);
    let shows_rank = !rank.is_wild()
        && cards.iter().any(|card| card.rank() == *rank)
        && cards.iter().any(is_clear);
    match to {
        Target::Book => format!("{name} book: {}", codes.join(" ")),
        Target::Meld if shows_rank && cards.len() > 1 => codes.join(" "),
        Target::Meld => format!("{name}: {}", codes.join(" ")),
    }
}

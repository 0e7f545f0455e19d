//! One card, in one byte.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rank {
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
    Ace,
    Joker,
    /// No card has this rank. A meld of red threes goes by it, and one of black threes by `Three`.
    RedThree,
}

const RED_THREE: &str = "RED3";

impl Rank {
    /// How many ranks cards have.
    pub const COUNT: usize = 14;
    #[rustfmt::skip]
    pub const ALL: [Rank; Rank::COUNT] = [
        Rank::Two, Rank::Three, Rank::Four, Rank::Five, Rank::Six, Rank::Seven, Rank::Eight,
        Rank::Nine, Rank::Ten, Rank::Jack, Rank::Queen, Rank::King, Rank::Ace, Rank::Joker,
    ];
    /// The ranks that make melds: four to ace.
    pub const NATURALS: &[Rank] = Rank::ALL.split_at(2).1.split_at(11).0;
    /// The rank that a meld of nothing but wilds goes by.
    pub const WILDS: Rank = Rank::Two;

    pub const fn index(self) -> usize {
        self as usize
    }

    /// Those of cards, and then `RedThree`.
    pub fn every() -> impl Iterator<Item = Rank> {
        Rank::ALL.into_iter().chain([Rank::RedThree])
    }

    pub fn with_index(index: usize) -> Option<Rank> {
        Rank::every().nth(index)
    }

    pub const fn is_three(self) -> bool {
        matches!(self, Rank::Three | Rank::RedThree)
    }

    /// The rank that is printed on the cards.
    pub const fn printed(self) -> Rank {
        if self.is_three() { Rank::Three } else { self }
    }

    pub const fn is_wild(self) -> bool {
        matches!(self, Rank::Two | Rank::Joker)
    }

    pub const fn is_natural(self) -> bool {
        !self.is_wild() && !self.is_three()
    }

    /// As in a record: `7`, `10`, `K`, `JK`.
    pub const fn code(self) -> &'static str {
        [
            "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "JK",
        ][self.printed().index()]
    }

    fn stored_code(self) -> &'static str {
        if self == Rank::RedThree {
            RED_THREE
        } else {
            self.code()
        }
    }

    /// `king` for one and `kings` for any other count.
    pub const fn word(self, count: usize) -> &'static str {
        #[rustfmt::skip]
        let (one, many) = [
            ("two", "twos"), ("three", "threes"), ("four", "fours"), ("five", "fives"),
            ("six", "sixes"), ("seven", "sevens"), ("eight", "eights"), ("nine", "nines"),
            ("ten", "tens"), ("jack", "jacks"), ("queen", "queens"), ("king", "kings"),
            ("ace", "aces"), ("joker", "jokers"), ("red three", "red threes"),
        ][self.index()];
        super::text::plural(count, one, many)
    }

    /// What melds of this rank are called: `kings`, or `wilds`.
    pub const fn meld_word(self) -> &'static str {
        match self {
            Rank::Two | Rank::Joker => "wilds",
            Rank::Three => "black threes",
            _ => self.word(2),
        }
    }

    /// The different cards of this rank: four, or the one joker.
    pub fn cards(self) -> impl Iterator<Item = Card> {
        let first = self.printed() as u8 * 4;
        (first..(first + 4).min(Card::KINDS as u8)).map(Card)
    }

    /// The same, where threes go by their colour.
    pub fn meld_cards(self) -> impl Iterator<Item = Card> {
        let is_red = self == Rank::RedThree;
        self.cards()
            .filter(move |card| card.is_red_three() == is_red)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    pub const ALL: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades];

    pub const fn letter(self) -> char {
        ['C', 'D', 'H', 'S'][self as usize]
    }

    pub const fn symbol(self) -> char {
        ['♣', '♦', '♥', '♠'][self as usize]
    }

    pub const fn word(self) -> &'static str {
        ["clubs", "diamonds", "hearts", "spades"][self as usize]
    }
}

/// Ordered by rank, then suit. `Display` gives the record's form, `KH`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    /// How many different cards there are.
    pub const KINDS: usize = 53;
    pub const JOKER: Card = Card(52);

    /// A joker has no suit, so the one given is ignored.
    pub const fn new(rank: Rank, suit: Suit) -> Card {
        match rank {
            Rank::Joker => Card::JOKER,
            _ => Card(rank.printed() as u8 * 4 + suit as u8),
        }
    }

    pub fn all() -> impl Iterator<Item = Card> {
        (0..Card::KINDS as u8).map(Card)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn rank(self) -> Rank {
        Rank::ALL[self.index() / 4]
    }

    pub const fn suit(self) -> Option<Suit> {
        match self.rank() {
            Rank::Joker => None,
            _ => Some(Suit::ALL[self.index() % 4]),
        }
    }

    pub const fn is_wild(self) -> bool {
        self.rank().is_wild()
    }

    pub const fn is_red(self) -> bool {
        matches!(self.suit(), Some(Suit::Diamonds | Suit::Hearts))
    }

    pub const fn is_red_three(self) -> bool {
        matches!(self.rank(), Rank::Three) && self.is_red()
    }

    /// The rank of the meld that this card would head.
    pub const fn meld_rank(self) -> Rank {
        match self.rank() {
            Rank::Joker => Rank::WILDS,
            Rank::Three if self.is_red() => Rank::RedThree,
            rank => rank,
        }
    }

    /// Whether the two play alike: suits matter only among threes.
    pub fn is_like(self, other: Card) -> bool {
        (self.rank(), self.is_red_three()) == (other.rank(), other.is_red_three())
    }

    /// As people read it: `K♥`, `Joker`.
    pub fn face(self) -> String {
        match self.suit() {
            Some(suit) => format!("{}{}", self.rank().code(), suit.symbol()),
            None => "Joker".into(),
        }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.rank().code())?;
        self.suit()
            .map_or(Ok(()), |suit| write!(f, "{}", suit.letter()))
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadCode {
    #[error("{0:?} is not a card; cards look like KH, 10D, 2C or JK")]
    Card(String),
    #[error("{0:?} is not a rank; ranks are 2 to 10, J, Q, K and A")]
    Rank(String),
}

impl FromStr for Rank {
    type Err = BadCode;

    fn from_str(text: &str) -> Result<Rank, BadCode> {
        Rank::every()
            .find(|rank| rank.stored_code().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| BadCode::Rank(text.chars().take(20).collect()))
    }
}

impl FromStr for Card {
    type Err = BadCode;

    fn from_str(text: &str) -> Result<Card, BadCode> {
        let code = text.trim();
        if code.eq_ignore_ascii_case(Rank::Joker.code()) {
            return Ok(Card::JOKER);
        }
        Suit::ALL
            .into_iter()
            .find_map(|suit| {
                let rank =
                    code.strip_suffix([suit.letter(), suit.letter().to_ascii_lowercase()])?;
                let rank = rank.parse().ok().filter(|&rank| rank < Rank::Joker)?;
                Some(Card::new(rank, suit))
            })
            .ok_or_else(|| BadCode::Card(text.chars().take(20).collect()))
    }
}

/// Codes in JSON and TOML, one byte in a saved state.
macro_rules! serde_as_code_or_byte {
    ($type:ty, $code:expr, $nth:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                if to.is_human_readable() {
                    to.collect_str(&$code(*self))
                } else {
                    to.serialize_u8(self.index() as u8)
                }
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                if from.is_human_readable() {
                    String::deserialize(from)?.parse().map_err(Error::custom)
                } else {
                    $nth(u8::deserialize(from)?).ok_or_else(|| Error::custom("no such card"))
                }
            }
        }
    };
}

serde_as_code_or_byte!(Rank, Rank::stored_code, |n| Rank::with_index(n as usize));
serde_as_code_or_byte!(Card, |card| card, |n| (n <= Card::JOKER.0)
    .then_some(Card(n)));

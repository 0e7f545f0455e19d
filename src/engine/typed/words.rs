//! Splits typed text into the tokens of the move notation.

use super::{Suits, TypedError};
use crate::engine::{
    Rank, Suit,
    text::{folded, nearest, number_named},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// One card of a rank, or with None any wild.
    One(Option<Rank>),
    /// `kings`, `7's`, `wilds`.
    Many(Option<Rank>),
    /// `7s`: a spade, or a plural.
    Ess(Rank),
    /// A count, or from 2 to 10 a rank.
    Number(usize),
    /// `pair`: a count and nothing else.
    Count(usize),
    /// An ace, or the article.
    A,
    /// An `a` that can only be the article.
    Article,
    Suits(Suits),
    Times,
    All,
    Book,
    Onto,
    Colon,
    Comma,
}

#[rustfmt::skip]
const FILLERS: &[&str] = &[
    "and", "an", "the", "my", "our", "of", "with", "plus", "using", "card", "cards", "down",
    "clean", "dirty", "natural", "naturals", "open", "new", "more", "pile", "top", "it", "please",
    "those", "these", "them", "mixed", "existing", "another", "extra",
];

/// Lower-case words, with each comma and colon a word of its own.
pub(super) fn split(text: &str) -> Vec<String> {
    let mut text = folded(text);
    // A slash command's option delivers an emoji by its name.
    for name in ["clubs", "diamonds", "hearts", "spades", "black_joker"] {
        let word = name.trim_start_matches("black_");
        text = text.replace(&format!(":{name}:"), &format!(" {word} "));
    }
    let mut spaced = String::new();
    for character in text.chars() {
        match character {
            '♣' | '♧' => spaced += " clubs ",
            '♦' | '♢' | '🔶' => spaced += " diamonds ",
            '♥' | '♡' | '❤' => spaced += " hearts ",
            '♠' | '♤' => spaced += " spades ",
            '🃏' => spaced += " joker ",
            '🔟' => spaced += " 10 ",
            '×' | '✖' | '*' => spaced += " x ",
            ',' | ';' | '、' | '|' | '\n' => spaced += " , ",
            ':' | '=' => spaced += " : ",
            '’' | '‘' => spaced.push('\''),
            // The ring that makes a digit an emoji.
            '\u{20e3}' => spaced.push(' '),
            _ if ".。!?\"“”`()[]/+&-–—_#".contains(character) => spaced.push(' '),
            _ => spaced.push(character),
        }
    }
    let words = spaced
        .split_whitespace()
        .map(|word| word.trim_matches('\''));
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    // In `the red book`, the colour is not a card's.
    let names_book = |at: &usize| matches!(words[*at..], ["red" | "black", "book" | "books", ..]);
    let kept = (0..words.len()).filter(|at| !names_book(at));
    kept.map(|at| words[at].into()).collect()
}

impl Rank {
    /// A rank as people write it: `K`, `king`, `kings`, `T`, `7's`.
    pub fn from_word(word: &str) -> Option<Rank> {
        match tokens(&folded(word)).ok()?[..] {
            [token] => token.rank()?,
            _ => None,
        }
    }
}

impl Token {
    /// If this can stand for a card: its rank, or None for any wild.
    pub fn rank(self) -> Option<Option<Rank>> {
        match self {
            Token::One(rank) | Token::Many(rank) => Some(rank),
            Token::Ess(rank) => Some(Some(rank)),
            Token::Number(number @ 2..=10) => Some(Some(Rank::ALL[number - 2])),
            Token::A => Some(Some(Rank::Ace)),
            _ => None,
        }
    }
}

pub(super) fn is_filler(word: &str) -> bool {
    FILLERS.contains(&word)
}

/// What one word says about cards: nothing for a filler, and several things for `kh` or `kx3`.
pub(super) fn tokens(word: &str) -> Result<Vec<Token>, TypedError> {
    if is_filler(word) {
        return Ok(Vec::new());
    }
    let tokens = (single(word).map(|token| vec![token]))
        .or_else(|| run_together(word))
        .or_else(|| multiplied(word));
    tokens.ok_or_else(|| {
        let ranks = Rank::ALL
            .iter()
            .flat_map(|rank| [1, 2].map(|n| rank.word(n)));
        let others = ["wild", "wilds", "book", "red", "black"];
        let known = ranks.chain(Suit::ALL.map(Suit::word)).chain(others);
        let nearest = nearest(word, known);
        let word = word.into();
        TypedError::UnknownCard { word, nearest }
    })
}

fn single(word: &str) -> Option<Token> {
    let spelt = |count| Rank::ALL.into_iter().find(|rank| rank.word(count) == word);
    let number = number_named(word).filter(|&number| number > 0);
    Some(match word {
        "," => Token::Comma,
        ":" => Token::Colon,
        "a" => Token::A,
        "x" | "times" => Token::Times,
        "all" | "both" | "every" => Token::All,
        "pair" => Token::Count(2),
        "book" | "books" => Token::Book,
        "to" | "on" | "onto" | "into" | "in" => Token::Onto,
        "red" => Token::Suits(Suits::Red),
        "black" => Token::Suits(Suits::Black),
        "wild" | "wildcard" | "w" => Token::One(None),
        "wilds" | "wildcards" => Token::Many(None),
        "deuce" => Token::One(Some(Rank::Two)),
        "deuces" => Token::Many(Some(Rank::Two)),
        "jkr" => Token::One(Some(Rank::Joker)),
        "jks" => Token::Many(Some(Rank::Joker)),
        _ => None
            .or_else(|| Some(Token::Number(number?)))
            .or_else(|| Some(Token::Number(small_number(word)?)))
            .or_else(|| Some(Token::One(Some(code(word).or(spelt(1))?))))
            .or_else(|| Some(Token::Many(Some(spelt(2)?))))
            .or_else(|| Some(Token::Many(single(word.strip_suffix("'s")?)?.rank()?)))
            .or_else(|| Some(Token::Ess(code(word.strip_suffix('s')?)?)))
            .or_else(|| Some(Token::Suits(Suits::Only(suit(word)?))))?,
    })
}

/// Up to 20: `22` and `777` are cards run together.
fn small_number(word: &str) -> Option<usize> {
    word.parse().ok().filter(|&number| number <= 20)
}

fn code(word: &str) -> Option<Rank> {
    match word {
        "t" => Some(Rank::Ten),
        _ => word.parse().ok(),
    }
}

fn suit(word: &str) -> Option<Suit> {
    Suit::ALL.into_iter().find(|suit| {
        let name = suit.word();
        [name, &name[..1], &name[..name.len() - 1]].contains(&word)
    })
}

/// `kh`, `kkk2`, `7h7s7d`: codes with no spaces, of one rank and wilds.
fn run_together(word: &str) -> Option<Vec<Token>> {
    let mut rest = word;
    let mut tokens = Vec::new();
    let mut natural = None;
    while !rest.is_empty() {
        let (rank, after) = [2, 1].into_iter().find_map(|length| {
            let (head, after) = rest.split_at_checked(length)?;
            Some((code(head)?, after))
        })?;
        if !rank.is_wild() && *natural.get_or_insert(rank) != rank {
            return None;
        }
        tokens.push(Token::One(Some(rank)));
        rest = after;
        if let Some(suit) = rest.get(..1).and_then(suit) {
            tokens.push(Token::Suits(Suits::Only(suit)));
            rest = &rest[1..];
        }
    }
    Some(tokens).filter(|tokens| !tokens.is_empty())
}

/// `x3`, `3x`, `kx3`, `3xk`.
fn multiplied(word: &str) -> Option<Vec<Token>> {
    let side = |part: &str| match part {
        "" => Some(Vec::new()),
        _ => (single(part).map(|token| vec![token])).or_else(|| run_together(part)),
    };
    let (before, after) = word.rsplit_once('x')?;
    Some([side(before)?, vec![Token::Times], side(after)?].concat())
}

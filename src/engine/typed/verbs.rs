//! Which move the words ask for.

use super::{
    Intent, LONGEST, Request, Typed, TypedError, groups,
    words::{self, is_filler},
};
use crate::engine::{Move, text::nearest};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verb {
    Pick,
    Draw,
    Take,
    Meld,
    Discard,
    Undo,
    Ask,
    Yes,
    No,
}

/// The first spelling of each is the one that is suggested for a typo.
const VERBS: [(Verb, &[&str]); 9] = [
    (Verb::Draw, &["draw"]),
    (Verb::Take, &["take", "pickup"]),
    (Verb::Meld, &["meld", "lay", "play", "add", "put"]),
    (Verb::Discard, &["discard", "throw", "toss", "drop"]),
    (Verb::Undo, &["undo"]),
    (Verb::Pick, &["pick", "choose"]),
    (Verb::Ask, &["ask"]),
    (Verb::Yes, &["yes", "y", "yeah", "yep"]),
    (Verb::No, &["no", "n", "nope"]),
];

fn verb(word: &str) -> Option<Verb> {
    let known = VERBS.iter().find(|(_, words)| words.contains(&word));
    known.map(|(verb, _)| *verb)
}

pub fn parse(text: &str) -> Result<Typed, TypedError> {
    if text.chars().nth(LONGEST).is_some() {
        return Err(TypedError::TooLong);
    }
    let words = words::split(text);
    let words: Vec<_> = words.iter().map(String::as_str).collect();
    let (action, rest) = match without_preamble(&words) {
        [] => return Err(TypedError::Empty),
        ["pick", "up", rest @ ..] => (Verb::Take, rest),
        ["take", "back", rest @ ..] => (Verb::Undo, rest),
        [first, rest @ ..] => (verb(first).ok_or_else(|| not_a_move(first))?, rest),
    };
    let alone = |verb, padding, intent| only(rest, verb, padding).map(|()| Request::Plain(intent));
    Ok(Typed(match action {
        Verb::Pick => Request::Plain(Intent::Play(Move::Pick(pile(rest)?))),
        Verb::Draw if matches!(rest, [.., "discard" | "discards"] | [.., "discard", "pile"]) => {
            return Err(TypedError::DrawFromDiscards);
        }
        Verb::Draw => {
            let padding = "a one two three 1 2 3 4 5 from stock deck";
            alone("draw", padding, Intent::Play(Move::Draw))?
        }
        Verb::Undo => alone("undo", "that last lay meld move", Intent::Undo)?,
        Verb::Ask => {
            let padding = "partner partner's for leave permission to go out";
            alone("ask", padding, Intent::Play(Move::AskLeave))?
        }
        Verb::Yes => alone("yes", "go out", Intent::Play(Move::Answer(true)))?,
        Verb::No => alone("no", "not yet", Intent::Play(Move::Answer(false)))?,
        Verb::Take => {
            let is_pile = |word| ["discard", "discards", "from"].contains(word) || is_filler(word);
            let named_pile = rest.iter().take_while(|word| is_pile(word)).count();
            Request::Take(groups::read(&card_words(&rest[named_pile..])?)?)
        }
        Verb::Meld => Request::Meld(groups::read_some(&card_words(rest)?)?),
        Verb::Discard => {
            let rest = rest.strip_prefix(&["away"]).unwrap_or(rest);
            Request::Discard(groups::read_one(&card_words(rest)?)?)
        }
    }))
}

/// People repeat the command that they are typing into: `/play move: draw`.
fn without_preamble<'a>(words: &'a [&'a str]) -> &'a [&'a str] {
    match words {
        ["play", next, ..] if *next == "move" || verb(next).is_some() => {
            without_preamble(&words[1..])
        }
        ["move" | ":" | "," | "please" | "i" | "i'll", rest @ ..] => without_preamble(rest),
        _ => words,
    }
}

fn not_a_move(word: &str) -> TypedError {
    if word != "d" && words::tokens(word).is_ok_and(|tokens| !tokens.is_empty()) {
        return TypedError::CardsAlone;
    }
    let nearest = nearest(word, VERBS.map(|(_, words)| words[0]));
    let word = word.into();
    TypedError::UnknownMove { word, nearest }
}

/// Checks that nothing follows a verb but words that add nothing to it.
fn only(rest: &[&str], name: &'static str, padding: &str) -> Result<(), TypedError> {
    let is_padding = |word: &str| {
        word == "," || is_filler(word) || padding.split(' ').any(|known| known == word)
    };
    match rest.iter().find(|word| !is_padding(word)) {
        None => Ok(()),
        Some(&word) if word == "then" || verb(word).is_some() => {
            Err(TypedError::TwoMoves(word.into()))
        }
        Some(&word) => Err(TypedError::Extra {
            verb: name,
            word: word.into(),
        }),
    }
}

fn pile(rest: &[&str]) -> Result<usize, TypedError> {
    let says_more = |word: &&str| !is_filler(word) && !["hand", ":", ","].contains(word);
    match rest.iter().copied().filter(says_more).collect::<Vec<_>>()[..] {
        ["1" | "one" | "first" | "1st"] => Ok(0),
        ["2" | "two" | "second" | "2nd"] => Ok(1),
        _ => Err(TypedError::WhichPile),
    }
}

/// A further `meld` starts another group, as a comma does. Any other verb is a second move.
fn card_words<'a>(rest: &[&'a str]) -> Result<Vec<&'a str>, TypedError> {
    let mut words = Vec::new();
    for (n, &word) in rest.iter().enumerate() {
        match verb(word) {
            Some(Verb::Meld) if rest.get(n + 1) == Some(&":") => {}
            Some(Verb::Meld) => words.push(","),
            Some(_) => return Err(TypedError::TwoMoves(word.into())),
            None if word == "then" => {}
            None => words.push(word),
        }
    }
    Ok(words)
}

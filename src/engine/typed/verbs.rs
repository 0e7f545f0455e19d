//! Which move the words ask for.

use super::{
    Intent, LONGEST, Request, Sentence, Typed, TypedError, groups,
    readings::Reading,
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
    (Verb::Take, &["take", "pickup", "grab"]),
    (Verb::Meld, &["meld", "lay", "play", "add", "put", "place"]),
    (
        Verb::Discard,
        &["discard", "throw", "toss", "drop", "dump", "ditch", "chuck"],
    ),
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

/// Verbs of two words or more.
const PHRASES: [(Verb, &[&str]); 10] = [
    (Verb::Take, &["pick", "up"]),
    (Verb::Undo, &["take", "back"]),
    (Verb::Undo, &["take", "that", "back"]),
    (Verb::Undo, &["go", "back"]),
    (Verb::Meld, &["lay", "off"]),
    (Verb::Meld, &["go", "down"]),
    (Verb::Discard, &["throw", "away"]),
    (Verb::Discard, &["throw", "out"]),
    (Verb::Discard, &["get", "rid"]),
    (Verb::Ask, &["can", "i", "go", "out"]),
];

fn leading_verb<'a>(words: &'a [&'a str]) -> Option<(Verb, &'a [&'a str])> {
    let phrase = PHRASES
        .iter()
        .find_map(|(verb, it)| Some((*verb, words.strip_prefix(*it)?)));
    phrase.or_else(|| Some((verb(words.first()?)?, &words[1..])))
}

/// Whether the words ask to see the hand, such as `my cards`, and make no move.
pub fn asks_for_cards(text: &str) -> bool {
    let mut words = words::split(text);
    words.retain(|word| !["show", "see", "me", "my", "please"].contains(&word.as_str()));
    words == ["cards"] || words == ["hand"]
}

pub fn parse(text: &str) -> Result<Typed, TypedError> {
    if text.chars().nth(LONGEST).is_some() {
        return Err(TypedError::TooLong);
    }
    let words = words::split(text);
    let mut words: Vec<_> = words.iter().map(String::as_str).collect();
    // `d7`, which is no card.
    if let Some(card) = words.first().and_then(|first| first.strip_prefix('d'))
        && verb(words[0]).is_none()
        && !starts_cards(words[0])
        && starts_cards(card)
    {
        words.splice(..1, ["d", card]);
    }
    let mut sentences = Vec::new();
    let mut first_error = None;
    for reading in Reading::all() {
        match sentence(without_preamble(&words), reading) {
            Ok(sentence) if !sentences.contains(&sentence) => sentences.push(sentence),
            Ok(_) => {}
            Err(error) => _ = first_error.get_or_insert(error),
        }
    }
    match first_error {
        Some(error) if sentences.is_empty() => Err(error),
        _ => Ok(Typed(sentences)),
    }
}

fn sentence(words: &[&str], reading: Reading) -> Result<Sentence, TypedError> {
    let is_joint = |word: &&str| [",", "and", "then"].contains(word);
    // `take the discard` names the pile, and has no card after it.
    let discard_at = |at: usize| match (leading_verb(&words[at..]), &words[at..]) {
        (Some((Verb::Discard, card)), _) if card.first().is_some_and(|it| *it != "pile") => {
            Some(card).filter(|_| !["the", "top", "take", "up"].contains(&words[at - 1]))
        }
        (_, ["d", card @ ..]) if is_joint(&words[at - 1]) || reading.other_d => Some(card),
        _ => None,
    };
    let second = (1..words.len()).find_map(|at| Some((at, discard_at(at)?)));
    if let Some((at, card)) = second {
        let joints = words[..at]
            .iter()
            .rev()
            .take_while(|it| is_joint(it))
            .count();
        let request = request(&words[..at - joints], reading)?;
        if matches!(
            request,
            Request::Meld(_) | Request::MeldAll | Request::Take(_)
        ) {
            let then_discard = Some(groups::read_one(&card_words(card)?)?);
            return Ok(Sentence {
                request,
                then_discard,
            });
        }
    }
    let request = request(words, reading)?;
    let then_discard = None;
    Ok(Sentence {
        request,
        then_discard,
    })
}

fn request(words: &[&str], reading: Reading) -> Result<Request, TypedError> {
    let (action, rest) = match (leading_verb(words), words) {
        (Some(found), _) => found,
        (None, []) => return Err(TypedError::Empty),
        (None, ["d"]) => (Verb::Draw, &words[1..]),
        (None, ["d", rest @ ..]) => (
            if reading.other_d {
                Verb::Draw
            } else {
                Verb::Discard
            },
            rest,
        ),
        (None, [first, ..]) if !starts_cards(first) => return Err(not_a_move(first)),
        // One card alone could be a lay or a discard, and a discard cannot be taken back.
        (None, _) => match groups::read_some(&card_words(words)?, reading)? {
            bunches if groups::is_one_card(&bunches) => return Err(TypedError::CardsAlone),
            bunches => return Ok(Request::Meld(bunches)),
        },
    };
    let alone = |verb, padding, intent| only(rest, verb, padding).map(|()| Request::Plain(intent));
    Ok(match action {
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
            Request::Take(groups::read(&card_words(&rest[named_pile..])?, reading)?)
        }
        Verb::Meld if is_everything(rest) => Request::MeldAll,
        Verb::Meld => Request::Meld(groups::read_some(&card_words(rest)?, reading)?),
        Verb::Discard => Request::Discard(groups::read_one(&card_words(rest)?)?),
    })
}

/// People repeat the command that they are typing into: `/play move: draw`.
fn without_preamble<'a>(words: &'a [&'a str]) -> &'a [&'a str] {
    match words {
        ["play", next, ..] if *next == "move" || verb(next).is_some() => {
            without_preamble(&words[1..])
        }
        [
            "move" | ":" | "," | "please" | "i" | "i'll" | "will" | "let's" | "just",
            rest @ ..,
        ]
        | ["want", "to", rest @ ..] => without_preamble(rest),
        _ => words,
    }
}

fn starts_cards(word: &str) -> bool {
    word == "my" || words::tokens(word).is_ok_and(|tokens| !tokens.is_empty())
}

/// `all`, `it all down`, `everything I can`, `the suggestion`.
fn is_everything(words: &[&str]) -> bool {
    let is_all = |word: &&str| ["all", "everything", "suggestion", "suggested"].contains(word);
    let is_padding = |word: &&str| is_filler(word) || ["i", "can", "that", "lay"].contains(word);
    words.iter().any(is_all) && words.iter().all(|word| is_all(word) || is_padding(word))
}

fn not_a_move(word: &str) -> TypedError {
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

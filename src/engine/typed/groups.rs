//! The cards that follow a verb, and how they fall into groups.

use super::{
    Bunch, Suits, TypedError, Wanted,
    words::{self, Token},
};
use crate::engine::{Rank, Suit};

/// After one of these, `a` before a card is the article even among aces: `2 aces and a wild`.
const JOINTS: [&str; 3] = ["and", "with", "plus"];

fn is_card(word: Option<&&str>) -> bool {
    let tokens = word.and_then(|word| words::tokens(word).ok());
    tokens.is_some_and(|tokens| tokens.iter().any(|token| token.rank().is_some()))
}

/// A take's groups. The first is empty where the player left the pair unsaid: `take, K K K`.
pub(super) fn read(words: &[&str]) -> Result<Vec<Bunch>, TypedError> {
    let (mut tokens, mut sources) = (Vec::new(), Vec::new());
    for (n, &word) in words.iter().enumerate() {
        if word == "a" && n > 0 && JOINTS.contains(&words[n - 1]) && is_card(words.get(n + 1)) {
            continue;
        }
        tokens.extend(words::tokens(word)?);
        sources.resize(tokens.len(), word);
    }
    let mut bunches = Vec::new();
    let mut start = 0;
    for piece in tokens.split(|&token| token == Token::Comma) {
        let misplaced = |at: usize| TypedError::OutOfPlace(sources[start + at].into());
        let found = read_piece(piece).map_err(misplaced)?;
        if bunches.is_empty() && found.is_empty() {
            bunches.push(Bunch::default());
        }
        found.into_iter().for_each(|new| join(&mut bunches, new));
        start += piece.len() + 1;
    }
    Ok(bunches)
}

/// A lay's groups: at least one, and cards in each.
pub(super) fn read_some(words: &[&str]) -> Result<Vec<Bunch>, TypedError> {
    let mut bunches = read(words)?;
    bunches.retain(|bunch| *bunch != Bunch::default());
    match bunches.is_empty() || bunches.iter().any(|bunch| bunch.cards.is_empty()) {
        true => Err(TypedError::NoCards),
        false => Ok(bunches),
    }
}

pub(super) fn read_one(words: &[&str]) -> Result<Wanted, TypedError> {
    let words = match words {
        ["a", rest @ ..] if is_card(rest.first()) => rest,
        _ => words,
    };
    let bunches = read(words)?;
    match bunches
        .iter()
        .flat_map(|bunch| &bunch.cards)
        .collect::<Vec<_>>()[..]
    {
        [&wanted] if wanted.count.is_none_or(|count| count == 1) => Ok(Wanted {
            count: Some(1),
            ..wanted
        }),
        _ => Err(TypedError::DiscardOne),
    }
}

/// People put commas between cards too, so a lone card stays with a group that it fits.
fn join(bunches: &mut Vec<Bunch>, new: Bunch) {
    let is_few = |bunch: &Bunch, most| {
        let is_bare = bunch.named.is_none() && !bunch.to_book;
        let are_single = bunch.cards.iter().all(|wanted| wanted.count == Some(1));
        is_bare && are_single && bunch.cards.len() <= most
    };
    if let Some(last) = bunches.last_mut().filter(|last| !last.cards.is_empty())
        && (is_few(&new, 1) || (is_few(last, 1) && is_few(&new, 2)))
        && (last.rank().zip(new.rank())).is_none_or(|(last, new)| last == new)
    {
        last.cards.extend(new.cards);
    } else {
        bunches.push(new);
    }
}

/// What stands between two commas. The error is the place of a token that does not fit.
fn read_piece(piece: &[Token]) -> Result<Vec<Bunch>, usize> {
    let (mut done, mut bunch) = (Vec::new(), Bunch::default());
    let mut rest = piece;
    while let [first, after @ ..] = rest {
        let at = piece.len() - rest.len();
        if let Some((rank, to_book, cards)) = label(rest, bunch.cards.is_empty()) {
            if !bunch.cards.is_empty() {
                done.push(std::mem::take(&mut bunch));
            }
            (bunch.named, bunch.to_book) = (Some(rank), bunch.to_book || to_book);
            rest = cards;
            continue;
        }
        rest = match first {
            Token::Colon => after,
            Token::Book => {
                bunch.to_book = true;
                after
            }
            Token::Onto => {
                let after = destination(after, &mut bunch);
                if !bunch.cards.is_empty() {
                    done.push(std::mem::take(&mut bunch));
                }
                after
            }
            Token::A if is_article(piece, at) => after,
            _ => {
                let (wanted, after) = cards(piece, at).ok_or(at)?;
                let ranks = bunch.rank().zip(wanted.tame_rank());
                if bunch.named.is_none() && ranks.is_some_and(|(old, new)| old != new) {
                    done.push(std::mem::take(&mut bunch));
                }
                bunch.cards.push(wanted);
                after
            }
        };
    }
    done.extend((bunch != Bunch::default()).then_some(bunch));
    Ok(done)
}

fn meld_rank(token: Token) -> Option<Rank> {
    let rank = token.rank()?.filter(|rank| !rank.is_wild());
    Some(rank.unwrap_or(Rank::WILDS))
}

/// `K:`, `K book:`, or at the start of a group `K book KH`.
fn label(tokens: &[Token], at_start: bool) -> Option<(Rank, bool, &[Token])> {
    let (to_book, cards) = match &tokens[1..] {
        [Token::Colon, cards @ ..] => (false, cards),
        [Token::Book, Token::Colon, cards @ ..] => (true, cards),
        [Token::Book, cards @ ..] if at_start && !cards.is_empty() && tokens[0] != Token::A => {
            (true, cards)
        }
        _ => return None,
    };
    Some((meld_rank(tokens[0])?, to_book, cards))
}

/// What follows `to`: `kings`, `the king book`, `the book of kings`, `the book`.
fn destination<'a>(mut tokens: &'a [Token], bunch: &mut Bunch) -> &'a [Token] {
    while let [first, after @ ..] = tokens {
        match (first, meld_rank(*first)) {
            (Token::Book, _) => bunch.to_book = true,
            (_, Some(rank)) if bunch.named.is_none() => bunch.named = Some(rank),
            _ => break,
        }
        tokens = after;
    }
    tokens
}

/// `a` before another card is the article, unless the group is about aces.
fn is_article(piece: &[Token], at: usize) -> bool {
    let rank_of = |token: &Token| token.rank().flatten().filter(|rank| !rank.is_wild());
    match piece[at + 1..] {
        [
            Token::Count(_) | Token::Book | Token::Suits(Suits::Red | Suits::Black),
            ..,
        ] => true,
        [next, ..] if next.rank().is_some() && next != Token::A => {
            let before = piece[..at].iter().rev().find_map(rank_of);
            let after = piece[at + 1..].iter().find_map(rank_of);
            let subject = before.or(after).unwrap_or(Rank::Ace);
            subject != Rank::Ace && rank_of(&next) != Some(Rank::Ace)
        }
        _ => false,
    }
}

/// One description of cards, and the tokens after it: `KH`, `red 3`, `3 kings`, `K x3`.
fn cards(piece: &[Token], at: usize) -> Option<(Wanted, &[Token])> {
    let (mut count, rest) = match piece[at..] {
        [Token::Count(count), ref rest @ ..] => (Some(Some(count)), rest),
        [Token::All, Token::Number(count), ref rest @ ..] if is_count(piece, at + 1) => {
            (Some(Some(count)), rest)
        }
        [Token::All, ref rest @ ..] => (Some(None), rest),
        [Token::Number(count), ref rest @ ..] if is_count(piece, at) => {
            let rest = rest.strip_prefix(&[Token::Times]).unwrap_or(rest);
            (Some(Some(count)), rest)
        }
        ref rest => (None, rest),
    };
    let (mut suits, card, mut rest) = match *rest {
        [Token::Suits(suits), card, ref rest @ ..] => (suits, card, rest),
        [card, ref rest @ ..] => (Suits::Any, card, rest),
        [] => return None,
    };
    let rank = card.rank()?;
    if let [Token::Suits(more), ref after @ ..] = *rest
        && suits == Suits::Any
        && (matches!(more, Suits::Only(_)) || after.is_empty())
    {
        (suits, rest) = (more, after);
    }
    if let [Token::Times, Token::Number(times), ref after @ ..] = *rest
        && count.is_none()
    {
        (count, rest) = (Some(Some(times)), after);
    }
    let count = match (card, count) {
        (_, Some(Some(0))) => return None,
        (_, Some(count)) => count,
        (Token::Many(_), None) => None,
        (Token::Ess(_), None) => {
            suits = Suits::Only(Suit::Spades);
            Some(1)
        }
        (_, None) => Some(1),
    };
    if rank.is_none_or(|rank| rank == Rank::Joker) {
        suits = Suits::Any;
    }
    Some((Wanted { rank, suits, count }, rest))
}

/// Whether the number here says how many, as in `3 kings`, and is no card, as in `7 7 2`.
fn is_count(piece: &[Token], at: usize) -> bool {
    let own = piece[at].rank().flatten();
    let makes_no_meld = own.is_none_or(|rank| rank == Rank::Three);
    let (next, is_coloured) = match piece[at + 1..] {
        [Token::Times, Token::Number(_), ..] => return makes_no_meld,
        [Token::Times, ..] => return true,
        [Token::Suits(Suits::Red | Suits::Black), next, ..] => (next, true),
        [next, ..] => (next, false),
        [] => return false,
    };
    let mentions = |rank: Option<Rank>| {
        let is_of_rank = |token: &&Token| token.rank() == Some(rank);
        piece.iter().filter(is_of_rank).count()
    };
    match next {
        Token::Many(_) => true,
        // `4 7s` is four sevens, but `2 7S 7H` is a wild and two sevens.
        Token::Ess(rank) if !makes_no_meld => mentions(Some(rank)) == 1 && mentions(own) == 1,
        _ => makes_no_meld && next.rank().is_some_and(|rank| is_coloured || rank != own),
    }
}

//! The cards that follow a verb, and how they fall into groups.

use super::{
    Bunch, Suits, TypedError, Wanted,
    readings::Reading,
    words::{self, Token},
};
use crate::engine::{Rank, Suit};

/// After one of these, `a` before a card is the article even among aces: `2 aces and a wild`.
const JOINTS: [&str; 3] = ["and", "with", "plus"];

fn is_card(word: Option<&&str>) -> bool {
    let tokens = word.and_then(|word| words::tokens(word).ok());
    tokens.is_some_and(|tokens| tokens.iter().any(|token| token.rank().is_some()))
}

fn is_ace(word: Option<&&str>) -> bool {
    let tokens = word.and_then(|word| words::tokens(word).ok());
    tokens.is_some_and(|it| it.first().and_then(|it| it.rank()) == Some(Some(Rank::Ace)))
}

/// An `a` after a joint, or before a natural that is spelt out: `and a 2`, `a nine`.
fn is_plainly_article(words: &[&str], at: usize) -> bool {
    let next = words.get(at + 1);
    let follows_joint = at > 0 && JOINTS.contains(&words[at - 1]);
    let is_spelt = Rank::NATURALS
        .iter()
        .any(|rank| next == Some(&rank.word(1)));
    words[at] == "a" && !is_ace(next) && (is_spelt || follows_joint && is_card(next))
}

/// What stands between two commas, with what is needed to read it.
#[derive(Clone, Copy)]
struct Piece<'a> {
    tokens: &'a [Token],
    /// The whole move's.
    all: &'a [Token],
    reading: Reading,
}

/// A take's groups. The first is empty where the player left the pair unsaid: `take, K K K`.
pub(super) fn read(words: &[&str], reading: Reading) -> Result<Vec<Bunch>, TypedError> {
    let mut tokens = Vec::new();
    let mut sources = Vec::new();
    for (n, &word) in words.iter().enumerate() {
        if is_plainly_article(words, n) {
            tokens.push(Token::Article)
        } else {
            tokens.extend(words::tokens(word)?)
        }
        sources.resize(tokens.len(), word);
    }
    let mut bunches = Vec::new();
    let mut start = 0;
    for piece in tokens.split(|&token| token == Token::Comma) {
        let misplaced = |at: usize| TypedError::OutOfPlace(sources[start + at].into());
        let all = &tokens;
        let found = read_piece(Piece {
            tokens: piece,
            all,
            reading,
        })
        .map_err(misplaced)?;
        if bunches.is_empty() && found.is_empty() {
            bunches.push(Bunch::default());
        }
        found.into_iter().for_each(|new| join(&mut bunches, new));
        start += piece.len() + 1;
    }
    Ok(bunches)
}

/// A lay's groups: at least one, and cards in each.
pub(super) fn read_some(words: &[&str], reading: Reading) -> Result<Vec<Bunch>, TypedError> {
    let mut bunches = read(words, reading)?;
    bunches.retain(|bunch| *bunch != Bunch::default());
    if bunches.is_empty() || bunches.iter().any(|bunch| bunch.cards.is_empty()) {
        Err(TypedError::NoCards)
    } else {
        Ok(bunches)
    }
}

pub(super) fn is_one_card(bunches: &[Bunch]) -> bool {
    matches!(bunches, [Bunch { named: None, to_book: false, cards }] if cards.len() == 1 && cards[0].count == Some(1))
}

pub(super) fn read_one(words: &[&str]) -> Result<Wanted, TypedError> {
    let words = match words {
        ["a", rest @ ..] if is_card(rest.first()) => rest,
        _ => words,
    };
    let reading = Reading {
        spade: true,
        ..Reading::default()
    };
    let bunches = read(words, reading)?;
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

/// The error is the place of a token that does not fit.
fn read_piece(piece: Piece) -> Result<Vec<Bunch>, usize> {
    let mut done = Vec::new();
    let mut bunch = Bunch::default();
    let mut rest = piece.tokens;
    while let [first, after @ ..] = rest {
        let at = piece.tokens.len() - rest.len();
        if let Some((rank, to_book, cards)) = label(rest, bunch.cards.is_empty()) {
            if !bunch.cards.is_empty() {
                done.push(std::mem::take(&mut bunch));
            }
            (bunch.named, bunch.to_book) = (Some(rank), bunch.to_book || to_book);
            rest = cards;
            continue;
        }
        rest = match first {
            Token::Colon | Token::Article => after,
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

/// Whether the `a` here is the article, and no ace.
fn is_article(piece: Piece, at: usize) -> bool {
    let before = &piece.tokens[..at];
    let after = &piece.tokens[at + 1..];
    let rank_of = |token: &Token| token.rank().flatten().filter(|rank| !rank.is_wild());
    let is_ace = |token: Option<&Token>| token.and_then(rank_of) == Some(Rank::Ace);
    let last_card = before
        .iter()
        .rfind(|token| !matches!(token, Token::Suits(_)));
    match after {
        [
            Token::Count(_) | Token::Book | Token::Suits(Suits::Red | Suits::Black),
            ..,
        ] => true,
        [next, ..] if next.rank().is_none() || is_ace(Some(next)) => false,
        [] => false,
        // `a 2 on my aces`. An ace that is only the place for the last cards does not make this one.
        [_, Token::Onto, ..] | [_, Token::Suits(_), Token::Onto, ..]
            if !is_ace(last_card)
                || before.ends_with(&[Token::Onto, Token::Many(Some(Rank::Ace))]) =>
        {
            true
        }
        _ if is_ace(last_card) => false,
        _ => {
            let subject =
                (before.iter().rev().find_map(rank_of)).or(after.iter().find_map(rank_of));
            subject.is_some_and(|rank| rank != Rank::Ace) != piece.reading.other_a
        }
    }
}

/// Whether the `7s` here is one spade, and not all the sevens.
fn is_spade(piece: Piece, at: usize) -> bool {
    let is_destination = |n: usize| n > 0 && piece.all[n - 1] == Token::Onto;
    let is_alike =
        |&n: &usize| piece.all[n].rank() == piece.tokens[at].rank() && !is_destination(n);
    let names_suits = (piece.all.iter()).any(|token| matches!(token, Token::Suits(Suits::Only(_))));
    piece.reading.spade
        || names_suits
        || piece.tokens[..at].contains(&Token::Colon)
        || (0..piece.all.len()).filter(is_alike).count() > 1
}

/// One description of cards, and the tokens after it: `KH`, `red 3`, `3 kings`, `K x3`.
fn cards(piece: Piece<'_>, at: usize) -> Option<(Wanted, &[Token])> {
    let (mut count, rest) = match piece.tokens[at..] {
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
        (Token::Ess(_), None) if !is_spade(piece, at) => None,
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
fn is_count(piece: Piece, at: usize) -> bool {
    let is_other = piece.reading.other_number;
    let piece = piece.tokens;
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
    let is_three = |token: &Token| token.rank() == Some(Some(Rank::Three));
    match next {
        Token::Many(_) => true,
        // The last of `3 3 3` counts nothing that follows it.
        _ if is_three(&piece[at]) && piece[..at].last().is_some_and(is_three) => false,
        Token::Ess(Rank::Three) if makes_no_meld => mentions(Some(Rank::Three)) == 2,
        // `4 7s` is four sevens, but `2 7S 7H` is a wild and two sevens.
        Token::Ess(rank) if !makes_no_meld => {
            mentions(Some(rank)) == 1 && mentions(own) == 1 && !is_other
        }
        // `2 K` is a wild and a king, or else two kings. `2 KH` is only the first.
        Token::One(rank) if !makes_no_meld && is_other => {
            let starts_group = at == 0 || piece[at - 1] == Token::Colon;
            let is_suited = matches!(piece.get(at + 2), Some(Token::Suits(_)));
            starts_group && !is_suited && mentions(rank) == 1 && mentions(own) == 1
        }
        _ => makes_no_meld && next.rank().is_some_and(|rank| is_coloured || rank != own),
    }
}

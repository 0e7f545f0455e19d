//! One turn, told in a sentence.

use super::{
    Style,
    cards::{card, of_rank},
};
use crate::{
    engine::{
        BookKind, Meld, Permission, Seat, Turn,
        text::{count, listed},
    },
    render::Scene,
};

/// Past these, cards and books are counted and not listed.
const MOST_RANKS: usize = 4;
const MOST_BOOKS: usize = 2;

/// `you` is a reader whose seat the scene names "You".
pub fn turn(scene: Scene, turn: &Turn, style: Style, you: Option<Seat>) -> String {
    let name = style.bold(&scene.name(turn.seat));
    if you == Some(turn.seat) {
        told([&name, "were", "your"], turn, style)
    } else {
        turn_by(&name, turn, style)
    }
}

/// The same, with any words for who played it.
pub fn turn_by(player: &str, turn: &Turn, style: Style) -> String {
    told([player, "was", "their"], turn, style)
}

/// The same, for the reader whose turn the computer played.
pub fn turn_played_for_you(turn: &Turn, style: Style) -> String {
    told(["It", "was", "your"], turn, style)
}

/// Beside a picture, which shows what was laid.
pub fn turn_in_brief(player: &str, turn: &Turn, style: Style) -> String {
    let mut deeds = Vec::from_iter(turn.took.map(|(top, cards)| match cards {
        1 => format!("picked up {}", card(top, style)),
        _ => "picked up the pile".into(),
    }));
    let laid = turn.cards_laid();
    deeds.extend(match turn.books.len() {
        _ if turn.opened => Some("went down".into()),
        0 => (laid > 0).then(|| format!("laid {}", count(laid, "card"))),
        1 => Some("made a book".into()),
        books => Some(format!("made {books} books")),
    });
    deeds.extend(turn.reached_knee.then(|| "reached their knee".into()));
    deeds.extend(turn.reached_foot.then(|| "reached their foot".into()));
    if turn.went_out {
        deeds.push(style.bold("went out"));
    } else if let Some(one) = turn.discard {
        deeds.push(format!("threw {}", card(one, style)));
    } else if deeds.is_empty() {
        deeds.push("drew".into());
    }
    format!("{player} {}.", deeds.join(", "))
}

fn told([player, was, their]: [&str; 3], turn: &Turn, style: Style) -> String {
    let the = |one| format!("the {}", card(one, style));
    let mut deeds = vec![match turn.took {
        None => "drew".into(),
        Some((top, 1)) => format!("took {}", the(top)),
        Some((top, cards)) => format!("took {} with {} more", the(top), cards - 1),
    }];
    if turn.red_threes > 0 {
        let threes = count(turn.red_threes.into(), "red three");
        deeds.push(format!("laid aside {threes}"));
    }
    if !turn.laid.is_empty() {
        let verb = if turn.opened {
            "went down with"
        } else {
            "laid"
        };
        deeds.push(format!("{verb} {}", laid(&turn.laid)));
    }
    match turn.books.len() {
        0 => {}
        1..=MOST_BOOKS => {
            let books = turn.books.iter().map(|&one| book(one, style));
            deeds.push(format!("made {}", listed(books, "and")));
        }
        books => deeds.push(format!("made {books} books")),
    }
    if turn.leave == Permission::Refused {
        deeds.push(format!("{was} asked not to go out"));
    }
    deeds.extend(turn.reached_knee.then(|| format!("reached {their} knee")));
    deeds.extend(turn.reached_foot.then(|| format!("reached {their} foot")));
    deeds.extend(turn.discard.map(|one| format!("discarded {}", the(one))));
    deeds.extend(turn.went_out.then(|| style.bold("went out")));
    let deeds = match &deeds[..] {
        [rest @ .., last] if rest.len() > 1 => format!("{}, and {last}", rest.join(", ")),
        _ => listed(deeds, "and"),
    };
    let afterwards = if turn.reshuffled {
        "; the discards then refilled the stock"
    } else if turn.spare_deck {
        "; a fresh deck then refilled the stock"
    } else {
        ""
    };
    format!("{player} {deeds}{afterwards}.")
}

fn laid(melds: &[Meld]) -> String {
    if melds.len() > MOST_RANKS {
        let cards: usize = melds.iter().map(|meld| meld.size()).sum();
        let ranks = listed(melds.iter().map(|meld| meld.rank.meld_word()), "and");
        return format!("{cards} cards ({ranks})");
    }
    let part = |&meld: &Meld| {
        let naturals = of_rank(meld.naturals.into(), meld.rank);
        let wilds = meld.wilds();
        match meld.kind() {
            BookKind::Clean => naturals,
            BookKind::Dirty => format!("{naturals} with {}", count(wilds, "wild")),
            BookKind::Wild if meld.rank.is_wild() => count(wilds, "wild"),
            BookKind::Wild => format!("{} on the {}", count(wilds, "wild"), meld.rank.word(2)),
        }
    };
    listed(melds.iter().map(part), "and")
}

/// `a clean book of kings`.
pub fn book(book: Meld, style: Style) -> String {
    let mark = style.book_mark(book.kind());
    let rank = book.rank.meld_word();
    match book.kind() {
        BookKind::Wild => format!("a {mark}book of {rank}"),
        kind => format!("a {mark}{} book of {rank}", kind.word()),
    }
}

//! One turn, told in a sentence.

use super::{
    Style,
    cards::{card, of_rank},
};
use crate::{
    engine::{BookKind, Leave, Meld, Turn},
    render::{
        Scene,
        words::{book_word, count, list, list_with},
    },
};

/// Past these, cards and books are counted and not listed.
const MOST_RANKS: usize = 4;
const MOST_BOOKS: usize = 2;

pub fn turn(scene: Scene, turn: &Turn, style: Style) -> String {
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
            deeds.push(format!("made {}", list(books)));
        }
        books => deeds.push(format!("made {books} books")),
    }
    if turn.leave == Leave::Refused {
        deeds.push("was asked not to go out".into());
    }
    deeds.extend(turn.reached_foot.then(|| "reached their foot".into()));
    deeds.extend(turn.discard.map(|one| format!("discarded {}", the(one))));
    deeds.extend(turn.went_out.then(|| style.bold("went out")));
    let last_joint = if deeds.len() > 2 { ", and " } else { " and " };
    let afterwards = match turn.reshuffled {
        true => "; the discards then refilled the stock",
        false => "",
    };
    let name = style.bold(&scene.name(turn.seat));
    format!("{name} {}{afterwards}.", list_with(deeds, last_joint))
}

fn laid(melds: &[Meld]) -> String {
    if melds.len() > MOST_RANKS {
        let cards: usize = melds.iter().map(|meld| meld.size()).sum();
        return format!("{cards} cards on {} ranks", melds.len());
    }
    list(melds.iter().map(|&meld| {
        let (naturals, wilds) = (of_rank(meld.naturals.into(), meld.rank), meld.wilds());
        match meld.kind() {
            BookKind::Clean => naturals,
            BookKind::Dirty => format!("{naturals} with {}", count(wilds, "wild")),
            BookKind::Wild if meld.rank.is_wild() => count(wilds, "wild"),
            BookKind::Wild => format!("{} on the {}", count(wilds, "wild"), meld.rank.word(2)),
        }
    }))
}

fn book(book: Meld, style: Style) -> String {
    let (mark, rank) = (style.book_mark(book.kind()), book.rank.meld_word());
    match book.kind() {
        BookKind::Wild => format!("a {mark}book of {rank}"),
        kind => format!("a {mark}{} book of {rank}", book_word(kind)),
    }
}

//! Cards, and a few of them together.

use super::Style;
use crate::{
    engine::{Card, Cards, Group, Rank, Target, text::listed},
    render::words::joined,
};

/// `K♥`, or `king of hearts`.
pub fn card(card: Card, style: Style) -> String {
    match (style.is_spoken(), card.suit()) {
        (true, Some(suit)) => format!("{} of {}", card.rank().word(1), suit.word()),
        (true, None) => card.rank().word(1).into(),
        _ => card.face(),
    }
}

/// `3 kings`.
pub(super) fn of_rank(count: usize, rank: Rank) -> String {
    format!("{count} {}", rank.word(count))
}

/// `2 kings`, `1 joker`: every rank held, with threes told apart by colour.
pub(super) fn by_rank(cards: &Cards) -> Vec<String> {
    let mut counts = Vec::new();
    for &rank in Rank::NATURALS.iter().chain(&[Rank::Two, Rank::Joker]) {
        let held = cards.count_rank(rank);
        counts.extend((held > 0).then(|| of_rank(held, rank)));
    }
    for (colour, red) in [("black", false), ("red", true)] {
        let threes = cards.of_rank(Rank::Three);
        let held = threes.filter(|three| three.is_red() == red).count();
        counts.extend((held > 0).then(|| format!("{held} {colour} {}", Rank::Three.word(held))));
    }
    counts
}

/// A lay, briefly: `3 kings + 1 joker · 1 five on the book`.
pub fn groups(groups: &[Group], style: Style) -> String {
    let group = |group: &Group| {
        let cards: Cards = group.cards.iter().copied().collect();
        let held = if style.is_spoken() {
            listed(by_rank(&cards), "and")
        } else {
            by_rank(&cards).join(" + ")
        };
        let rank = group.meld_rank().meld_word();
        let is_named = cards.wilds() < cards.len();
        match group.to {
            Target::Book if is_named => format!("{held} on the book"),
            Target::Book => format!("{held} on the book of {rank}"),
            Target::Meld if is_named => held,
            Target::Meld => format!("{held} on the {rank}"),
        }
    };
    let laid = groups.iter().filter(|group| !group.cards.is_empty());
    joined(laid.map(group), style.gap())
}

/// Held cards, with their suits if those are wanted and can be shown.
pub(super) fn held(cards: &Cards, suits: bool, style: Style) -> String {
    if suits && !style.is_spoken() {
        with_suits(cards, style)
    } else {
        by_rank(cards).join(", ")
    }
}

fn with_suits(cards: &Cards, style: Style) -> String {
    let ranks = Rank::NATURALS
        .iter()
        .chain(&[Rank::Two, Rank::Joker, Rank::Three]);
    let held = ranks.filter(|&&rank| cards.count_rank(rank) > 0);
    let faces = |&rank: &Rank| joined(cards.of_rank(rank).map(|one| card(one, style)), " ");
    joined(held.map(faces), style.gap())
}

//! One player's own cards.

use super::{
    Style,
    cards::{by_rank, card},
};
use crate::{
    engine::{Cards, Rank, SeatView, text::count},
    render::{
        Scene,
        scene::new_cards,
        words::{first_to_fit, joined},
    },
};

const LONGEST: usize = 700;

/// The hand, what is new in it, and the foot, in at most 700 characters.
pub fn hand(_scene: Scene, view: &SeatView, style: Style) -> String {
    let me = view.me();
    if me.must_pick {
        let piles = count(me.hand, "card");
        return format!("Two piles of {piles} lie face down. Pick one to be your hand.");
    }
    let new = new_cards(view);
    let wording = |suits: bool| {
        let cards = |cards: &Cards| match suits && style != Style::Spoken {
            true => with_suits(cards, style),
            false => by_rank(cards).join(", "),
        };
        let pile = if me.in_foot { "Your foot" } else { "Your hand" };
        let mut lines = vec![match view.hand.len() {
            0 => format!("{}: no cards", style.bold(pile)),
            held => {
                let (pile, held) = (style.bold(pile), count(held, "card"));
                format!("{pile} ({held}): {}", cards(view.hand))
            }
        }];
        if !new.is_empty() {
            lines.push(format!("{}: {}", style.bold("New"), cards(&new)));
        }
        let (foot, size) = (style.bold("Your foot"), count(me.foot, "card"));
        match view.foot {
            _ if me.in_foot => {}
            Some(faces) => lines.push(format!("{foot} ({size}, for later): {}", cards(faces))),
            None => lines.push(format!("{foot}: {size}, face down")),
        }
        lines.join("\n")
    };
    first_to_fit(LONGEST, [true, false].into_iter().map(wording))
}

fn with_suits(cards: &Cards, style: Style) -> String {
    let ranks = Rank::NATURALS
        .iter()
        .chain(&[Rank::Two, Rank::Joker, Rank::Three]);
    let held = ranks.filter(|&&rank| cards.count_rank(rank) > 0);
    let faces = |&rank: &Rank| joined(cards.of_rank(rank).map(|one| card(one, style)), " ");
    joined(held.map(faces), style.gap())
}

//! One player's own cards.

use super::{
    Style,
    cards::{card, held},
};
use crate::{
    engine::{Cards, Pile, SeatView, text::count},
    render::{Scene, scene::new_cards, words::first_to_fit},
};

const LONGEST: usize = 700;

/// The hand, what is new in it, and the foot, in at most 700 characters.
pub fn hand(_scene: Scene, view: &SeatView, style: Style) -> String {
    let me = view.me();
    if me.must_pick {
        let piles = count(me.hand, "card");
        let shown = view.shown().map_or(String::new(), |shown| {
            let [first, second] = shown.map(|one| style.bold(&card(one, style)));
            format!(" Pile 1 shows the {first}, and pile 2 the {second}.")
        });
        return format!("Two piles of {piles} lie face down.{shown} Pick one to be your hand.");
    }
    let new = new_cards(view);
    let wording = |suits: bool| {
        let cards = |cards: &Cards| held(cards, suits, style);
        let pile = &format!("Your {}", me.pile(view.rules()));
        let mut lines = vec![match view.hand.len() {
            0 => format!("{}: no cards", style.bold(pile)),
            held => {
                let pile = style.bold(pile);
                let held = count(held, "card");
                format!("{pile} ({held}): {}", cards(view.hand))
            }
        }];
        if !new.is_empty() {
            lines.push(format!("{}: {}", style.bold("New"), cards(&new)));
        }
        for (pile, size) in me.face_down() {
            let name = style.bold(&format!("Your {pile}"));
            let size = count(size, "card");
            lines.push(match view.foot.filter(|_| pile == Pile::Foot) {
                Some(faces) => format!("{name} ({size}, for later): {}", cards(faces)),
                None => format!("{name}: {size}, face down"),
            });
        }
        lines.join("\n")
    };
    first_to_fit(LONGEST, [true, false].into_iter().map(wording))
}

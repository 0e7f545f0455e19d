//! Cards that a player holds, fanned out by rank.

use super::{
    cards::{self, card_at, corner_width, height_for},
    felt::{PADDING, ROOM},
    flow::Flow,
    paint::{Area, Canvas, Ink, Pen, SMALL},
};
use crate::engine::{Card, Cards, Rank};

/// New cards stand this far above the rest.
const RAISE: i32 = 12;
const GAP: i32 = 10;
/// The width of a pile that stands for a whole rank.
const PILE: i32 = 66;
const PILE_DEPTH: i32 = 4;

/// The cards of one rank, the new ones last and marked true.
pub type Run = Vec<(Card, bool)>;

pub struct Held {
    runs: Flow<Run>,
    card: i32,
    /// Whether there are too many to fan, so that each rank is one counted pile.
    in_piles: bool,
}

impl Held {
    /// At the first of the card widths that needs no more than its number of rows.
    pub fn new(cards: &Cards, new: &Cards, sizes: &[(i32, i32)]) -> Held {
        let runs = runs(cards, new);
        let arrange = |card: i32, in_piles: bool| {
            let mut flow = Flow::new(ROOM - 2 * PADDING, GAP);
            for run in &runs {
                let under = (run.len() as i32 - 1) * corner_width(card);
                flow.add(
                    run.clone(),
                    card + if in_piles { PILE_DEPTH } else { under },
                );
            }
            Held {
                runs: flow,
                card,
                in_piles,
            }
        };
        let fanned = sizes.iter().find_map(|&(card, rows)| {
            Some(arrange(card, false))
                .filter(|held| held.runs.rows() <= rows && !held.runs.overflows())
        });
        fanned.unwrap_or_else(|| arrange(PILE, true))
    }

    fn row(&self) -> i32 {
        RAISE + height_for(self.card) + 6
    }

    pub fn height(&self) -> i32 {
        self.runs.rows() * self.row()
    }

    pub fn draw(&self, canvas: &mut Canvas, left: i32, top: i32) {
        for (run, x, row) in &self.runs.placed {
            let x = x + self.runs.to_centre(*row);
            let first = card_at(left + x, top + row * self.row() + RAISE, self.card);
            if self.in_piles {
                pile(canvas, first, run)
            } else {
                fan(canvas, first, run)
            }
        }
    }
}

pub fn in_order(cards: &Cards) -> Vec<Card> {
    let runs = runs(cards, &Cards::NONE).into_iter();
    runs.flatten().map(|(card, _)| card).collect()
}

/// Naturals from low to high, then wilds, then threes. Red threes cost more, so they lie apart.
pub fn runs(cards: &Cards, new: &Cards) -> Vec<Run> {
    let mut old = cards.clone();
    new.iter().for_each(|card| _ = old.remove(card));
    let ranks = Rank::NATURALS
        .iter()
        .chain(&[Rank::Two, Rank::Joker, Rank::Three]);
    let kinds = ranks
        .map(|&rank| (rank, false))
        .chain([(Rank::Three, true)]);
    let run = |(rank, red_three): (Rank, bool)| -> Run {
        let old = old.of_rank(rank).map(|card| (card, false));
        let all = old.chain(new.of_rank(rank).map(|card| (card, true)));
        all.filter(|(card, _)| card.is_red_three() == red_three)
            .collect()
    };
    kinds.map(run).filter(|run| !run.is_empty()).collect()
}

fn fan(canvas: &mut Canvas, first: Area, run: &Run) {
    let step = corner_width(first.width);
    let place = |n: usize| first.moved(n as i32 * step, if run[n].1 { -RAISE } else { 0 });
    (0..run.len()).for_each(|n| cards::shadow(canvas, place(n)));
    for (n, &(card, _)) in run.iter().enumerate() {
        cards::face(canvas, place(n), card, n + 1 < run.len());
    }
    if let Some(first_new) = run.iter().position(|held| held.1) {
        let from = place(first_new);
        let to = place(run.len() - 1);
        let width = to.right() - from.x;
        band(canvas, Area { width, ..from }, run.len() - first_new);
    }
}

/// Runs along the bottom of raised cards.
fn band(canvas: &mut Canvas, cards: Area, new: usize) {
    let band = Area::new(cards.x, cards.bottom() - 8, cards.width, RAISE + 10);
    let text = if new > 1 {
        format!("{new} new")
    } else {
        "new".into()
    };
    let ((x, y), pen) = (band.middle(), Pen::bold(SMALL, Ink::White).centred());
    let text = if pen.width(&text) > band.width {
        format!("+{new}")
    } else {
        text
    };
    canvas.rounded(band, 6, Ink::Blue);
    canvas.write(&text, (x, y - 1), pen);
}

fn pile(canvas: &mut Canvas, place: Area, run: &Run) {
    let card = run[0].0;
    let new = run.iter().filter(|held| held.1).count();
    let top = place.moved(0, if new > 0 { -RAISE } else { 0 });
    cards::underneath(canvas, top, if run.len() > 1 { PILE_DEPTH } else { 0 });
    let ink = if card.is_red_three() {
        Ink::Red
    } else {
        Ink::Black
    };
    cards::counted(canvas, top, card.rank(), run.len(), ink);
    if new > 0 {
        band(canvas, top.moved(0, 2), new);
    }
}

//! A round's score as counts, apart from what the rules pay for each.
//!
//! The network forecasts counts, so that one set of weights serves any bonuses.

use super::network::LINES;
use crate::engine::{BookKind, Card, Rank, Rules, Side, Suit};

/// Clean, dirty, wild and special books, going out, card values, threes held.
pub type Tally = [f32; LINES];

pub const GOING_OUT: usize = 4;
pub const CARDS: usize = 5;
pub const THREES: usize = 6;

/// The points for one of each line.
pub fn stakes(rules: &Rules) -> Tally {
    let cards: i32 = Rank::ALL.iter().map(|&rank| rules.value(rank)).sum();
    let three = |suit| -rules.held_score(Card::new(Rank::Three, suit));
    [
        rules.clean_bonus,
        rules.dirty_bonus,
        if rules.wild_melds {
            rules.wild_bonus
        } else {
            0
        },
        special_stake(rules),
        rules.going_out_bonus,
        // These two are scaled to be about as large as a book.
        (2 * cards).max(1),
        (three(Suit::Hearts) + three(Suit::Spades)).max(1),
    ]
    .map(|points| points as f32)
}

/// About how far one round moves a side's lead, up or down.
pub fn spread(rules: &Rules) -> f32 {
    let [clean, dirty, wild, special, going_out, cards, _] = stakes(rules).map(f32::abs);
    1.2 * (clean + dirty + going_out + cards) + 0.6 * (wild + special)
}

/// What the best special book earns beyond a clean one. The others count as a share of it.
fn special_stake(rules: &Rules) -> i32 {
    let gains = rules
        .books_with_own_bonus()
        .map(|(_, bonus)| bonus - rules.clean_bonus);
    gains.max().unwrap_or(0)
}

/// The books on a side's table.
pub fn books(side: &Side, rules: &Rules) -> Tally {
    let mut tally = [0.0; LINES];
    for book in &side.books {
        tally[book.kind() as usize] += 1.0;
        if let (BookKind::Clean, Some(bonus)) = (book.kind(), rules.special_bonus_of(book.rank)) {
            tally[3] += match special_stake(rules) {
                0 => 1.0,
                stake => (bonus - rules.clean_bonus) as f32 / stake as f32,
            };
        }
    }
    tally
}

pub fn points(tally: &Tally, stakes: &Tally) -> f32 {
    (0..LINES).map(|line| tally[line] * stakes[line]).sum()
}

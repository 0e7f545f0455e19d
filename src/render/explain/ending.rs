//! How a round ends, and how it is scored.

use std::sync::Arc;

use super::Paragraph;
use crate::{
    engine::{Rank, Rules, rules::LastDiscard, text::listed},
    render::words::joined,
};

pub(super) fn going_out(rules: &Rules) -> Paragraph {
    let all = Arc::new(rules.clone());
    let ranks = Vec::from_iter(rules.needed_ranks());
    let books = |round| all.at(rules.players[0], round).books_to_go_out();
    let rounds = rules.rounds_whose_books_vary();
    let by_round = |list: &[usize], unvarying: usize, kind: &str| match list {
        [] => (unvarying > 0).then(|| format!("{kind} {unvarying}")),
        _ => Some(format!(
            "{kind} {}",
            joined(list.iter().map(usize::to_string), "/")
        )),
    };
    let needs = match rounds {
        1 => format!("Your side needs {} first.", books(0).naming(&ranks)),
        _ => {
            let kinds = [
                by_round(&rules.varying.clean_books, rules.clean_books, "clean"),
                by_round(&rules.varying.dirty_books, rules.dirty_books, "dirty"),
                by_round(&rules.varying.wild_books, rules.wild_books, "of wilds"),
            ];
            let specials = ranks
                .iter()
                .map(|rank| format!("a clean one of {}", rank.meld_word()));
            let kinds = listed(kinds.into_iter().flatten().chain(specials), "and");
            format!(
                "Your side first needs its books, round by round with the last repeating: {kinds}."
            )
        }
    };
    let needs_books = (0..rounds).any(|round| books(round).total() > 0);
    let how = match rules.last_discard {
        LastDiscard::Required => "discarding",
        LastDiscard::Forbidden => "laying",
        LastDiscard::Optional => "laying or discarding",
    };
    let asking = if rules.yes_obliges {
        "When you can, you must ask your partner, and after a yes you must go out."
    } else {
        "You must ask your partner, and hear yes, in that turn."
    };
    let partners = match (rules.partners_in_foot, rules.partner_played_foot) {
        (true, true) => "Every partner must be in their foot, and have played from it.",
        (false, true) => "Every partner must have played from their foot.",
        _ => "Every partner must be in their foot.",
    };
    let waits_for_partners = rules.partners_in_foot || rules.partner_played_foot;
    let until = if rules.float_by_laying {
        "Until you may, you can lay or discard your last card and play on with none."
    } else if rules.floating {
        "Until you may, you can discard your last card and play on with none."
    } else {
        "Until you may, you must keep two cards of your foot."
    };
    let is_ever_barred = needs_books
        || waits_for_partners
        || rules.ask_to_go_out
        || rules.floating
        || rules.last_discard == LastDiscard::Forbidden;
    Paragraph::default()
        .say(format!(
            "You go out, and end the round, by {how} the last card of your foot."
        ))
        .say_if(rules.last_turn, "Everyone else then has one last turn.")
        .say_if(needs_books, needs)
        .say_if(waits_for_partners, partners)
        .say_if(rules.ask_to_go_out, asking)
        .say_if(is_ever_barred, until)
}

/// What things score, each by its name.
pub struct Points {
    pub cards: Vec<(String, i32)>,
    pub bonuses: Vec<(String, i32)>,
    pub notes: Vec<&'static str>,
}

pub fn points(rules: &Rules) -> Points {
    let span = |from: Rank, to: Rank| {
        if from == to {
            from.word(1).into()
        } else {
            format!("{} to {}", from.word(1), to.word(1))
        }
    };
    let lowest = rules.lowest_high_card;
    let below = Rank::ALL[lowest.index().saturating_sub(1)];
    let cards = [
        (rules.jokers_per_deck > 0).then(|| ("joker".into(), rules.joker)),
        Some(("two".into(), rules.deuce)),
        Some(("ace".into(), rules.ace)),
        (lowest <= Rank::King).then(|| (span(lowest, Rank::King), rules.high_card)),
        (lowest > Rank::Four).then(|| (span(Rank::Four, below), rules.low_card)),
        (rules.meld_threes).map(|_| ("three in a meld".into(), rules.value(Rank::Three))),
        Some(("red three still held".into(), rules.red_three)),
        Some(("black three still held".into(), rules.black_three)),
    ];
    let special =
        |&(rank, bonus): &(Rank, i32)| (format!("clean book of {}", rank.meld_word()), bonus);
    let (set, set_bonus) = rules.red_three_set.unwrap_or_default();
    let cut = match rules.players[..] {
        [_, _, ..] if rules.dealer_cuts => "cutting exactly the deal".into(),
        _ => format!(
            "cutting exactly {} cards",
            rules.perfect_cut(rules.players[0])
        ),
    };
    let others = [
        ("dirty book", rules.dirty_bonus),
        ("book of wilds", rules.wild_bonus),
        ("red three laid aside", rules.red_three_bonus),
        (&format!("each {set} of them, instead,"), set_bonus),
        ("going out", rules.going_out_bonus),
        (&cut, rules.perfect_cut_bonus),
    ];
    let mut bonuses = vec![("clean book".into(), rules.clean_bonus)];
    bonuses.extend(rules.special_books.iter().map(special));
    bonuses.extend(
        rules
            .three_bonus
            .map(|bonus| ("book of threes".into(), bonus)),
    );
    bonuses.extend(
        others
            .into_iter()
            .filter(|it| it.1 > 0)
            .map(|(what, bonus)| (what.into(), bonus)),
    );
    let need_down = "Red threes laid aside count against a side that never went down.";
    Points {
        cards: cards.into_iter().flatten().collect(),
        bonuses,
        notes: Vec::from_iter(rules.red_threes_need_down.then_some(need_down)),
    }
}

pub(super) fn scoring(rules: &Rules) -> Paragraph {
    let Points {
        cards,
        bonuses,
        notes,
    } = points(rules);
    let list = |rows: Vec<(String, i32)>| {
        joined(
            rows.iter().map(|(what, points)| format!("{what} {points}")),
            ", ",
        )
    };
    let scoring = Paragraph::default()
        .say("Cards on the table count for you, and cards in a hand or foot against you:")
        .say(format!("{}.", list(cards)))
        .say(format!("Bonuses: {}.", list(bonuses)));
    notes.into_iter().fold(scoring, Paragraph::say)
}

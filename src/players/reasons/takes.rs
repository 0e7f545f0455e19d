//! Why to pick up the pile, or to leave it.

use super::{
    few,
    lays::{milestone, of_lays, to_hold_back},
};
use crate::{
    engine::{Card, SeatView},
    players::prospect::Prospect,
};

/// One of the two takes, and the other draws.
pub(super) fn of_take(view: &SeatView, better: &Prospect, worse: &Prospect) -> Option<String> {
    if better.goes_out != worse.goes_out {
        of_lays(view, better, worse)
    } else if better.takes {
        milestone(view, better, worse).or_else(|| to_take(view, better))
    } else {
        to_draw(view, better, worse)
    }
}

/// The top discard, and the cards that come with it.
fn pile<'a>(view: &SeatView<'a>) -> Option<(&'a Card, &'a [Card])> {
    view.table.discards_taken().split_last()
}

fn matches(take: &Prospect, card: Card) -> bool {
    let rank = card.rank();
    rank.is_natural() && (take.side.meld(rank).size() > 0 || take.hand.count_rank(rank) > 1)
}

fn to_take(view: &SeatView, take: &Prospect) -> Option<String> {
    let (top, under) = pile(view)?;
    let wilds = under.iter().filter(|card| card.is_wild()).count();
    let matching = under.iter().filter(|&&card| matches(take, card)).count();
    Some(if wilds > 0 {
        format!("The pile brings you {}.", few(wilds, "wild"))
    } else if matching > 0 {
        let cards = few(matching, "more card");
        format!("The discard goes down, and the pile brings {cards} that you can use.")
    } else {
        let name = top.rank().meld_word();
        format!("The discard goes straight down with your {name}.")
    })
}

fn to_draw(view: &SeatView, draw: &Prospect, take: &Prospect) -> Option<String> {
    let rules = view.rules();
    let (_, under) = pile(view)?;
    let is_stuck = |card: &&Card| {
        !(rules.melds_freely(card.meld_rank()) || (rules.lay_red_threes && card.is_red_three()))
    };
    let threes = under.iter().filter(is_stuck).count();
    let is_odd = |card: &&Card| card.rank().is_natural() && !matches(take, **card);
    let odd = under.iter().filter(is_odd).count();
    let brought = under.len() + 1 + view.table.top_up();
    let spends_wild = take
        .groups
        .iter()
        .flat_map(|it| &it.cards)
        .any(|it| it.is_wild());
    let has_no_wild =
        view.table.top_up() == 0 && !view.table.discards_taken().iter().any(|it| it.is_wild());
    Some(if threes > 0 {
        let threes = few(threes, "three");
        let why = if rules.meld_threes.is_some() {
            " that you could not meld"
        } else {
            ", and threes never meld"
        };
        format!("The pile would bring you {threes}{why}.")
    } else if spends_wild {
        return to_hold_back(view, draw, take);
    } else if odd > 0 {
        format!(
            "The pile would bring you {} with no match.",
            few(odd, "card")
        )
    } else if brought < rules.draw {
        let (fewer, more) = (few(brought, "card"), few(rules.draw, "card"));
        format!("Picking up brings you only {fewer}, and a draw brings {more}.")
    } else if take.hand.len() > view.hand.len() + rules.draw {
        format!(
            "The pile would leave you {} to get rid of.",
            few(take.hand.len(), "card")
        )
    } else if has_no_wild && view.unseen().wilds() > 0 {
        "The stock may bring you a wild, and the pile has none.".into()
    } else {
        return None;
    })
}

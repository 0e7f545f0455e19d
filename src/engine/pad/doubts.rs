//! Counts that cannot be right. People may still mean them, so they are only questioned.

use std::fmt;

use super::count::{Count, Line};
use crate::engine::{Card, Cards, Rank, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// With the books that are lacking, in words.
    OutWithoutBooks(String),
    OutWithCards,
    /// Another side has gone out of this round.
    AlreadyOut,
    /// The cards laid are worth less than this, which their books alone come to.
    LessThanBooks(i32),
    UnderMinimum(i32),
    /// Every card is worth a multiple of this.
    NoSuchSum(i32),
    MoreThanThePack,
    TooManyRedThrees(usize),
    TooManyCuts,
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Doubt::OutWithoutBooks(lacking) => {
                write!(f, "To go out, they would still need {lacking}.")
            }
            Doubt::OutWithCards => write!(f, "Someone who goes out has no cards left to hold."),
            Doubt::AlreadyOut => write!(
                f,
                "Another side went out of this round, and would lose its bonus."
            ),
            Doubt::LessThanBooks(least) => write!(
                f,
                "The cards in those books are worth at least {least}, which is more than the cards laid."
            ),
            Doubt::UnderMinimum(minimum) => write!(
                f,
                "It takes {minimum} points to go down in this round, which is more than the cards laid."
            ),
            Doubt::NoSuchSum(step) => {
                write!(f, "Cards always add up to a multiple of {step}.")
            }
            Doubt::MoreThanThePack => write!(f, "That is more than all the cards in the game."),
            Doubt::TooManyRedThrees(most) => write!(f, "There are only {most} red threes."),
            Doubt::TooManyCuts => write!(
                f,
                "That is more perfect cuts than there are players who cut."
            ),
        }
    }
}

/// `rules` are the round's own.
pub(super) fn about(
    count: &Count,
    rules: &Rules,
    (players, minimum): (usize, i32),
    went_out: bool,
) -> Vec<Doubt> {
    let side = count.side();
    let most_decks = rules.decks.iter().copied().max().unwrap_or(0);
    // One name may stand for a whole side, so a number that the rules lack gets their largest pack.
    let decks = rules.decks_for(players).unwrap_or(most_decks.max(players));
    let pack = Cards::pack(decks + rules.spare_decks, rules.jokers_per_deck);
    let worth = |card: Card| rules.held_score(card).abs();
    let ranks = rules
        .ranks_to_go_out_with()
        .iter()
        .chain(&[Rank::Two, Rank::Joker]);
    let values = ranks.map(|&rank| rules.value(rank));
    let cheapest = values.min().unwrap_or(0);
    let step = pack.iter().map(worth).fold(0, gcd);
    let step = gcd(step, rules.value(Rank::Three)).max(1);
    let in_books = side.books.len() * rules.book_size;
    let least = in_books as i32 * cheapest;
    let [laid, held] = [Line::Laid, Line::Held].map(|line| count.get(line).unwrap_or(0));
    let is_counted = count.is_made(rules) && count.get(Line::Total).is_none();
    let is_alone = rules.side_size == 1 && rules.decks_for(players).is_some();
    let most_threes = pack.iter().filter(|card| card.is_red_three()).count();
    let checks = [
        (
            went_out && is_counted && side.lacking(rules).total() > 0,
            Doubt::OutWithoutBooks(side.lacking_in_words(rules)),
        ),
        (went_out && is_alone && held > 0, Doubt::OutWithCards),
        ((1..least).contains(&laid), Doubt::LessThanBooks(least)),
        (
            (least.max(1)..minimum).contains(&laid),
            Doubt::UnderMinimum(minimum),
        ),
        (laid % step != 0 || held % step != 0, Doubt::NoSuchSum(step)),
        (
            in_books > pack.len() || laid + held > pack.iter().map(worth).sum(),
            Doubt::MoreThanThePack,
        ),
        (
            usize::from(side.red_threes) > most_threes,
            Doubt::TooManyRedThrees(most_threes),
        ),
        (
            usize::from(side.perfect_cuts) > rules.cutters(players.max(rules.side_size)),
            Doubt::TooManyCuts,
        ),
    ];
    let found = checks.into_iter().filter(|(is_found, _)| *is_found);
    found.map(|(_, doubt)| doubt).collect()
}

fn gcd(one: i32, other: i32) -> i32 {
    if other == 0 {
        one
    } else {
        gcd(other, one % other)
    }
}

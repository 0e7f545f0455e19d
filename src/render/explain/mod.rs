//! A rule set in plain words.

mod ending;
mod play;

use crate::engine::{
    Rules,
    rules::{FirstPlayer, MAX_ROUNDS, Passing, ShownCard},
    text::{count, listed},
};

/// Headings and paragraphs, with no markup and nothing that a user wrote.
pub fn rules(rules: &Rules) -> Vec<(&'static str, String)> {
    let sections = [
        ("The game", game(rules)),
        ("The deal", deal(rules)),
        ("A turn", play::turn(rules)),
        ("Melds and books", play::melds(rules)),
        ("Going out", ending::going_out(rules)),
        ("Scoring", ending::scoring(rules)),
    ];
    (sections.map(|(heading, paragraph)| (heading, paragraph.0.join(" ")))).into()
}

#[derive(Default)]
struct Paragraph(Vec<String>);

impl Paragraph {
    fn say(mut self, sentence: impl Into<String>) -> Paragraph {
        self.0.push(sentence.into());
        self
    }

    fn say_if(self, applies: bool, sentence: impl Into<String>) -> Paragraph {
        if applies { self.say(sentence) } else { self }
    }
}

/// `in pairs`, or `in pairs at 4 or 6, otherwise alone`.
pub fn sides(rules: &Rules) -> String {
    let word = |side_size| match side_size {
        1 => "alone".into(),
        2 => "in pairs".into(),
        size => format!("in sides of {size}"),
    };
    if rules.varying.side_size.is_empty() {
        return word(rules.side_size);
    }
    let mut side_sizes = rules.varying.side_size.clone();
    side_sizes.sort_unstable();
    side_sizes.dedup();
    let others = side_sizes[1..].iter().map(|&side_size| {
        let tables = rules.players.iter();
        let tables = tables.filter(|&&players| rules.side_size_for(players) == side_size);
        format!("{} at {}, ", word(side_size), listed(tables, "or"))
    });
    format!(
        "{}otherwise {}",
        String::from_iter(others),
        word(side_sizes[0])
    )
}

fn game(rules: &Rules) -> Paragraph {
    let sides = if !rules.has_partners() {
        "each playing alone".into()
    } else if rules.varying.side_size.is_empty() {
        format!("{} who share melds and a score", sides(rules))
    } else {
        format!("{}. Partners share melds and a score", sides(rules))
    };
    let length = match rules.rounds() {
        Some(rounds) => format!("after {}", count(rounds, "round")),
        None => format!(
            "once a side has {} points, or after {MAX_ROUNDS} rounds,",
            rules.target_score
        ),
    };
    let first = match rules.first_player {
        FirstPlayer::Random => "A player chosen at random",
        FirstPlayer::Oldest => "The oldest account",
    };
    Paragraph::default()
        .say(format!("For {} players, {sides}.", rules.sizes_in_words()))
        .say(format!("The highest total {length} wins."))
        .say(format!(
            "{first} starts, and the start moves one seat on each round."
        ))
}

fn decks(rules: &Rules) -> String {
    let sizes = || rules.decks.iter().zip(&rules.players);
    let is_over_by = |spare: usize| sizes().all(|(decks, players)| *decks == players + spare);
    let decks = if rules.decks.iter().all(|&it| it == rules.decks[0]) {
        count(rules.decks[0], "deck")
    } else if is_over_by(0) {
        "a deck for each player".into()
    } else if is_over_by(1) {
        "one more deck than there are players".into()
    } else {
        let each =
            sizes().map(|(&decks, players)| format!("{} for {players}", count(decks, "deck")));
        listed(each, "and")
    };
    format!("Use {decks}.")
}

fn deal(rules: &Rules) -> Paragraph {
    let way = |passing: &Passing| match passing {
        Passing::Left => "left",
        Passing::Right => "right",
        Passing::Partner => "to a partner",
        Passing::Keep => "not at all",
        Passing::Both => "both ways",
    };
    let passing = match rules.passing[..] {
        [Passing::Both] => "Each player passes one pile to each neighbour.".into(),
        [ref one] => format!("Each player passes one pile {}.", way(one)),
        ref all => format!(
            "Piles are passed, round by round: {}.",
            listed(all.iter().map(way), "and then")
        ),
    };
    let passes = rules.passing.iter().any(|&way| way != Passing::Keep);
    let foot = match (rules.peek_at_foot, rules.knee_size) {
        (true, 0) => "You may look at your foot, and play from it once your hand is used up.",
        (true, _) => "You may look at your foot, but not at your knee.",
        (false, 0) => "The foot stays face down until your hand is used up.",
        (false, _) => "Each stays face down until the one before it is used up.",
    };
    let piles = match Vec::from_iter(rules.pile_sizes())[..] {
        [hand, knee, foot] => format!(
            "three piles, and plays them in turn: a hand of {hand} cards, a knee of {knee} and a foot of {foot}"
        ),
        [hand, foot] if hand != foot => format!("a hand of {hand} cards and a foot of {foot}"),
        _ => format!("two piles of {} cards: a hand and a foot", rules.pile_size),
    };
    let settled = |which| {
        format!(
            "You see one card of each pile: the {which} one's pile is your hand, and with a tie you pick."
        )
    };
    let picking = match rules.shown_card {
        None => "You pick, unseen, which is your hand.".into(),
        Some(ShownCard::Choose) => {
            "You see one card of each pile, and pick which is your hand.".into()
        }
        Some(ShownCard::Lower) => settled("lower"),
        Some(ShownCard::Higher) => settled("higher"),
    };
    let jokers = match rules.jokers_per_deck {
        0 => "There are no jokers.".into(),
        jokers => format!("Each deck has {}.", count(jokers, "joker")),
    };
    Paragraph::default()
        .say(decks(rules))
        .say_if(rules.jokers_per_deck != 2, jokers)
        .say(format!("Everyone gets {piles}."))
        .say_if(passes, passing)
        .say_if(
            passes && rules.knee_size > 0,
            "The knee goes with the foot.",
        )
        .say_if(rules.pick_hand, picking)
        .say(foot)
        .say_if(rules.turn_up, "One card is turned up as the first discard.")
        .say_if(
            rules.bury_upcard,
            "A wild or a red three is buried, and another turned.",
        )
        .say_if(
            rules.split_stock,
            "Each player draws from their own share of the stock.",
        )
}

//! A rule set in plain words.

mod ending;
mod play;

use crate::engine::{
    Rules,
    rules::{FirstPlayer, MAX_ROUNDS, Passing, ShownCard},
    text::{count, listed},
};

pub use ending::{Points, points};

/// Headings and paragraphs, with no markup and nothing that a user wrote.
pub fn rules(rules: &Rules) -> Vec<(&'static str, String)> {
    let mut sections = vec![("The game", game(rules).text())];
    sections.extend(play_of_a_round(rules));
    sections.push(("Scoring", ending::scoring(rules).text()));
    sections
}

/// The same from the deal to going out.
pub fn play_of_a_round(rules: &Rules) -> Vec<(&'static str, String)> {
    let sections = [
        ("The deal", deal(rules)),
        ("A turn", play::turn(rules)),
        ("Going down", play::going_down(rules)),
        ("Melds and books", play::melds(rules)),
        ("Going out", ending::going_out(rules)),
    ];
    (sections.map(|(heading, paragraph)| (heading, paragraph.text()))).into()
}

/// `4 or 6 players, in pairs, 4 rounds`.
pub fn summary(rules: &Rules) -> String {
    let length = match rules.rounds() {
        Some(rounds) => count(rounds, "round"),
        None => format!("played to {}", rules.target_score),
    };
    let (sizes, sides) = (rules.sizes_in_brief(), rules.sides_in_words());
    format!("{sizes} players, {sides}, {length}")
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

    fn text(self) -> String {
        self.0.join(" ")
    }
}

fn game(rules: &Rules) -> Paragraph {
    let sides = if !rules.has_partners() {
        "each playing alone".into()
    } else if rules.varying.side_size.is_empty() {
        format!("{} who share melds and a score", rules.sides_in_words())
    } else {
        format!(
            "{}. Partners share melds and a score",
            rules.sides_in_words()
        )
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

fn deal(rules: &Rules) -> Paragraph {
    let passing = match rules.passing[..] {
        [Passing::Both] => "Each player passes one pile to each neighbour.".into(),
        [ref one] => format!("Each player passes one pile {}.", one.words()),
        ref all => format!(
            "Piles are passed, round by round: {}.",
            listed(all.iter().map(|way| way.words()), "and then")
        ),
    };
    let passes = rules.passing.iter().any(|&way| way != Passing::Keep);
    let foot = match (rules.peek_at_foot, rules.knee_size) {
        (true, 0) if rules.foot_on_first_book => "You may look at your foot.",
        (false, 0) if rules.foot_on_first_book => "The foot stays face down.",
        (false, _) if rules.foot_on_first_book => "The knee and the foot stay face down.",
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
    let others = rules
        .bury_ranks
        .iter()
        .map(|rank| format!("any {}", rank.word(1)));
    let buried = ["A wild".into(), "a red three".into()]
        .into_iter()
        .chain(others);
    Paragraph::default()
        .say(format!("Use {}.", rules.decks_in_words()))
        .say_if(rules.jokers_per_deck != 2, jokers)
        .say(format!("Everyone gets {piles}."))
        .say_if(passes, passing)
        .say_if(
            passes && rules.knee_size > 0,
            "The knee goes with the foot.",
        )
        .say_if(rules.pick_hand, picking)
        .say(foot)
        .say_if(
            rules.foot_on_first_book,
            format!(
                "Your {} joins your hand when you finish a book, and until then you keep a card.",
                if rules.knee_size > 0 { "knee" } else { "foot" }
            ),
        )
        .say_if(
            rules.dealer_cuts,
            "Only the dealer cuts, for the whole table.",
        )
        .say_if(rules.turn_up, "One card is turned up as the first discard.")
        .say_if(
            rules.bury_upcard,
            format!("{} is buried, and another turned.", listed(buried, "or")),
        )
        .say_if(
            rules.stock_piles > 1,
            format!("The stock lies in {} piles.", rules.stock_piles),
        )
        .say_if(
            rules.split_stock,
            "Each player draws from their own share of the stock.",
        )
}

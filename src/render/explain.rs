//! A rule set in plain words.

use crate::engine::{
    Rank, Rules,
    rules::{FirstPlayer, MAX_ROUNDS, Passing},
    text::{count, listed},
};

/// Headings and paragraphs, with no markup and nothing that a user wrote.
pub fn rules(rules: &Rules) -> Vec<(&'static str, String)> {
    let sections = [
        ("The game", game(rules)),
        ("The deal", deal(rules)),
        ("A turn", turn(rules)),
        ("Melds and books", melds(rules)),
        ("Going out", going_out(rules)),
        ("Scoring", scoring(rules)),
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

fn game(rules: &Rules) -> Paragraph {
    let sides = match rules.side_size {
        1 => "each playing alone".into(),
        2 => "in pairs who share melds and a score".into(),
        size => format!("in sides of {size} who share melds and a score"),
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
    let foot = match rules.peek_at_foot {
        true => "You may look at your foot, and play from it once your hand is used up.",
        false => "The foot stays face down until your hand is used up.",
    };
    Paragraph::default()
        .say(format!(
            "Everyone gets two piles of {} cards: a hand and a foot.",
            rules.pile_size
        ))
        .say_if(passes, passing)
        .say_if(rules.pick_hand, "You pick, unseen, which is your hand.")
        .say(foot)
        .say_if(rules.turn_up, "One card is turned up as the first discard.")
}

fn turn(rules: &Rules) -> Paragraph {
    let taken = match (rules.take_whole_pile, rules.cards_taken(usize::MAX)) {
        (true, _) => "the whole discard pile".into(),
        (_, 1) => "the top discard".into(),
        (_, most) if most > rules.take => format!("up to {most} cards from the discard pile"),
        (_, cards) => format!("the top {cards} discards"),
    };
    let or_wild = match rules.take_with_wild {
        true => ", or one and a wild",
        false => "",
    };
    let empty_stock = match rules.reshuffles {
        0 => "If the stock runs out, the round ends.".into(),
        times => format!(
            "The discards refill an empty stock {} a round; after that, the round ends.",
            match times {
                1 => "once".into(),
                _ => format!("{times} times"),
            }
        ),
    };
    Paragraph::default()
        .say(format!(
            "Draw {} or take {taken}; lay what you like; then discard one card.",
            count(rules.draw, "card")
        ))
        .say(format!(
            "To take, lay the top card at once with two of its rank from your hand{or_wild}."
        ))
        .say("A three or a wild on top cannot be taken.")
        .say_if(
            rules.take > 1,
            format!("The pile must hold {} cards.", rules.take),
        )
        .say_if(
            rules.take_only_when_down,
            "Your side must have made its first lay.",
        )
        .say_if(
            rules.lay_red_threes,
            "A red three in your hand is laid aside at once and replaced.",
        )
        .say(empty_stock)
}

fn melds(rules: &Rules) -> Paragraph {
    let most = match rules.wilds_on_dirty_books {
        true => rules.max_wilds,
        false => rules.wilds_allowed(rules.book_size),
    };
    let share = match (rules.twice_as_many_naturals, rules.naturals_outnumber_wilds) {
        (true, _) => "at least twice as many naturals",
        (_, true) => "more naturals than wilds",
        _ => "at least one natural",
    };
    let wilds = match most {
        0 => "Jokers and twos are wild, but may not join naturals.".into(),
        _ => format!("Jokers and twos are wild: a meld holds at most {most}, and {share}."),
    };
    let adding = match (rules.add_to_books, rules.wilds_on_dirty_books) {
        (false, _) => "A book takes no more cards.",
        (true, false) => "Only naturals may be added to a book.",
        (true, true) => "Naturals may be added to a book, and wilds to a dirty one.",
    };
    let by_round = match (rules.minimums.len(), rules.rounds()) {
        (1, _) => "",
        (_, Some(_)) => ", round by round",
        (_, None) => ", round by round, with the last repeating",
    };
    Paragraph::default()
        .say("A meld is 3 or more cards of one rank, from four to ace.")
        .say(wilds)
        .say_if(rules.wild_melds, "Wilds alone may also make a meld.")
        .say(format!(
            "A meld of {} is a book: clean with no wild, dirty with any.",
            rules.book_size
        ))
        .say(adding)
        .say_if(
            rules.minimums.iter().any(|&minimum| minimum > 0),
            format!(
                "A side's first lay needs {} points{by_round}.",
                listed(&rules.minimums, "and")
            ),
        )
}

fn going_out(rules: &Rules) -> Paragraph {
    let books = rules.books_to_go_out();
    let how = match rules.must_discard_to_go_out {
        true => "discarding",
        false => "laying or discarding",
    };
    let until = match rules.floating {
        true => "Until you may, you can discard your last card and play on with none.",
        false => "Until you may, a lay from your foot must leave you two cards.",
    };
    let is_ever_barred = books.total() > 0 || rules.partners_in_foot || rules.needs_permission();
    Paragraph::default()
        .say(format!(
            "You go out, and end the round, by {how} the last card of your foot."
        ))
        .say_if(books.total() > 0, format!("Your side needs {books} first."))
        .say_if(
            rules.partners_in_foot,
            "Every partner must be in their foot.",
        )
        .say_if(
            rules.needs_permission(),
            "You must ask your partner, and hear yes, in that turn.",
        )
        .say_if(is_ever_barred, until)
}

fn scoring(rules: &Rules) -> Paragraph {
    let span = |from: Rank, to: Rank, value: i32| match from == to {
        true => format!("{} {value}", from.word(1)),
        false => format!("{} to {} {value}", from.word(1), to.word(1)),
    };
    let lowest = rules.lowest_high_card;
    let below = Rank::ALL[lowest.index().saturating_sub(1)];
    let values = [
        Some(format!("joker {}", rules.joker)),
        Some(format!("two {}", rules.deuce)),
        Some(format!("ace {}", rules.ace)),
        (lowest <= Rank::King).then(|| span(lowest, Rank::King, rules.high_card)),
        (lowest > Rank::Four).then(|| span(Rank::Four, below, rules.low_card)),
    ];
    let values: Vec<_> = values.into_iter().flatten().collect();
    let special = rules.special_rank.map_or("", Rank::meld_word);
    let bonuses = [
        ("clean book", rules.clean_bonus),
        (&format!("clean book of {special}"), rules.special_bonus),
        ("dirty book", rules.dirty_bonus),
        ("book of wilds", rules.wild_bonus),
        ("red three laid aside", rules.red_three_bonus),
        ("going out", rules.going_out_bonus),
        (
            &format!("cutting exactly {} cards", 2 * rules.pile_size),
            rules.perfect_cut_bonus,
        ),
    ];
    let bonuses: Vec<_> = (bonuses.iter().filter(|(_, bonus)| *bonus > 0))
        .map(|(what, bonus)| format!("{what} {bonus}"))
        .collect();
    Paragraph::default()
        .say("Cards on the table count for you, and cards in a hand or foot against you:")
        .say(format!("{}.", values.join(", ")))
        .say(format!(
            "A red three still held scores {}, and a black one {}.",
            rules.red_three, rules.black_three
        ))
        .say_if(
            !bonuses.is_empty(),
            format!("Bonuses: {}.", bonuses.join(", ")),
        )
}

//! A turn, and what may be laid in it.

use super::Paragraph;
use crate::engine::{
    Rules,
    rules::{MeldThrees, Ratio},
    text::{count, listed},
};

pub(super) fn turn(rules: &Rules) -> Paragraph {
    let taken = match rules.cards_taken(usize::MAX) {
        0 => String::new(),
        1 => " or take the top discard".into(),
        usize::MAX => " or take the whole discard pile".into(),
        most if most > rules.least_take() => {
            format!(" or take up to {most} cards from the discard pile")
        }
        cards => format!(" or take the top {cards} discards"),
    };
    let empty_stock = match (rules.reshuffles, rules.spare_decks) {
        (0, 0) => "If the stock runs out, the round ends.".into(),
        (0, _) => "After that, the round ends.".into(),
        (times, 0) => format!(
            "The discards refill an empty stock {} a round; after that, the round ends.",
            how_often(times)
        ),
        (times, _) => format!(
            "Then the discards do, {}; after that, the round ends.",
            how_often(times)
        ),
    };
    let red_threes = if rules.red_threes_on_own_turn {
        "A red three in your hand is laid aside and replaced in your own turn."
    } else {
        "A red three in your hand is laid aside at once and replaced."
    };
    let drawn = match &rules.varying.draw[..] {
        [] => count(rules.draw, "card"),
        draws => format!(
            "{} cards, round by round with the last repeating,",
            listed(draws, "and")
        ),
    };
    let turn = Paragraph::default().say(format!(
        "Draw {drawn}{taken}; lay what you like; then discard one card."
    ));
    let kept = listed(rules.kept_ranks().map(|rank| rank.word(2)), "or");
    match rules.take {
        None => turn.say("The discard is never taken."),
        Some(_) => taking(rules, turn),
    }
    .say_if(rules.lay_red_threes, red_threes)
    .say_if(
        rules.foot_ends_turn,
        "Laying the last card of a pile brings up the next and ends your turn, with no discard.",
    )
    .say_if(
        rules.keep_special_ranks,
        format!("Do not discard {kept} until your side has their clean book, unless you hold nothing else, and never to go out."),
    )
    .say_if(
        rules.spare_decks > 0,
        format!("A fresh deck refills an empty stock {} a round.", how_often(rules.spare_decks)),
    )
    .say(empty_stock)
}

fn how_often(times: usize) -> String {
    match times {
        1 => "once".into(),
        _ => format!("{times} times"),
    }
}

fn taking(rules: &Rules, turn: Paragraph) -> Paragraph {
    let or_wild = if rules.take_with_wild {
        ", or one and a wild"
    } else {
        ""
    };
    let barred = if rules.take_wild {
        "A three on top cannot be taken; a wild can, with two of its kind, for the meld of wilds."
    } else {
        "A three or a wild on top cannot be taken."
    };
    turn.say(format!(
        "To take, lay the top card at once with two of its rank from your hand{or_wild}."
    ))
    .say_if(
        rules.take_onto_meld,
        "You need none if it goes on your side's open meld.",
    )
    .say(barred)
    .say_if(
        rules.wild_freezes_pile,
        "A wild among the discards freezes the pile: until it is taken, only two naturals will do.",
    )
    .say_if(
        rules.least_take() > 1,
        format!("The pile must hold {} cards.", rules.least_take()),
    )
    .say_if(rules.take_only_when_down, "Your side must have gone down.")
    .say_if(
        rules.taken_cards_count,
        "The cards under it may be laid too, and count toward the minimum.",
    )
    .say_if(
        rules.take_made_up_to() > 0,
        format!(
            "A smaller pile is made up to {} from the stock.",
            rules.take_made_up_to()
        ),
    )
}

pub(super) fn going_down(rules: &Rules) -> Paragraph {
    let how = if rules.minimum_in_one_meld {
        "in one meld"
    } else {
        "at once"
    };
    let (minimums, steps) = (&rules.minimums, &rules.minimums_by_score);
    let by_round = match (minimums.len(), rules.rounds()) {
        (1, _) => "",
        (_, Some(_)) => ", round by round",
        (_, None) => ", round by round, with the last repeating",
    };
    Paragraph::default().say(if !steps.is_empty() {
        let later = minimums[1..]
            .iter()
            .zip(steps)
            .map(|(minimum, score)| format!("{minimum} from {score}"));
        format!(
            "To go down, a side lays {} points {how}. That follows its score: {}.",
            minimums[0],
            listed(later, "and")
        )
    } else if minimums.iter().any(|&minimum| minimum > 0) || rules.minimum_in_one_meld {
        format!(
            "To go down, a side lays {} points {how}{by_round}.",
            listed(minimums, "and")
        )
    } else {
        "Any meld will do to go down.".into()
    })
}

pub(super) fn melds(rules: &Rules) -> Paragraph {
    let share = match rules.ratio() {
        Some(Ratio::TwiceAsMany) => "at least twice as many naturals".into(),
        Some(Ratio::More) => "more naturals than wilds".into(),
        Some(Ratio::AsMany) => "no more wilds than naturals".into(),
        Some(Ratio::AtLeastOne) => "at least one natural".into(),
        None => format!("needs {}", rules.naturals_in_words()),
    };
    let wilds = match rules.max_wilds() {
        0 => "Jokers and twos are wild, but may not join naturals.".into(),
        most => format!("Jokers and twos are wild: a meld holds at most {most}, and {share}."),
    };
    let threes = rules.meld_threes.map(|which| match which {
        MeldThrees::GoingOut => {
            "Black threes may be melded, with no wild, in the turn that you go out."
        }
        MeldThrees::Black => "Black threes meld too, with no wild.",
        MeldThrees::All => "Threes meld too, each colour apart and with no wild.",
    });
    let adding = match (rules.add_to_books, rules.wilds_on_dirty_books) {
        (false, _) => "A book takes no more cards.",
        (true, false) if rules.wilds_on_clean_books => {
            "Naturals may be added to a book, and wilds to a clean one, which makes it dirty."
        }
        (true, true) if rules.wilds_on_clean_books => {
            "Naturals and wilds may be added to a book; a wild makes a clean one dirty."
        }
        (true, false) => "Only naturals may be added to a book.",
        (true, true) => "Naturals may be added to a book, and wilds to a dirty one.",
    };
    Paragraph::default()
        .say("A meld is 3 or more cards of one rank, from four to ace.")
        .say(wilds)
        .say_if(threes.is_some(), threes.unwrap_or_default())
        .say_if(rules.wild_melds, "Wilds alone may also make a meld.")
        .say(format!(
            "A meld of {} is a book: clean with no wild, dirty with any.",
            rules.book_size
        ))
        .say(adding)
        .say_if(
            rules.one_pile_per_rank,
            "A side with a book of a rank starts no other meld of it.",
        )
}

//! Every setting: its key, its range, and what players call it.

use serde_json::{Value, json};

use super::{
    Kind, MAX_DECKS, MAX_PLAYERS, MAX_ROUNDS, Rules,
    compound::CompoundKeys,
    kind::{NONE, RANKS, plain},
};
use crate::engine::text::folded;

/// A group of settings, few enough for one menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Table,
    Deal,
    Drawing,
    Melds,
    GoingOut,
    CardValues,
    Bonuses,
}

impl Topic {
    pub const ALL: [Topic; 7] = [
        Topic::Table,
        Topic::Deal,
        Topic::Drawing,
        Topic::Melds,
        Topic::GoingOut,
        Topic::CardValues,
        Topic::Bonuses,
    ];

    pub const fn label(self) -> &'static str {
        match self {
            Topic::Table => "Players and rounds",
            Topic::Deal => "The deal",
            Topic::Drawing => "Drawing and taking",
            Topic::Melds => "Melds and books",
            Topic::GoingOut => "Going out",
            Topic::CardValues => "Card values",
            Topic::Bonuses => "Bonuses",
        }
    }

    pub fn settings(self) -> impl Iterator<Item = &'static Setting> {
        SETTINGS.iter().filter(move |setting| setting.topic == self)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub key: &'static str,
    /// At most 45 characters.
    pub label: &'static str,
    /// One line, of at most 100 characters.
    pub help: &'static str,
    pub topic: Topic,
    pub kind: Kind,
    /// Whether rules with no `base` have to give it.
    pub required: bool,
    pub(super) get: fn(&Rules) -> Value,
}

impl Setting {
    /// Letter case does not matter, and spaces or hyphens may stand for underscores.
    pub fn named(key: &str) -> Option<&'static Setting> {
        let key = tidy_key(key);
        SETTINGS.iter().find(|setting| setting.key == key)
    }

    /// The value in these rules, in a form that `with_settings` reads back.
    pub fn show(&self, rules: &Rules) -> String {
        match (self.get)(rules) {
            Value::Bool(on) => if on { "yes" } else { "no" }.into(),
            Value::Array(items) if items.is_empty() => NONE.into(),
            Value::Array(items) => joined(&items, ", ", |item| match item {
                Value::Array(pair) => joined(pair, ": ", plain),
                item => plain(item),
            }),
            value => plain(&value),
        }
    }
}

fn joined(items: &[Value], joint: &str, write: impl Fn(&Value) -> String) -> String {
    Vec::from_iter(items.iter().map(write)).join(joint)
}

pub(super) fn tidy_key(key: &str) -> String {
    folded(key).replace([' ', '-'], "_")
}

const fn number(least: i64, most: i64) -> Kind {
    Kind::Number { least, most }
}

const fn numbers(least: i64, most: i64, longest: usize) -> Kind {
    Kind::Numbers {
        least,
        most,
        longest,
    }
}

// Fourteen decks and five spares are at most 1,064 cards, and 354 books. At these values a round
// scores under 7 million either way, so `MAX_ROUNDS` of them fit an `i32`.
const VALUE: Kind = number(0, 1000);
const PENALTY: Kind = number(-5000, 0);
const BONUS: Kind = number(0, 10_000);

const SIZES: usize = MAX_PLAYERS - 1;
const PASSING: Kind = Kind::Choices {
    words: &["left", "right", "partner", "keep", "both"],
    longest: MAX_ROUNDS,
};
const BURIED: Kind = Kind::Choices {
    words: &["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"],
    longest: 12,
};
const REQUIRED: bool = true;
const OPTIONAL: bool = false;

/// A setting's value: a field, one of the keys of a compound field, or a list if it varies.
macro_rules! value {
    ($rules:ident.$key:ident) => {
        json!($rules.$key)
    };
    ($rules:ident.$key:ident compound) => {
        json!(CompoundKeys::of($rules).$key)
    };
    ($rules:ident.$key:ident varies) => {
        if $rules.varying.$key.is_empty() {
            json!($rules.$key)
        } else {
            json!($rules.varying.$key)
        }
    };
}

macro_rules! settings {
    ($($topic:ident { $($key:ident $($form:ident)?: $kind:expr, $required:expr, $label:literal, $help:literal;)* })*) => {
        &[$($(Setting {
            key: stringify!($key),
            label: $label,
            help: $help,
            topic: Topic::$topic,
            kind: $kind,
            required: $required,
            get: |rules| value!(rules.$key $($form)?),
        },)*)*]
    };
}

pub static SETTINGS: &[Setting] = settings! {
    Table {
        name: Kind::Text { longest: 40 }, OPTIONAL, "Name",
            "What players see these rules called.";
        players: numbers(2, MAX_PLAYERS as i64, SIZES), REQUIRED, "Table sizes",
            "How many may play: each size allowed.";
        decks: numbers(1, MAX_DECKS as i64, SIZES), REQUIRED, "Decks",
            "How many decks: one number, or one for each table size.";
        jokers_per_deck: number(0, 4), OPTIONAL, "Jokers in a deck",
            "The jokers that go with each 52 cards.";
        side_size varies: numbers(1, 6, SIZES), REQUIRED, "Players to a side",
            "How many share their melds and a score.";
        minimums: numbers(0, 1000, MAX_ROUNDS), REQUIRED, "Rounds and their minimums",
            "The points that a side needs to go down: one number for each round.";
        target_score: number(0, 100_000), OPTIONAL, "Play to a score",
            "Play on until a side has this many points.";
        minimums_by_score: Kind::OrNone(&numbers(-100_000, 100_000, MAX_ROUNDS - 1)), OPTIONAL, "Minimums by score",
            "The totals at which a side's minimum steps up, in a game that is played to a score.";
        minimum_in_one_meld: Kind::Switch, OPTIONAL, "Minimum in one meld",
            "One meld alone has to reach the minimum.";
        first_player: Kind::Choice(&["random", "oldest"]), OPTIONAL, "Who starts",
            "Anyone at random, or the oldest Discord account.";
    }
    Deal {
        pile_size: number(3, 20), REQUIRED, "Cards to a pile",
            "Cards in the hand, and as many in the foot unless that has a size of its own.";
        foot_size: number(0, 20), OPTIONAL, "Cards in the foot",
            "The size of the foot, where that differs from the hand's.";
        knee_size: number(0, 20), OPTIONAL, "Cards in the knee",
            "A third pile, played between the hand and the foot.";
        passing: PASSING, REQUIRED, "Passing",
            "Where piles go after the deal, round by round. The list repeats.";
        pick_hand: Kind::Switch, REQUIRED, "Pick your hand",
            "Each player chooses, unseen, which pile is the hand.";
        shown_card: Kind::Choice(&[NONE, "choose", "lower", "higher"]), OPTIONAL, "See a card before picking",
            "You see one card of each pile. Then you choose, or the lower or higher is your hand.";
        peek_at_foot: Kind::Switch, OPTIONAL, "See your foot",
            "Players are shown their own foot before they reach it.";
        turn_up: Kind::Switch, OPTIONAL, "Turn up a card",
            "The top card of the stock starts the discard pile.";
        bury_upcard: Kind::Switch, OPTIONAL, "Bury a wild or a red three",
            "If one is turned up, it goes under the stock and another card is turned.";
        bury_ranks: Kind::OrNone(&BURIED), OPTIONAL, "Bury other ranks",
            "More ranks that go under the stock if they are turned up.";
        dealer_cuts: Kind::Switch, OPTIONAL, "Only the dealer cuts",
            "One cut for the whole table's cards, which alone can earn the bonus.";
        foot_on_first_book: Kind::Switch, OPTIONAL, "Foot on your first book",
            "Your foot joins your hand when you finish a book, and no sooner.";
        stock_piles: number(1, 4), OPTIONAL, "Stock piles",
            "How many piles the picture shows the stock in.";
        split_stock: Kind::Switch, OPTIONAL, "A share of the stock each",
            "Each player draws from their own share, so that no move changes what others draw.";
    }
    Drawing {
        draw varies: numbers(1, 5, MAX_ROUNDS), REQUIRED, "Cards drawn",
            "Cards that a draw brings from the stock: one number, or one for each round.";
        reshuffles: number(0, 10), REQUIRED, "Reshuffles",
            "Times in a round that the discards may refill the stock.";
        spare_decks: number(0, 5), OPTIONAL, "Spare decks",
            "Times in a round that a fresh deck refills the stock, before any reshuffle.";
        take compound: number(0, 10), REQUIRED, "Cards taken",
            "Cards that you pick up. A smaller discard pile cannot be taken.";
        take_up_to compound: number(0, 20), OPTIONAL, "Take up to",
            "You pick up as many as this, where the pile has them.";
        take_whole_pile compound: Kind::Switch, OPTIONAL, "Take the whole pile",
            "You pick up every card in the discard pile.";
        take_tops_up compound: number(0, 20), OPTIONAL, "Make the pile up to",
            "If you pick up fewer than this, the rest come from the stock.";
        taken_cards_count: Kind::Switch, OPTIONAL, "Taken cards count",
            "Every discard picked up may be laid at once, and counts toward the minimum.";
        take_onto_meld: Kind::Switch, OPTIONAL, "Take onto a meld",
            "No pair is needed to take a discard that goes on your side's open meld.";
        take_wild: Kind::Switch, OPTIONAL, "Take a wild",
            "A wild may be taken with two of its own kind, for the meld of wilds.";
        take_with_wild: Kind::Switch, REQUIRED, "Take with a wild",
            "One natural and one wild are enough to take the discard.";
        wild_freezes_pile: Kind::Switch, OPTIONAL, "A wild freezes the pile",
            "While a wild is among the discards, picking up needs two naturals.";
        take_only_when_down: Kind::Switch, OPTIONAL, "Take only once down",
            "Nobody takes the discard before their side is down.";
        lay_red_threes: Kind::Switch, OPTIONAL, "Lay red threes aside",
            "A red three leaves the hand at once, is replaced, and earns a bonus.";
        red_threes_on_own_turn: Kind::Switch, OPTIONAL, "Red threes wait for your turn",
            "They are laid aside and replaced only in their holder's turn.";
        foot_ends_turn: Kind::Switch, OPTIONAL, "Reaching the foot ends the turn",
            "Laying your hand's last card brings up the foot and ends the turn, with no discard.";
    }
    Melds {
        book_size: number(3, 12), REQUIRED, "Cards in a book",
            "A meld of this many cards is a book.";
        max_wilds compound: number(0, 11), REQUIRED, "Wilds in a meld",
            "The most wilds that one meld or book may hold.";
        naturals_for_wilds compound: Kind::OrNone(&numbers(1, 22, 11)), OPTIONAL, "Naturals for each wild",
            "The naturals that a meld needs for its first wild, its second, and so on.";
        naturals_outnumber_wilds compound: Kind::Switch, REQUIRED, "More naturals than wilds",
            "A meld always holds more naturals than wilds.";
        naturals_match_wilds compound: Kind::Switch, OPTIONAL, "As many naturals as wilds",
            "A meld may be half wilds, but never more.";
        twice_as_many_naturals compound: Kind::Switch, OPTIONAL, "Twice as many naturals",
            "A meld always holds at least two naturals for each wild.";
        add_to_books: Kind::Switch, REQUIRED, "Add to books",
            "Naturals may be added to a book. With no, a book is closed once it is full.";
        wilds_on_dirty_books: Kind::Switch, OPTIONAL, "Wilds on dirty books",
            "Wilds may be added to a dirty book, within the limits on wilds.";
        wilds_on_clean_books: Kind::Switch, OPTIONAL, "Wilds on clean books",
            "A wild may be added to a clean book, which makes it dirty.";
        one_pile_per_rank: Kind::Switch, OPTIONAL, "One pile of each rank",
            "A side with a book of a rank starts no other meld of it.";
        wild_melds: Kind::Switch, OPTIONAL, "Books of wilds",
            "Wilds alone may make a meld, and a book.";
        meld_threes: Kind::Choice(&[NONE, "going_out", "black", "all"]), OPTIONAL, "Melds of threes",
            "Whether threes of one colour make a meld, with no wilds.";
        keep_special_ranks: Kind::Switch, OPTIONAL, "Keep special ranks",
            "A special rank is not discarded until your side has its book, nor to go out.";
    }
    GoingOut {
        clean_books varies: numbers(0, 10, MAX_ROUNDS), REQUIRED, "Clean books needed",
            "Books with no wild that a side needs to go out: one number, or one for each round.";
        dirty_books varies: numbers(0, 10, MAX_ROUNDS), REQUIRED, "Dirty books needed",
            "Books with wilds in them that a side needs: one number, or one for each round.";
        wild_books varies: numbers(0, 5, MAX_ROUNDS), OPTIONAL, "Books of wilds needed",
            "Books of nothing but wilds that a side needs: one number, or one for each round.";
        special_books_needed: Kind::Switch, OPTIONAL, "Special books needed",
            "A side also needs a clean book of every special rank.";
        must_discard_to_go_out compound: Kind::Switch, REQUIRED, "Go out by discarding",
            "The last card has to be a discard.";
        no_final_discard compound: Kind::Switch, OPTIONAL, "Go out without a discard",
            "The last card has to be laid.";
        floating: Kind::Switch, REQUIRED, "Floating",
            "A player who cannot go out may discard their last card and play on with none.";
        float_by_laying: Kind::Switch, OPTIONAL, "Float with no discard",
            "A player who cannot go out may lay every card, and so end the turn.";
        partners_in_foot: Kind::Switch, OPTIONAL, "Partners in their foot",
            "Nobody goes out until every partner has picked up their foot.";
        partner_played_foot: Kind::Switch, OPTIONAL, "Partners have played their foot",
            "Nobody goes out until every partner has played from their foot.";
        ask_to_go_out: Kind::Switch, OPTIONAL, "Ask to go out",
            "Going out needs a partner's leave.";
        yes_obliges: Kind::Switch, OPTIONAL, "A yes obliges",
            "Only a player who can go out may ask, and after a yes they must.";
        last_turn: Kind::Switch, OPTIONAL, "One last turn",
            "After someone goes out, everyone else has one more turn.";
    }
    CardValues {
        joker: VALUE, REQUIRED, "Value of a joker",
            "Points for a joker.";
        deuce: VALUE, REQUIRED, "Value of a two",
            "Points for a two.";
        ace: VALUE, REQUIRED, "Value of an ace",
            "Points for an ace.";
        high_card: VALUE, REQUIRED, "Value of a high card",
            "Points for each rank from the lowest high card to the king.";
        low_card: VALUE, REQUIRED, "Value of a low card",
            "Points for each rank from the four to just below the high cards.";
        lowest_high_card: Kind::Choice(RANKS.split_at(1).1), REQUIRED, "Lowest high card",
            "The lowest rank that counts as a high card.";
        black_three: PENALTY, REQUIRED, "Black three held",
            "The score of a black three left in a hand or a foot.";
        red_three: PENALTY, REQUIRED, "Red three held",
            "The score of a red three left in a hand or a foot.";
    }
    Bonuses {
        clean_bonus: BONUS, REQUIRED, "Clean book bonus",
            "The bonus for each book with no wild.";
        dirty_bonus: BONUS, REQUIRED, "Dirty book bonus",
            "The bonus for each book with wilds in it.";
        wild_bonus: BONUS, OPTIONAL, "Book of wilds bonus",
            "The bonus for each book of nothing but wilds.";
        special_rank compound: Kind::Choice(RANKS), OPTIONAL, "Special rank",
            "A clean book of this rank earns the special bonus instead. Often sevens.";
        special_bonus compound: BONUS, OPTIONAL, "Special book bonus",
            "The bonus for a clean book of the special rank.";
        special_books compound: Kind::RankBonuses, OPTIONAL, "More special ranks",
            "Other ranks whose clean book has a bonus of its own.";
        three_bonus: Kind::OrNone(&BONUS), OPTIONAL, "Book of threes bonus",
            "The bonus for a book of threes, in place of that for a clean book.";
        red_three_bonus: BONUS, OPTIONAL, "Red three bonus",
            "The bonus for each red three laid aside.";
        red_three_set: Kind::SetBonus, OPTIONAL, "A set of red threes",
            "So many red threes earn one bonus in place of their own.";
        red_threes_need_down: Kind::Switch, OPTIONAL, "Red threes need you down",
            "Red threes laid aside count against a side that never went down.";
        going_out_bonus: BONUS, REQUIRED, "Going out bonus",
            "The bonus for the side that goes out.";
        perfect_cut_bonus: BONUS, REQUIRED, "Perfect cut bonus",
            "The bonus for cutting exactly the cards for your piles.";
    }
};

//! Why to lay these cards and not those, or none.

use super::{few, some};
use crate::{
    engine::{BookKind, Meld, Rank, SeatView, Side},
    players::{
        normal,
        outlook::{self, Ending},
        prospect::Prospect,
    },
};

/// A meld that is at most this many cards short is near a book.
const NEAR: usize = 2;

pub(in crate::players) fn of_lays(
    view: &SeatView,
    better: &Prospect,
    worse: &Prospect,
) -> Option<String> {
    match (better.goes_out, worse.goes_out) {
        (true, false) => Some(to_go_out(view, better)),
        (false, true) => to_stay(view, worse),
        _ => milestone(view, better, worse)
            .or_else(|| to_hold_back(view, better, worse))
            .or_else(|| progress(view, better, worse)),
    }
}

fn to_go_out(view: &SeatView, out: &Prospect) -> String {
    match outlook::ending(view, &out.side, view.seat) {
        Ending::WinsGame => "Going out now should win the game.",
        Ending::WinsRound => "You can go out, and you seem to be ahead in this round.",
        _ if outlook::end_is_near(view) => "You can go out, and may not get another turn.",
        _ => "Your side has its books, and this lets you go out.",
    }
    .into()
}

fn to_stay(view: &SeatView, out: &Prospect) -> Option<String> {
    let short = |meld: &Meld| view.rules().book_size - meld.size();
    let near = out.side.melds().filter(|meld| short(meld) <= NEAR);
    let but = match (
        outlook::ending(view, &out.side, view.seat),
        near.min_by_key(short),
    ) {
        (Ending::LosesGame, _) => "that would probably lose the game".into(),
        (Ending::CostsPartner, _) => "a partner's whole foot would count against you".into(),
        (Ending::LosesRound, _) => "you are behind in this round".into(),
        (_, Some(meld)) => {
            let (name, cards) = (meld.rank.meld_word(), few(short(&meld), "card"));
            format!("your {name} are {cards} short of a book")
        }
        _ if outlook::end_is_near(view) => return None,
        _ => "no opponent is ready to, so there is time to score more".into(),
    };
    Some(format!("You could go out, but {but}."))
}

/// Getting down, a book, or the next pile.
pub(super) fn milestone(view: &SeatView, better: &Prospect, worse: &Prospect) -> Option<String> {
    let rules = view.rules();
    let like = |side: &Side, book: &Meld| {
        let is_like = |it: &&Meld| (it.rank, it.kind()) == (book.rank, book.kind());
        side.books.iter().filter(is_like).count()
    };
    let new_books = better.side.books[view.side().books.len()..].iter();
    let extra = new_books.filter(|book| like(&better.side, book) > like(&worse.side, book));
    let [lacks, other_lacks] = [better, worse].map(|it| it.side.lacking(rules).total());
    let next = view.me().next_pile();
    Some(match extra.max_by_key(|book| book.bonus(rules)) {
        _ if better.side.down && !worse.side.down => {
            let (points, minimum) = (better.side.opening_points(rules), view.minimum());
            format!("These {points} points meet the minimum of {minimum}, and get your side down.")
        }
        Some(book) if view.earns_pile(&better.side) && !view.earns_pile(&worse.side) => {
            format!(
                "This finishes a book of {}, which brings you your {next}.",
                book.rank.meld_word()
            )
        }
        Some(book) if better.side.bonus(rules) > worse.side.bonus(rules) => {
            let (name, bonus) = (book.rank.meld_word(), book.bonus(rules));
            format!("This finishes a book of {name}, for a bonus of {bonus}.")
        }
        Some(book) if lacks < other_lacks => {
            let name = book.rank.meld_word();
            format!("This book of {name} is of the kind that your side needs to go out.")
        }
        _ if view.awaits_first_book() => return None,
        _ if !better.reaches_pile || worse.reaches_pile && !better.hand.is_empty() => return None,
        _ if !better.hand.is_empty() => {
            format!("This leaves one card: discard it, and you reach your {next}.")
        }
        _ if worse.hand.is_empty() => return None,
        _ if rules.foot_ends_turn => format!("This uses up your cards, so you reach your {next}."),
        _ => format!("This empties your hand, so you play on from your {next}."),
    })
}

/// What `worse` spends, and `better` keeps.
pub(super) fn to_hold_back(view: &SeatView, better: &Prospect, worse: &Prospect) -> Option<String> {
    let rules = view.rules();
    let lacking = worse.side.lacking(rules);
    let is_spoilt = |meld: &Meld| {
        meld.kind() == BookKind::Clean
            && wilds_on(&worse.side, meld.rank) > wilds_on(&better.side, meld.rank)
    };
    let spoilt = better.side.melds().filter(is_spoilt);
    let has_clean = worse.side.melds().any(|it| it.kind() == BookKind::Clean);
    let is_spared = |&rank: &Rank| size_of(&better.side, rank) < size_of(&worse.side, rank);
    let spared = || Rank::NATURALS.iter().copied().filter(is_spared);
    let is_pair = |&rank: &Rank| better.kept(rank) >= 2 && worse.kept(rank) < 2;
    let is_waiting = |&it: &Rank| worse.side.has_book(it) && !better.side.has_book(it);
    let only_wilds = |it: &Prospect| !it.hand.is_empty() && it.hand.len() == it.hand.wilds();
    Some(if let Some(meld) = spoilt.max_by_key(|it| it.size()) {
        let name = meld.rank.word(2);
        if lacking.clean > 0 && !has_clean {
            format!("A wild on the {name} leaves you no clean meld, and you need a clean book.")
        } else {
            format!(
                "A wild on the {name} spoils a clean meld of {}.",
                few(meld.size(), "card")
            )
        }
    } else if wilds_laid(&better.side) < wilds_laid(&worse.side) {
        to_save_wilds(view, better, worse)
    } else if only_wilds(worse) && !only_wilds(better) && !worse.reaches_pile {
        "Laying more would leave you only a wild to discard.".into()
    } else if better.hand.len() <= worse.hand.len() {
        return None;
    } else if normal::saves_cards(view) {
        "With a draw of one, you need a long hand to make books from.".into()
    } else if let Some(rank) = spared().find(is_pair).filter(|_| rules.take.is_some()) {
        format!("With {} in hand, you can pick up a third.", some(2, rank))
    } else if let Some(rank) =
        spared().find(|&it| view.side().has_book(it) && !rules.one_pile_per_rank)
    {
        format!("Kept in hand, {} can start another book.", rank.word(2))
    } else if let Some(rank) = spared().find(is_waiting).filter(|_| lacking.dirty > 0) {
        let name = rank.word(2);
        format!("Your side needs a dirty book, so the {name} can wait for a wild.")
    } else {
        let is_single = |&it: &Rank| better.kept(it) == 1 && worse.kept(it) == 0;
        let name = spared()
            .find(is_single)
            .filter(|_| rules.take.is_some())?
            .word(1);
        format!("Kept in hand, the {name} is half of a pair to pick up the pile with.")
    })
}

fn to_save_wilds(view: &SeatView, better: &Prospect, worse: &Prospect) -> String {
    if better.side.lacking(view.rules()).wild > 0 {
        "Your wilds are wanted for a book of their own.".into()
    } else if !better.side.down {
        let spent = few(wilds_laid(&worse.side), "wild");
        format!("Going down now spends {spent} that could finish books.")
    } else if worse.side.books.len() > better.side.books.len() {
        "A natural may yet finish that book, and save you the wild.".into()
    } else if view.me().in_foot || view.awaits_first_book() {
        "Kept in hand, a wild can go where it finishes a book.".into()
    } else {
        "Kept in hand, a wild can go where it finishes a book or empties your hand.".into()
    }
}

fn progress(view: &SeatView, better: &Prospect, worse: &Prospect) -> Option<String> {
    let rules = view.rules();
    let is_longer =
        |meld: &Meld| size_of(&better.side, meld.rank) > size_of(&worse.side, meld.rank);
    let longest = better
        .side
        .melds()
        .filter(is_longer)
        .max_by_key(|it| it.size());
    let near = longest.filter(|meld| meld.size() + NEAR >= rules.book_size);
    let more = better.side.points(rules) - worse.side.points(rules);
    let [left, other] = [better, worse].map(|it| it.hand.len());
    Some(if let Some(meld) = near {
        let short = few(rules.book_size - meld.size(), "card");
        format!(
            "This brings your {} within {short} of a book.",
            meld.rank.meld_word()
        )
    } else if left < other && !view.me().in_foot && !view.awaits_first_book() {
        let (fewer, next) = (few(other - left, "card"), view.me().next_pile());
        format!("This puts you {fewer} nearer to your {next}.")
    } else if more > 0 {
        format!("On the table these {more} points count for you, and in your hand against you.")
    } else {
        let meld = longest?;
        let (name, cards) = (meld.rank.meld_word(), few(meld.size(), "card"));
        format!("This brings your {name} to {cards}, towards a book.")
    })
}

fn wilds_laid(side: &Side) -> usize {
    side.piles().map(Meld::wilds).sum()
}

fn wilds_on(side: &Side, rank: Rank) -> usize {
    let of_rank = side.piles().filter(|it| it.rank == rank);
    of_rank.map(Meld::wilds).sum()
}

fn size_of(side: &Side, rank: Rank) -> usize {
    let of_rank = side.piles().filter(|it| it.rank == rank);
    of_rank.map(Meld::size).sum()
}

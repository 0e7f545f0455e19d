//! Why a move is refused, in words for the player who made it.

use super::{BookCount, Card, Pile, Rank, text::count};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("The game is over.")]
    GameOver,
    #[error("The next round has to be dealt first.")]
    NotDealt,
    #[error("The stock has run out, and has to be refilled first.")]
    NotReshuffled,
    #[error("There is no seat {seat}: the {players} seats count from 0.")]
    NoSuchSeat { seat: usize, players: usize },
    #[error("It is not your turn.")]
    NotYourTurn,
    #[error("Pick which pile is your hand first: `pick 1` or `pick 2`.")]
    PickFirst,
    #[error("These rules deal your hand to you, so there is nothing to pick.")]
    NoPicking,
    #[error("You have already picked your hand for this round.")]
    AlreadyPicked,
    #[error("There are only two piles to pick from.")]
    NoSuchPile,
    #[error("Draw first, or pick up the pile.")]
    DrawFirst,
    #[error("You have already drawn this turn. Lay cards, or discard.")]
    AlreadyDrawn,
    #[error("{}", not_held(*.card, *.held))]
    NotHeld { card: Card, held: usize },
    #[error("Name the cards to lay.")]
    NothingLaid,
    #[error("Taking needs {needed} or more in the discard pile; it holds {held}.")]
    PileTooSmall { needed: usize, held: usize },
    #[error("{}", cannot_take(.0.face()))]
    CannotTakeTop(Card),
    #[error("Your side has to go down before you may take the discard.")]
    TakeBeforeDown,
    #[error("The top discard, {}, has to go with the first group, and that is of {}.", .top.face(), .rank.meld_word())]
    TopNotLaid { top: Card, rank: Rank },
    #[error("Taking needs two {} from your hand{}.", .rank.word(2), if *.or_wild { ", or one and a wild" } else { "" })]
    TakeNeedsPair { rank: Rank, or_wild: bool },
    #[error("Going down needs {needed} points; these make {made}.")]
    BelowMinimum { needed: i32, made: i32 },
    #[error("Threes make no meld.")]
    MeldOfThrees,
    #[error("Wilds alone make no meld: it needs at least one natural card.")]
    OnlyWilds,
    #[error("{} does not belong in a meld of {}.", .card.face(), .rank.meld_word())]
    WrongRank { card: Card, rank: Rank },
    #[error("A new meld needs 3 cards; this one of {} has {has}.", .rank.meld_word())]
    MeldTooShort { rank: Rank, has: usize },
    #[error("The limit of wilds in a meld is {most}; the {} would have {wilds}.", .rank.meld_word())]
    TooManyWilds {
        rank: Rank,
        wilds: usize,
        most: usize,
    },
    #[error("With {} a meld needs {}; the {} would have {naturals}.", count(*.wilds, "wild"), count(*.needed, "natural"), .rank.meld_word())]
    TooFewNaturals {
        rank: Rank,
        naturals: usize,
        wilds: usize,
        needed: usize,
    },
    #[error("Wilds must fit among a book's first {book_size} cards; the {} have room for {room}.", .rank.meld_word())]
    WildsPastBook {
        rank: Rank,
        room: usize,
        book_size: usize,
    },
    #[error("Your side has no book of {}.", .0.meld_word())]
    NoBook(Rank),
    #[error("A book is closed at {book_size} cards, and takes no more.")]
    BookClosed { book_size: usize },
    #[error("Only naturals may be added to a book.")]
    WildOnBook,
    #[error("Wilds may go only on a dirty book, and your side has none of {}.", .0.meld_word())]
    NoDirtyBook(Rank),
    #[error("You must keep {}: your side needs {lacking} before you can go out.", kept(*.keep))]
    NeedsBooks { keep: usize, lacking: BookCount },
    #[error("You must keep {}: nobody goes out until every partner is in their foot.", kept(*.keep))]
    PartnerNotInFoot { keep: usize },
    #[error("You must keep {}: going out needs your partner's leave.", kept(*.keep))]
    NeedsLeave { keep: usize },
    #[error("Keep one card: you go out by discarding it.")]
    MustDiscardToGoOut,
    #[error("Under these rules you need nobody's leave to go out.")]
    NoLeaveNeeded,
    #[error("You can ask to go out only once you are in your foot.")]
    AskFromFoot,
    #[error("You have already asked this turn.")]
    AlreadyAsked,
    #[error("Nobody has asked your leave to go out.")]
    NotAsked,
    #[error("The question of going out has to be answered first: yes or no.")]
    AwaitingAnswer,
    #[error(
        "You have laid nothing to take back. Drawing, or picking up the pile, cannot be undone."
    )]
    NothingToUndo,
    #[error("Those cards uncovered your foot, so they cannot be taken back.")]
    UndoAfterUncovering,
    #[error("Those cards uncovered your knee, so they cannot be taken back.")]
    UndoAfterKnee,
    #[error("The pile with the {} card is your hand: `pick {}`.", if *.lower { "lower" } else { "higher" }, .pile + 1)]
    PickIsSettled { pile: usize, lower: bool },
    #[error("Under these rules the discard is never taken. Draw from the stock.")]
    NoTaking,
    #[error("Your side has a book of {}, so it starts no other meld of them.", .0.meld_word())]
    OnePilePerRank(Rank),
    #[error("Wilds may go only on a clean book, and your side has none of {}.", .0.meld_word())]
    NoCleanBook(Rank),
    #[error("You must keep {}: your side needs {} before you can go out.", kept(*.keep), .lacking.naming(.ranks))]
    NeedsSpecialBooks {
        keep: usize,
        lacking: BookCount,
        ranks: Vec<Rank>,
    },
    #[error("You must keep {}: nobody goes out until every partner has played from their foot.", kept(*.keep))]
    PartnerHasNotPlayedFoot { keep: usize },
    #[error("You go out by laying your last card, with no discard. Lay them all, or keep 2.")]
    NoFinalDiscard,
    #[error("You may ask only when you can go out this turn.")]
    AskWithoutWayOut,
    #[error(
        "Your partner has said yes, so you have to go out this turn, and that would not let you."
    )]
    ObligedToGoOut,
    #[error("Red threes make no meld. Only black ones do.")]
    MeldOfRedThrees,
    #[error("A meld of threes takes no wilds.")]
    WildOnThrees,
    #[error(
        "Black threes are laid only in the turn in which you go out, and that would not let you."
    )]
    ThreesOnlyToGoOut,
    #[error("A wild has frozen the pile, so taking needs two {} from your hand.", .0.word(2))]
    PileFrozen(Rank),
    #[error("Going down needs {needed} points in one meld; the best of these makes {made}.")]
    NoMeldMakesMinimum { needed: i32, made: i32 },
    #[error(
        "You must keep 2 cards, one to discard and one to hold: your {0} comes only when you finish a book."
    )]
    NeedsFirstBook(Pile),
    #[error("You may not discard {} until your side has a clean book of them.", .0.word(2))]
    SpecialRankKept(Rank),
    #[error("You cannot go out by discarding your {}. Lay that too, or keep another card.", .0.word(1))]
    SpecialRankLast(Rank),
}

pub(crate) fn cannot_take(top: String) -> String {
    format!("A three or a wild cannot be taken, and {top} is on top.")
}

fn not_held(card: Card, held: usize) -> String {
    match held {
        0 => format!("You do not hold {}.", card.face()),
        _ => format!("You hold only {held} of {}.", card.face()),
    }
}

fn kept(keep: usize) -> &'static str {
    match keep {
        1 => "a card to discard",
        _ => "2 cards, one to discard and one to hold",
    }
}

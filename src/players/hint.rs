//! A suggested move, with its reason in one line.

use super::{
    best_pick,
    normal::{self, Why},
    outlook::{self, Ending},
    owes_pick, possible,
};
use crate::engine::{
    Card, Draft, Group, Move, Phase, Preview, Rank, Refusal, SeatView, cannot_take, way_out,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub action: Move,
    pub reason: String,
    /// It passes up the pile or going out, or answers a partner, so a player would want to know why.
    pub is_surprising: bool,
}

/// What `normal` would do in the place of a seat that is to move or owes a pick.
/// `name` writes any card in the reason.
pub fn hint(view: &SeatView, name: impl Fn(Card) -> String) -> Hint {
    if owes_pick(view) {
        let reason = match (view.settled_pick(), view.shown()) {
            (Some(_), _) => "The cards shown decide which pile is your hand.",
            (None, Some(_)) => "The card that costs more to be caught with is better in your hand.",
            (None, None) => "Both piles are face down, so either will do.",
        };
        return Hint {
            action: Move::Pick(best_pick(view).unwrap_or(0)),
            reason: reason.into(),
            is_surprising: false,
        };
    }
    let (action, why) = normal::choose(view);
    let to_stay = matches!(action, Move::Meld(_) | Move::Discard(_)).then(|| reason_to_stay(view));
    let to_stay = to_stay.flatten();
    let is_surprising = to_stay.is_some()
        || matches!(
            why,
            Why::Answer(_) | Why::TakeBringsThrees | Why::TakeCostsWild | Why::TakeGainsLittle
        );
    let reason = match (&action, why) {
        _ if let Some(why) = to_stay => why.into(),
        (Move::Take(groups), _) => lay_reason(view, groups, view.preview_take(groups).ok()),
        (Move::Meld(groups), _) => lay_reason(view, groups, view.preview_meld(groups).ok()),
        (&Move::Discard(card), _) => discard_reason(view, card),
        (_, Why::Ask) => "You can go out this turn, if your partner agrees.".into(),
        (_, Why::Answer(Ending::CostsPartner)) => {
            "A foot on your side is still unplayed, and would count against you.".into()
        }
        (_, Why::Answer(Ending::LosesGame)) => {
            "Going out now would end the game, and you seem to be behind.".into()
        }
        (_, Why::Answer(_)) => "Your side has little to gain by making your partner wait.".into(),
        (_, Why::TakeBringsThrees) => "Taking would bring you threes, which never meld.".into(),
        (_, Why::TakeCostsWild) => "Taking would spend a wild that is better kept.".into(),
        (_, Why::TakeGainsLittle) => "Fresh cards are worth more to you than that discard.".into(),
        _ => draw_reason(view, name),
    };
    Hint {
        action,
        reason,
        is_surprising,
    }
}

/// Why no lay is suggested, where one is legal.
pub fn reason_not_to_lay(view: &SeatView) -> Option<&'static str> {
    let lay = possible::lay(view).filter(|_| matches!(normal::choose(view).0, Move::Discard(_)))?;
    let uses_wild = lay.wilds() < view.hand.wilds();
    Some(match view.side().lacking(view.rules()) {
        _ if view.goes_out_leaving(view.side(), view.hand.len()) => return None,
        // That is the discard's reason too.
        _ if reason_to_stay(view).is_some() => return None,
        _ if normal::saves_cards(view) => {
            "With a draw of one, you need a long hand to make books from."
        }
        lacking if uses_wild && lacking.wild > 0 => {
            "Your wilds are wanted for a book of their own."
        }
        _ if uses_wild && !view.me().in_foot => {
            "Your wilds are worth keeping until they can empty your hand."
        }
        _ if uses_wild => {
            "A wild is worth keeping to finish a book, without spoiling a clean meld."
        }
        _ if view.hand.len() == view.hand.wilds() + 1 => {
            "That would leave you only a wild to discard."
        }
        _ => "Those cards may start another book.",
    })
}

/// Why not to go out, if the player could.
fn reason_to_stay(view: &SeatView) -> Option<&'static str> {
    let out = way_out::find(&Draft::new(view)).filter(|_| view.hand.len() > 1)?;
    match outlook::ending(view, &out.side, view.seat) {
        Ending::LosesGame => Some("You could go out, but that would probably lose the game."),
        Ending::LosesRound => Some("You could go out, but you are behind in this round."),
        Ending::CostsPartner => {
            Some("You could go out, but a partner's whole foot would count against you.")
        }
        Ending::WinsGame | Ending::WinsRound | Ending::NowOrNever => None,
    }
}

fn draw_reason(view: &SeatView, name: impl Fn(Card) -> String) -> String {
    match view.takeable_top() {
        Err(refusal @ Refusal::NoTaking) => refusal.to_string(),
        _ if view.table.discards.is_empty() => "There is no discard to take.".into(),
        Err(Refusal::CannotTakeTop(top)) => cannot_take(name(top)),
        Err(refusal) => refusal.to_string(),
        Ok(top) if view.side().down || view.hand.count_rank(top.rank()) == 0 => {
            format!("You have no way to take and lay {}.", name(top))
        }
        Ok(top) => format!(
            "You have no way to take {} and lay the {} points that you need.",
            name(top),
            view.table.minimum()
        ),
    }
}

fn lay_reason(view: &SeatView, groups: &[Group], after: Option<Preview>) -> String {
    let Some(after) = after else {
        return String::new();
    };
    let before = view.side();
    let left = after.hand.len() + view.table.top_up();
    let to_foot = !view.me().in_foot && left < 2;
    let next = view.me().next_pile();
    if view.goes_out_leaving(&after.side, left) {
        "Your side has its books, and this lets you go out.".into()
    } else if !before.down {
        let points = after.points;
        let minimum = view.table.minimum();
        format!("These {points} points meet the minimum of {minimum}, and get your side down.")
    } else if let Some(book) = after.side.books.get(before.books.len()) {
        let name = book.rank.meld_word();
        let bonus = book.bonus(view.rules());
        format!("This finishes a book of {name}, for a bonus of {bonus}.")
    } else if to_foot && left == 0 && view.rules().foot_ends_turn {
        format!("This uses up your cards, so you reach your {next}.")
    } else if to_foot && left == 0 {
        format!("This empties your hand, so you play on from your {next}.")
    } else if to_foot {
        format!("This leaves one card: discard it, and you reach your {next}.")
    } else if view.table.phase == Phase::Draw {
        let name = groups
            .first()
            .map_or("cards", |group| group.rank.meld_word());
        format!("The discard goes straight down with your {name}.")
    } else {
        "Cards on the table score for you; in your hand they count against you.".into()
    }
}

fn discard_reason(view: &SeatView, card: Card) -> String {
    let rank = card.rank();
    let cost = -view.rules().held_score(card);
    let is_last = view.hand.len() == 1;
    if view.goes_out_leaving(view.side(), view.hand.len()) {
        "Your last card: discarding it goes out.".into()
    } else if is_last && !view.me().in_foot {
        let next = view.me().next_pile();
        format!("Your last card: discarding it brings up your {next}.")
    } else if is_last {
        "It is your only card.".into()
    } else if rank == Rank::Three && cost > 0 {
        format!("A three never melds, and this one costs {cost} if you are caught with it.")
    } else if rank == Rank::Three {
        "A three never melds, and the next player cannot take it.".into()
    } else if view.table.went_out.is_some() {
        "This is your last turn, and that card would cost you the most.".into()
    } else if rank.is_wild() {
        "You hold only wilds, and one has to go.".into()
    } else if view.hand.len() == view.hand.wilds() + 1 {
        "Your other cards are wilds, which are worth keeping.".into()
    } else if view.hand.count_rank(rank) == 1 && view.side().meld(rank).size() == 0 {
        let name = rank.word(1);
        format!("It is your only {name}, and your side has no open meld for it.")
    } else if view.side().meld(rank).size() == 0 {
        format!("Your side has no open meld of {}.", rank.word(2))
    } else {
        "It plays on your side's meld, but the turn needs a discard.".into()
    }
}

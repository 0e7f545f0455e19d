//! Playing a person's routine turns as the suggestions would, and stopping at each decision.

use serde::{Deserialize, Serialize};

use super::{best_pick, normal, possible, star};
use crate::engine::{
    Card, Draft, Group, Move, Phase, Pile, Preview, Rank, SeatView, Target, way_out,
};

/// How much is played without asking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Autopilot {
    #[default]
    Off,
    /// Stops for a new meld too.
    Careful,
    Routine,
}

impl Autopilot {
    pub const ALL: [Autopilot; 3] = [Autopilot::Off, Autopilot::Careful, Autopilot::Routine];

    pub const fn name(self) -> &'static str {
        ["off", "careful", "routine"][self as usize]
    }
}

/// What a player can say of a rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Keep,
    ThrowFirst,
    /// A take of it is not worth stopping for.
    SkipTake,
}

impl Mark {
    pub const ALL: [Mark; 3] = [Mark::Keep, Mark::ThrowFirst, Mark::SkipTake];
}

/// The ranks that have each mark, a bit for each. It has no `Debug`, since it tells of a hand.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RankMarks([u16; 3]);

impl RankMarks {
    pub fn has(self, mark: Mark, rank: Rank) -> bool {
        self.0[mark as usize] & 1 << rank.index() != 0
    }

    /// Gives a mark to these ranks and no others. No rank is both kept and thrown first.
    pub fn set(&mut self, mark: Mark, ranks: &[Rank]) {
        let bits = ranks.iter().fold(0, |bits, rank| bits | 1 << rank.index());
        self.0[mark as usize] = bits;
        match mark {
            Mark::Keep => self.0[Mark::ThrowFirst as usize] &= !bits,
            Mark::ThrowFirst => self.0[Mark::Keep as usize] &= !bits,
            Mark::SkipTake => {}
        }
    }
}

/// What a player has made known in this round.
#[derive(Clone, Copy, Default)]
pub struct Wishes {
    pub marks: RankMarks,
    /// They have passed up going down, so they are not asked again until the suggestion is to.
    pub stays_up: bool,
}

impl From<RankMarks> for Wishes {
    fn from(marks: RankMarks) -> Wishes {
        let stays_up = false;
        Wishes { marks, stays_up }
    }
}

/// Whether this move ends a turn in which the side could have gone down.
pub fn stays_up(view: &SeatView, action: &Move) -> bool {
    matches!(action, Move::Discard(_)) && could_go_down(view)
}

fn could_go_down(view: &SeatView) -> bool {
    !view.side().down && possible::lay(view).is_some()
}

/// The decision that a turn holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    CouldTake(Card),
    CouldGoDown,
    CouldGoOut,
    LaysWild,
    /// And floats.
    LaysAll,
    StartsMeld(Rank),
    /// The knee or the foot.
    Reaches(Pile),
    DiscardsWild,
    DiscardsKept(Rank),
    /// Nobody at the table has made a move for a long time.
    Unattended,
}

/// The next moves of a seat whose turn it is: a pick, the draw, or all the rest of the turn.
/// There are none if autopilot is off, or the turn is not waiting for this seat.
pub fn plan(view: &SeatView, level: Autopilot, wishes: Wishes) -> Result<Vec<Move>, Stop> {
    match view.table.phase {
        _ if level == Autopilot::Off || !view.is_to_move() => Ok(Vec::new()),
        Phase::Draw if view.me().must_pick => Ok(vec![Move::Pick(best_pick(view).unwrap_or(0))]),
        Phase::Draw => {
            let top = view.table.top_discard();
            let wanted = top.filter(|top| !wishes.marks.has(Mark::SkipTake, top.rank()));
            match wanted.filter(|_| possible::take(view).is_some()) {
                Some(top) => Err(Stop::CouldTake(top)),
                None => Ok(vec![Move::Draw]),
            }
        }
        Phase::Play => rest_of_turn(view, level, wishes),
        _ => Ok(Vec::new()),
    }
}

fn rest_of_turn(view: &SeatView, level: Autopilot, wishes: Wishes) -> Result<Vec<Move>, Stop> {
    let marks = wishes.marks;
    if !wishes.stays_up && could_go_down(view) {
        return Err(Stop::CouldGoDown);
    } else if way_out::find(&Draft::new(view)).is_some() {
        return Err(Stop::CouldGoOut);
    }
    let (action, next) = star::choose_with_next(view);
    let groups = match action {
        Move::Meld(_) if !view.side().down => return Err(Stop::CouldGoDown),
        Move::Meld(groups) => groups,
        action if view.me().in_foot || view.hand.len() > 1 => {
            return Ok(vec![Move::Discard(discard(view, action, marks)?)]);
        }
        _ => Vec::new(),
    };
    let laid = || groups.iter().flat_map(|group| &group.cards);
    let left = view.hand.len() - laid().count();
    let earns_pile = |after: Preview| view.earns_pile(&after.side);
    if (!view.me().in_foot && left < 2)
        || (view.awaits_first_book() && view.preview_meld(&groups).is_ok_and(earns_pile))
    {
        return Err(Stop::Reaches(view.me().next_pile()));
    } else if left == 0 {
        return Err(Stop::LaysAll);
    } else if laid().any(|card| card.is_wild()) {
        return Err(Stop::LaysWild);
    } else if let Some(rank) = new_meld(view, &groups).filter(|_| level == Autopilot::Careful) {
        return Err(Stop::StartsMeld(rank));
    }
    // Nothing is laid unless the discard is routine too.
    let then = |next| view.supposing(&groups, |after| discard(after, next, marks));
    let card = next.and_then(then).ok_or(Stop::CouldGoOut)??;
    Ok(vec![Move::Meld(groups), Move::Discard(card)])
}

fn new_meld(view: &SeatView, groups: &[Group]) -> Option<Rank> {
    let on_melds = || groups.iter().filter(|group| group.to == Target::Meld);
    on_melds().map(Group::meld_rank).find(|&rank| {
        // A rank's second group follows one that has finished a book.
        view.side().meld(rank).size() == 0
            || on_melds().filter(|it| it.meld_rank() == rank).count() > 1
    })
}

fn discard(view: &SeatView, suggestion: Move, marks: RankMarks) -> Result<Card, Stop> {
    let Move::Discard(suggested) = suggestion else {
        return Err(Stop::CouldGoOut);
    };
    let is_marked = |rank: Rank| !rank.is_wild() && marks.has(Mark::ThrowFirst, rank);
    // A red three can cost hundreds, and may have been drawn since the marks were made.
    let marked = normal::discard(view, is_marked).filter(|_| !suggested.is_red_three());
    match marked.unwrap_or(suggested) {
        card if card.is_wild() => Err(Stop::DiscardsWild),
        card if marks.has(Mark::Keep, card.rank()) => Err(Stop::DiscardsKept(card.rank())),
        card => Ok(card),
    }
}

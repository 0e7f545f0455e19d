//! The strongest player. It searches its turn with a network that was trained by
//! self-play, and then plays the best few turns on against guesses at the hidden cards.

mod facts;
mod fuss;
mod gap;
mod guess;
mod judge;
mod lookahead;
mod network;
mod plain;
mod rollout;
mod search;
mod sense;
mod shortlist;
mod tally;
pub mod training;
mod untaught;

use fuss::Fuss;
pub(super) use gap::gap;
use judge::Judge;
use network::{Network, TRAINED};
use search::RatedTurn;

use super::{normal, possible};
use crate::engine::{Card, Cards, Draft, Group, Move, Phase, Rank, SeatView, Target};

/// How many draws are tried before a take is turned down.
const DRAWS: usize = 34;

/// The most laps of the table that are played out for one move. It is work and not time,
/// so a move is the same on any machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort(pub usize);

impl Effort {
    /// What `expert` spends.
    pub const FULL: Effort = Effort(600);
    /// The network's first choice.
    pub const NONE: Effort = Effort(0);

    /// Fewer where a lap is more work: at a large table, with a long hand, or with a large pile to take.
    fn laps(self, view: &SeatView) -> usize {
        const USUAL: usize = 40;
        let table = view.table;
        let held = table
            .players
            .iter()
            .map(|player| player.hand)
            .max()
            .unwrap_or(0);
        let work = 3 * table.players.len() + 2 * held + table.discards_taken().len();
        self.0.saturating_mul(USUAL) / work.max(USUAL)
    }
}

pub(super) fn choose(view: &SeatView, seed: u64, effort: Effort) -> Move {
    Expert::trained().choose(view, seed, effort)
}

/// The star's move, which leans towards play that calls for few decisions.
pub(super) fn choose_plainly(view: &SeatView, seed: u64) -> Move {
    let expert = Expert {
        is_plain: true,
        ..Expert::trained()
    };
    expert.choose(view, seed, Effort::NONE)
}

/// What the network makes of each way to end this turn, in points. A lay has to be legal.
pub(super) fn rater<'a>(view: &'a SeatView) -> impl FnMut(&[Group], Option<Card>) -> f32 + 'a {
    let mut judge = Expert::trained().judge(view, &view.unseen(), view.table.discards.len());
    judge.start_from(&Draft::new(view));
    move |groups, discard| {
        let mut draft = Draft::new(view);
        for group in groups {
            let wilds = group.cards.iter().filter(|card| card.is_wild()).count();
            draft.lay(
                group.meld_rank(),
                group.cards.len() - wilds,
                wilds,
                group.to,
            );
        }
        let held = discard.filter(|card| draft.ranks_to_discard().any(|rank| rank == card.rank()));
        judge.value(&draft, held)
    }
}

/// The points that the side can hope for in this round, if the seat were to lay and discard from these
/// cards. It leaves out the rivals' tables, and the bonuses that no play changes.
pub(super) fn promise(view: &SeatView) -> f32 {
    let expert = Expert {
        plays_to_win: false,
        ..Expert::trained()
    };
    expert.best_turn(view).0.value
}

/// The network forecasts the turns to come, so it has nothing to say of a last one.
fn is_searched(view: &SeatView) -> bool {
    view.table.phase == Phase::Play && view.table.went_out.is_none() && !view.is_obliged()
}

struct Expert<'a> {
    network: &'a Network,
    draws: usize,
    plays_to_win: bool,
    is_plain: bool,
}

impl<'n> Expert<'n> {
    fn trained() -> Expert<'n> {
        Expert {
            network: &TRAINED,
            draws: DRAWS,
            plays_to_win: true,
            is_plain: false,
        }
    }

    fn choose(&self, view: &SeatView, seed: u64, effort: Effort) -> Move {
        match view.table.phase {
            Phase::Draw if view.table.went_out.is_none() => self.draw_or_take(view, seed),
            _ if !is_searched(view) => normal::choose(view),
            _ if self.is_plain => self.plain_turn(view, seed).first_move(),
            _ if effort == Effort::NONE => self.best_turn(view).0.first_move(),
            _ => self.look_ahead(view, &self.shortlist(view).0, seed, effort),
        }
    }

    fn judge(&self, view: &SeatView, unseen: &Cards, pile: usize) -> Judge<'n> {
        let mut judge = Judge::new(self.network, view, unseen, pile, self.plays_to_win);
        judge.fuss = self.is_plain.then(|| Fuss::new(view));
        judge
    }

    fn best_turn<'a>(&self, view: &'a SeatView) -> (RatedTurn<'a>, Judge<'n>) {
        let mut judge = self.judge(view, &view.unseen(), view.table.discards.len());
        (search::best(Draft::new(view), &mut judge), judge)
    }

    fn shortlist<'a>(&self, view: &'a SeatView) -> (Vec<RatedTurn<'a>>, Judge<'n>) {
        let mut judge = self.judge(view, &view.unseen(), view.table.discards.len());
        (shortlist::shortlist(view, &mut judge), judge)
    }

    fn draw_or_take(&self, view: &SeatView, seed: u64) -> Move {
        let (Some(smallest), Some(top)) = (possible::take(view), view.table.top_discard()) else {
            return Move::Draw;
        };
        let rules = view.rules();
        let unseen = view.unseen();
        let pile = view.table.discards.len();
        let others = [(2, 0, Target::Book), (1, 1, Target::Meld)].map(|(naturals, wilds, to)| {
            let mut take = Draft::taking(view, top);
            let is_new =
                take.lay(top.meld_rank(), naturals, wilds, to) && !take.lays_the_same_as(&smallest);
            is_new.then_some(take)
        });
        let mut judge = self.judge(view, &unseen, pile - rules.cards_taken(pile));
        let mut best = (self.value_of_drawing(view, &unseen, seed), Move::Draw);
        for take in [Some(smallest)].into_iter().chain(others).flatten() {
            let groups = take.groups();
            let Ok(after) = view.preview_take(&groups) else {
                continue;
            };
            let mut hand = without_laid_threes(view, after.hand);
            // Cards from the stock are guessed, evenly through those unseen.
            let top_up = view.table.top_up();
            let guesses = unseen.iter().skip(seed as usize % 7);
            hand.extend(
                guesses
                    .step_by((unseen.len() / top_up.max(1)).max(1))
                    .take(top_up),
            );
            let view = SeatView {
                hand: &hand,
                ..*view
            };
            let mut draft = Draft::new(&view);
            draft.side = after.side;
            let value = search::best(draft, &mut judge).value;
            if value > best.0 {
                best = (value, Move::Take(groups));
            }
        }
        best.1
    }

    /// The mean over draws that are spread evenly through the unseen cards.
    fn value_of_drawing(&self, view: &SeatView, unseen: &Cards, seed: u64) -> f32 {
        // Each card of a draw steps through the pool at its own pace; near the golden ratio, the pairs spread best.
        const PACES: [usize; 5] = [1, 21, 9, 15, 25];
        let rules = view.rules();
        let pool: Vec<Card> = (unseen.iter())
            .filter(|card| !(rules.lay_red_threes && card.is_red_three()))
            .collect();
        let mut judge = self.judge(view, unseen, view.table.discards.len());
        let mut total = 0.0;
        for sample in 0..self.draws {
            let mut hand = view.hand.clone();
            for nth in 0..rules.draw {
                let offset = usize::from((seed >> (nth % 4 * 16)) as u16);
                let place = (sample * PACES[nth % PACES.len()] * pool.len() / self.draws) + offset;
                hand.extend(pool.get(place % pool.len().max(1)).copied());
            }
            let view = SeatView {
                hand: &hand,
                ..*view
            };
            total += search::best(Draft::new(&view), &mut judge).value;
        }
        total / self.draws as f32
    }
}

/// Red threes that come with a take are replaced; a black three stands in for the unknown card.
fn without_laid_threes(view: &SeatView, mut hand: Cards) -> Cards {
    if view.rules().lay_red_threes {
        for three in Rank::Three.cards().filter(|card| card.is_red()) {
            while hand.remove(three) {
                hand.extend(Rank::Three.cards().next());
            }
        }
    }
    hand
}

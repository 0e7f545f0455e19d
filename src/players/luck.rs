//! How much of a game's margin came from the cards.
//!
//! Whenever unseen cards turn up, `expert`'s network judges the position with them, and again with
//! others that might as well have come. The difference is luck. Since the real cards are one more
//! such sample, it averages nothing, whoever plays and however good the network is.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::expert::promise;
use crate::engine::{Card, Cards, Game, Move, Phase, Seat, Seed, SideScore};

/// The other ways that each draw might have gone.
const SAMPLES: usize = 12;
/// The network overrates cards a little. At this share, what is left for play varies least.
const TRUST: f32 = 0.85;

/// One side's cards, over the finished rounds. It is a stored format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Luck {
    pub wilds: Count,
    pub red_threes: Count,
    /// What the side's own cards were worth to it, above the usual.
    pub points: f32,
}

/// Of the cards that a side was dealt or drew.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Count {
    pub got: u32,
    pub expected: f32,
}

impl Luck {
    fn note(&mut self, cards: &[Card], pool: &[Card]) {
        let kinds = [
            (&mut self.wilds, Card::is_wild as fn(Card) -> bool),
            (&mut self.red_threes, Card::is_red_three),
        ];
        for (count, is_one) in kinds {
            let among = |cards: &[Card]| cards.iter().filter(|&&card| is_one(card)).count();
            count.got += among(cards) as u32;
            count.expected += (cards.len() * among(pool)) as f32 / pool.len().max(1) as f32;
        }
    }
}

/// A side's lead over the mean of the others, in the two parts that add up to it. Against the best
/// of several, everyone would seem unlucky.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Margin {
    pub cards: i32,
    pub play: i32,
}

impl Margin {
    /// `luck` and `totals` are by side. None unless both have every side.
    pub fn of(side: usize, luck: &[Luck], totals: &[i32]) -> Option<Margin> {
        let lead = |all: Vec<f64>| {
            let own = *all
                .get(side)
                .filter(|_| all.len() == totals.len() && all.len() > 1)?;
            Some(own - (all.iter().sum::<f64>() - own) / (all.len() - 1) as f64)
        };
        let cards = lead(luck.iter().map(|it| it.points.into()).collect())?;
        let cards = (cards / 10.0).round() as i32 * 10;
        let whole = lead(totals.iter().map(|&it| it.into()).collect())?.round() as i32;
        let play = whole - cards;
        Some(Margin { cards, play })
    }
}

/// Follows a game. It sees every card, and tells only of finished rounds.
pub struct Reckoning {
    before: Option<Game>,
    so_far: Vec<Luck>,
    finished: Vec<Luck>,
    rng: ChaCha8Rng,
}

impl Default for Reckoning {
    fn default() -> Reckoning {
        Reckoning {
            before: None,
            so_far: Vec::new(),
            finished: Vec::new(),
            rng: ChaCha8Rng::seed_from_u64(0),
        }
    }
}

impl Reckoning {
    /// Give it the game after each deal, move and reshuffle, with the move if there was one.
    pub fn see(&mut self, game: &Game, made: Option<(Seat, &Move)>) {
        let table = game.public();
        self.so_far.resize(table.sides.len(), Luck::default());
        match (self.before.take(), made) {
            (Some(before), Some((seat, action))) => self.weigh_move(&before, seat, action),
            (Some(before), None) if before.public().phase == Phase::Reshuffle => {}
            _ => self.weigh_deal(game),
        }
        if table.scores.len() > table.round {
            self.finished.clone_from(&self.so_far);
        }
        self.before = Some(game.clone());
    }

    /// By side. Empty until a round is finished.
    pub fn finish(self) -> Vec<Luck> {
        self.finished
    }

    fn weigh_deal(&mut self, game: &Game) {
        let table = game.public();
        let players = table.players.len();
        // The same samples for every game would favour the same side each time.
        let mix = |sum: u64, card: &Card| sum.wrapping_mul(53).wrapping_add(card.index() as u64);
        self.rng = ChaCha8Rng::seed_from_u64(game.stock().iter().fold(0, mix));
        let pack = Vec::from_iter(table.rules.pack(players).iter());
        let mut laid = table.laid.iter();
        for (side, luck) in self.so_far.iter_mut().enumerate() {
            let held = table.seats_of(side).flat_map(|seat| game.cards_of(seat));
            let threes = laid.by_ref().take(table.sides[side].red_threes.into());
            luck.note(&Vec::from_iter(held.chain(threes)), &pack);
        }
        let others = (0..SAMPLES).filter_map(|_| {
            let deal = Seed::from_rng(&mut self.rng).deal(&table.rules, players);
            game.dealt_otherwise(&deal)
        });
        let others = Vec::from_iter(others);
        self.credit(game, &others, |game| {
            let worth = |side| table.seats_of(side).map(|seat| worth(game, seat)).sum();
            (0..table.sides.len()).map(worth).collect()
        });
    }

    fn weigh_move(&mut self, before: &Game, seat: Seat, action: &Move) {
        let played = |mut game: Game| game.apply(seat, action).ok().map(|()| game);
        let Some(after) = played(before.clone()) else {
            return;
        };
        let (was, table) = (before.public(), after.public());
        let side = table.side_of(seat);
        let drawn = self.count_drawn(before, &after, side);
        let is_over = table.scores.len() > was.scores.len();
        let pile = |game: &Game| {
            let player = &game.public().players[seat];
            (player.must_pick, player.pile(&was.rules))
        };
        if !is_over && drawn == 0 && pile(before) == pile(&after) {
            return;
        }
        let others = (0..SAMPLES).filter_map(|_| {
            let mut other = before.clone();
            other.redeal_unseen(&mut self.rng);
            played(other)
        });
        let others = Vec::from_iter(others);
        self.credit(&after, &others, |game| {
            let sides = 0..table.sides.len();
            match game.public().scores.get(was.round).filter(|_| is_over) {
                Some(round) => round.sides.iter().map(|it| it.total() as f32).collect(),
                None => {
                    Vec::from_iter(sides.map(|it| if it == side { worth(game, seat) } else { 0.0 }))
                }
            }
        });
    }

    /// Notes the cards that left the stock, and returns how many the mover's side got.
    fn count_drawn(&mut self, before: &Game, after: &Game, mover: usize) -> usize {
        if after.stock().len() == before.stock().len() {
            return 0;
        }
        let (was, table) = (before.public(), after.public());
        let mut drawn = Cards::from_iter(before.stock().iter().copied());
        after
            .stock()
            .iter()
            .for_each(|&card| _ = drawn.remove(card));
        // Another side gets cards only for red threes, as its turn begins.
        for side in (0..table.sides.len()).filter(|&side| side != mover) {
            let threes = table.sides[side].red_threes - was.sides[side].red_threes;
            let cards = |game: &Game| {
                Cards::from_iter(table.seats_of(side).flat_map(|seat| game.cards_of(seat)))
            };
            let mut had = cards(before);
            let mut new = Vec::from_iter(cards(after).iter().filter(|&card| !had.remove(card)));
            let again = drawn.iter().filter(|card| card.is_red_three());
            new.extend(again.take(usize::from(threes).saturating_sub(new.len())));
            new.iter().for_each(|&card| _ = drawn.remove(card));
            self.so_far[side].note(&new, before.stock());
        }
        self.so_far[mover].note(&Vec::from_iter(drawn.iter()), before.stock());
        drawn.len()
    }

    /// `worths` gives each side's points in one way that the cards may have come.
    fn credit(&mut self, real: &Game, others: &[Game], worths: impl Fn(&Game) -> Vec<f32>) {
        let real = worths(real);
        for other in others.iter().map(worths) {
            for (side, luck) in self.so_far.iter_mut().enumerate() {
                luck.points += TRUST * (real[side] - other[side]) / others.len() as f32;
            }
        }
    }
}

/// What a seat's cards promise its side. At the deal every seat is judged, so partners share their bonuses.
fn worth(game: &Game, seat: Seat) -> f32 {
    let view = game.view(seat);
    let score = SideScore::on_table(view.side(), view.rules());
    let mut bonuses = (score.red_three_bonus + score.perfect_cut) as f32;
    if view.table.turns == 0 && view.table.phase == Phase::Draw {
        bonuses /= view.rules().side_size as f32;
    }
    bonuses
        + if view.hand.is_empty() {
            0.0
        } else {
            promise(&view)
        }
}

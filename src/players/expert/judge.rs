//! What a way of ending the turn is worth: the side's likely lead in this round, in points.

use super::{
    facts::{Memory, OWN, Surroundings},
    fuss::Fuss,
    network::{self, Network, Row, Sum, WIDTH},
    tally::{self, CARDS, GOING_OUT, THREES, Tally},
    untaught::untaught,
};
use crate::{
    engine::{Card, Cards, Draft, Rank, SeatView},
    players::outlook,
};

/// The part of a held three's cost that is counted directly, and not forecast by the network.
const THREE_RISK: f32 = 0.25;
/// Going out settles the score, where playing on leaves it this many times less sure.
const CERTAINTY: f32 = 3.0;

#[derive(Clone)]
pub struct Judge<'a> {
    network: &'a Network,
    memory: Memory,
    surroundings: Surroundings,
    stakes: Tally,
    /// The network's output weights, each multiplied by the points that its line is worth.
    weights: Row,
    /// The hidden layer for `own`. Two ways to end a turn differ in few facts, so it is patched.
    sum: Sum,
    own: Option<[u16; OWN]>,
    /// The value of the side's table and this hand together, which no lay changes.
    cards: i32,
    /// Whether the score of the game matters, and not just that of the round.
    plays_to_win: bool,
    /// None for `expert`.
    pub fuss: Option<Fuss>,
}

impl<'a> Judge<'a> {
    /// `pile` is how many cards this turn's discard will lie on.
    pub fn new(
        network: &'a Network,
        view: &SeatView,
        unseen: &Cards,
        pile: usize,
        plays_to_win: bool,
    ) -> Judge<'a> {
        let memory = Memory::new(view, unseen, pile);
        let surroundings = memory.surroundings(view);
        let stakes = tally::stakes(view.rules());
        let mut weights = [0.0; WIDTH];
        let lines = network.lines(network::first_line(view.rules()));
        for (line, stake) in lines.iter().zip(stakes) {
            network::add(&mut weights, line, stake);
        }
        Judge {
            sum: network.sum(&surroundings),
            network,
            memory,
            surroundings,
            stakes,
            weights,
            own: None,
            cards: 0,
            plays_to_win,
            fuss: None,
        }
    }

    /// Readies the judge for lays that build on this one.
    pub fn start_from(&mut self, draft: &Draft) {
        let rules = draft.rules;
        let held = Rank::every().map(|rank| draft.held(rank) as i32 * rules.value(rank));
        self.cards = draft.side.points(rules) + held.sum::<i32>();
    }

    pub fn value(&mut self, draft: &Draft, discard: Option<Card>) -> f32 {
        if draft.goes_out() {
            return self.value_of_going_out(draft, discard);
        }
        let own = self.memory.own(draft, discard);
        match &self.own {
            None => self.network.add(&mut self.sum, &own),
            Some(before) => self.network.swap(&mut self.sum, before, &own),
        }
        self.own = Some(own);
        let danger = || self.memory.danger(draft.view, discard.map(Card::rank));
        let fuss = self.fuss.map(|fuss| fuss.of(draft, discard, danger()));
        tally::points(&self.so_far(draft, discard), &self.stakes) + self.sum.read(&self.weights)
            - fuss.unwrap_or(0.0)
            + untaught(draft)
    }

    /// What the side has already. The network forecasts the rest.
    pub fn so_far(&self, draft: &Draft, discard: Option<Card>) -> Tally {
        let rules = draft.rules;
        let mut cards = self.cards;
        let mut threes = draft.held(Rank::Three) as i32 * rules.black_three
            + draft.held(Rank::RedThree) as i32 * rules.red_three;
        match discard {
            Some(card) if card.rank() == Rank::Three => threes -= rules.held_score(card),
            Some(card) => cards -= rules.value(card.rank()),
            None => {}
        }
        let mut tally = tally::books(&draft.side, rules);
        tally[CARDS] = cards as f32 / self.stakes[CARDS];
        tally[THREES] = threes as f32 * THREE_RISK / self.stakes[THREES];
        tally
    }

    fn value_of_going_out(&self, draft: &Draft, discard: Option<Card>) -> f32 {
        let view = draft.view;
        let table = draft.view.table;
        let ours = table.side_of(view.seat);
        let share = 1.0 / (table.sides.len() - 1).max(1) as f32;
        let caught = |seat| {
            let weight = if table.side_of(seat) == ours {
                1.0
            } else {
                -share
            };
            outlook::likely_held(view, seat) as f32 * weight
        };
        let others = (0..table.players.len()).filter(|&seat| seat != view.seat);
        let value = tally::points(&self.so_far(draft, discard), &self.stakes)
            + self.stakes[GOING_OUT]
            + others.map(caught).sum::<f32>();
        let last_word = self
            .plays_to_win
            .then(|| outlook::final_lead(view, &draft.side, view.seat));
        value
            + last_word
                .flatten()
                .map_or(0.0, |lead| lead as f32 * (CERTAINTY - 1.0))
    }

    /// Every fact of a position, to learn from.
    pub fn facts(&self, draft: &Draft, discard: Option<Card>) -> Vec<(u16, f32)> {
        let own = self.memory.own(draft, discard).map(|fact| (fact, 1.0));
        self.surroundings.iter().copied().chain(own).collect()
    }
}

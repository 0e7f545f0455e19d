//! A whole game's counts, and the changes that can be made to them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    count::{Count, Line},
    doubts::{self, Doubt},
    sum::LARGEST,
};
use crate::engine::{
    Phase, PublicView, RoundScore, Rules, Scoring, Seat,
    rules::{MAX_PLAYERS, MAX_ROUNDS, MAX_SIDES},
    text::count,
};

/// None rubs a line out. Lines that are not named stay as they are.
pub type Figures = Vec<(Line, Option<i32>)>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Out(Seat),
    NobodyOut,
}

/// Rounds count from 0. It is a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Edit {
    Count {
        /// None for the first round in which the side has not been counted.
        round: Option<usize>,
        /// Any of the side's, or the one that went out.
        seat: Seat,
        figures: Figures,
        went_out: Option<bool>,
    },
    Ending(usize, Ending),
    /// Each side's score for the whole game, which ends it.
    Totals(Vec<i32>),
    /// The finished rounds stand.
    End,
    Reopen,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SheetError {
    #[error("This game is over. To correct it, say which round.")]
    Over,
    #[error("This game has been played to its end. `/pad start` begins another.")]
    PlayedOut,
    #[error("This game has only {}.", count(*.0, "round"))]
    NoSuchRound(usize),
    #[error("Round {0} has yet to be scored, so do that one first.")]
    Skipped(usize),
    #[error("This pad has no such player.")]
    NoSuchSeat,
    #[error("These rules give no score for one of those. For a rule of your own, use the bonus.")]
    NotScored,
    #[error("Books, red threes and perfect cuts are counted from 0 to 99, and not in points.")]
    NotAnAmount,
    #[error("Cards are counted in points from 0 to 100,000. I take those held off myself.")]
    NotPoints,
    #[error("Give either a total or what you counted, and not both.")]
    TotalAndCounts,
    #[error("That gives no score. For a round with no points, type 0.")]
    Empty,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Round {
    /// By side.
    pub counts: Vec<Count>,
    /// None until someone says.
    pub ending: Option<Ending>,
    pub is_corrected: bool,
}

/// A seat's side is its number modulo the number of sides, as in a game that is dealt. It is a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sheet {
    players: usize,
    sides: usize,
    rounds: Vec<Round>,
    /// Its players have stopped before the rules would.
    is_stopped: bool,
    /// The last round stands for all that was not scored round by round.
    has_totals: bool,
}

impl Sheet {
    pub fn new(players: usize, sides: usize) -> Sheet {
        Sheet {
            players,
            sides,
            rounds: Vec::new(),
            is_stopped: false,
            has_totals: false,
        }
    }

    /// Whether one that was stored holds together.
    pub fn is_sound(&self, players: usize) -> bool {
        let is_whole = |round: &Round| {
            let mut figures = round.counts.iter().flat_map(Count::lines);
            round.counts.len() == self.sides
                && !matches!(round.ending, Some(Ending::Out(seat)) if seat >= players)
                && figures.all(|(_, figure)| figure.unsigned_abs() < 1 << 25)
        };
        (2..=MAX_SIDES).contains(&self.sides)
            && (self.sides..=MAX_PLAYERS).contains(&players)
            && self.players == players
            && self.rounds.len() <= MAX_ROUNDS
            && self.rounds.iter().all(is_whole)
    }

    pub fn sides(&self) -> usize {
        self.sides
    }

    pub fn is_blank(&self) -> bool {
        self.rounds.is_empty() && !self.is_stopped
    }

    pub fn has_totals(&self) -> bool {
        self.has_totals
    }

    /// A blank one, if nothing has been written in it.
    pub fn round(&self, round: usize) -> Round {
        self.rounds.get(round).cloned().unwrap_or(Round {
            counts: vec![Count::default(); self.sides],
            ending: None,
            is_corrected: false,
        })
    }

    /// The rounds in which something has been written.
    pub fn rounds_begun(&self) -> usize {
        self.rounds.len()
    }

    /// The first round in which a side has yet to be counted.
    pub fn next_round(&self, side: usize, rules: &Rules) -> usize {
        let rounds = self.rounds.iter();
        rounds
            .take_while(|it| it.counts[side].is_made(rules))
            .count()
    }

    /// Also the number of the one under way.
    pub fn rounds_scored(&self, rules: &Rules) -> usize {
        let next = (0..self.sides).map(|side| self.next_round(side, rules));
        next.min().unwrap_or(0)
    }

    /// As far as it has been counted.
    pub fn score(&self, round: usize, rules: &Rules) -> RoundScore {
        let round = self.round(round);
        let went_out = round.went_out();
        let counts = round.counts.iter().enumerate();
        let is_out = |side| went_out.is_some_and(|seat| seat % self.sides == side);
        RoundScore {
            sides: (counts.map(|(side, count)| count.score(rules, is_out(side)))).collect(),
            went_out,
            turns: 0,
            scoring: if round.is_corrected {
                Scoring::Corrected
            } else {
                Scoring::Counted
            },
        }
    }

    /// The game as pictures and text take it: its scores, and no cards.
    pub fn view(&self, rules: &Arc<Rules>) -> PublicView {
        let scored = self.rounds_scored(rules);
        let mut shown = Rules::clone(&rules.at(self.players, scored));
        shown.side_size = self.players.div_ceil(self.sides);
        if self.has_totals {
            shown = shown.with_rounds(scored);
        }
        let mut view = PublicView::undealt(shown.into(), self.players, self.sides, 0);
        view.scores = (0..scored).map(|it| self.score(it, rules)).collect();
        view.round = scored;
        if self.is_stopped || view.has_run_its_course() {
            view.phase = Phase::Over;
        }
        view
    }

    /// Whether anything that was written on an earlier sheet is different on this one.
    pub fn overwrites(&self, earlier: &Sheet) -> bool {
        earlier.rounds.iter().enumerate().any(|(number, old)| {
            let new = self.round(number);
            old.ending.is_some_and(|_| new.ending != old.ending)
                || (new.counts.iter().zip(&old.counts)).any(|(new, old)| new.alters(old))
        })
    }

    pub fn is_over(&self, rules: &Arc<Rules>) -> bool {
        self.view(rules).phase == Phase::Over
    }

    /// The same change with its round filled in, so that making it twice is making it once.
    pub fn pin(&self, mut edit: Edit, rules: &Arc<Rules>) -> Result<Edit, SheetError> {
        if let Edit::Count { round, seat, .. } = &mut edit
            && round.is_none()
        {
            if self.is_over(rules) {
                return Err(SheetError::Over);
            }
            *round = Some(self.next_round(*seat % self.sides, rules));
        }
        Ok(edit)
    }

    /// The sheet as a change would leave it, and what is then newly in doubt.
    pub fn after(
        &self,
        edit: &Edit,
        rules: &Arc<Rules>,
    ) -> Result<(Sheet, Vec<Doubt>), SheetError> {
        let mut after = self.clone();
        let mut found = Vec::new();
        match self.pin(edit.clone(), rules)? {
            Edit::Count {
                round,
                seat,
                figures,
                went_out,
            } => {
                check(&figures, went_out, rules)?;
                let (number, side) = (round.unwrap_or(0), seat % self.sides);
                self.check_place(number, Some(seat), self.next_round(side, rules), rules)?;
                let mut round = self.round(number);
                let out_side = round.went_out().map(|seat| seat % self.sides);
                round.counts[side].write(&figures, rules);
                if went_out == Some(true) {
                    found.extend(out_side.filter(|&it| it != side).map(|_| Doubt::AlreadyOut));
                    round.ending = Some(Ending::Out(seat));
                } else if went_out == Some(false) && out_side == Some(side) {
                    round.ending = None;
                }
                found.extend(after.put(number, round, rules));
            }
            Edit::Ending(number, ending) => {
                let mut round = self.round(number);
                round.ending = Some(ending);
                let furthest = (0..self.sides).map(|side| self.next_round(side, rules));
                self.check_place(number, round.went_out(), furthest.max().unwrap_or(0), rules)?;
                found = after.put(number, round, rules);
            }
            Edit::Totals(totals) => after.make_up_to(&totals, rules)?,
            Edit::End => after.is_stopped |= !self.is_over(rules),
            Edit::Reopen if self.view(rules).has_run_its_course() => {
                return Err(SheetError::PlayedOut);
            }
            Edit::Reopen => after.is_stopped = false,
        }
        Ok((after, found))
    }

    fn check_place(
        &self,
        round: usize,
        seat: Option<Seat>,
        next: usize,
        rules: &Arc<Rules>,
    ) -> Result<(), SheetError> {
        let most = if self.is_over(rules) {
            self.rounds_scored(rules)
        } else {
            rules.rounds().unwrap_or(MAX_ROUNDS)
        };
        if seat.is_some_and(|seat| seat >= self.players) {
            Err(SheetError::NoSuchSeat)
        } else if round >= most {
            Err(SheetError::NoSuchRound(most))
        } else if round > next {
            Err(SheetError::Skipped(next + 1))
        } else {
            Ok(())
        }
    }

    fn put(&mut self, number: usize, mut round: Round, rules: &Arc<Rules>) -> Vec<Doubt> {
        let old = self.round(number);
        let is_recounted = (old.counts.iter().zip(&round.counts)).any(|(old, new)| new.alters(old));
        round.is_corrected |= is_recounted || round != old && number < self.rounds_scored(rules);
        let in_force = rules.at(self.players, number);
        let about = |round: &Round, side: usize| {
            let is_out = round.went_out().is_some_and(|it| it % self.sides == side);
            let total = || {
                (0..number)
                    .map(|it| self.score(it, rules).sides[side].total())
                    .sum()
            };
            let place = (self.players, rules.minimum_for(number, total));
            doubts::about(&round.counts[side], &in_force, place, is_out)
        };
        let mut found = Vec::new();
        for side in 0..self.sides {
            let known = about(&old, side);
            found.extend((about(&round, side).into_iter()).filter(|it| !known.contains(it)));
        }
        match self.rounds.get_mut(number) {
            Some(place) => *place = round,
            None => self.rounds.push(round),
        }
        found
    }

    /// The rounds that were scored stay. What is missing is one more, or else a correction of the last.
    fn make_up_to(&mut self, totals: &[i32], rules: &Arc<Rules>) -> Result<(), SheetError> {
        if totals.len() != self.sides || totals.iter().any(|it| it.abs() > LARGEST) {
            return Err(SheetError::NotPoints);
        }
        let view = self.view(rules);
        let (scored, so_far) = (view.scores.len(), view.totals());
        let is_correction = view.has_run_its_course();
        if is_correction && so_far == totals {
            return Ok(());
        }
        self.rounds.truncate(scored);
        if !is_correction {
            self.rounds.push(self.round(scored));
            (self.has_totals, self.is_stopped) = (true, false);
        }
        let last = self.rounds.last_mut().ok_or(SheetError::Empty)?;
        last.is_corrected |= is_correction;
        for (side, count) in last.counts.iter_mut().enumerate() {
            let is_itemised = count.is_made(rules) && count.get(Line::Total).is_none();
            let line = if is_itemised {
                Line::Bonus
            } else {
                Line::Total
            };
            let figure = count.get(line).unwrap_or(0) + totals[side] - so_far[side];
            count.write(&[(line, Some(figure))], rules);
        }
        Ok(())
    }
}

impl Round {
    pub fn went_out(&self) -> Option<Seat> {
        match self.ending? {
            Ending::Out(seat) => Some(seat),
            Ending::NobodyOut => None,
        }
    }
}

fn check(figures: &Figures, went_out: Option<bool>, rules: &Rules) -> Result<(), SheetError> {
    let scored = Line::scored_by(rules);
    let given = || figures.iter().filter_map(|&(line, it)| Some((line, it?)));
    for (line, figure) in given() {
        let (range, error) = match line {
            Line::Bonus | Line::Total => (-LARGEST..=LARGEST, SheetError::NotPoints),
            _ if line.is_points() => (0..=LARGEST, SheetError::NotPoints),
            _ if !scored.contains(&line) => (0..=0, SheetError::NotScored),
            _ => (0..=Line::MOST_THINGS, SheetError::NotAnAmount),
        };
        range.contains(&figure).then_some(()).ok_or(error)?;
    }
    let is_usual = |line: Line| line != Line::Total && !line.is_rare(rules);
    let rubs_out_count = figures.iter().any(|it| is_usual(it.0)) && given().next().is_none();
    if given().any(|it| it.0 == Line::Total) && given().any(|it| is_usual(it.0)) {
        Err(SheetError::TotalAndCounts)
    } else if rubs_out_count || figures.is_empty() && went_out.is_none() {
        Err(SheetError::Empty)
    } else {
        Ok(())
    }
}

//! Gradient descent on the network's weights.

use super::lessons::Lesson;
use crate::players::expert::{
    network::{self, FACTS, LINES, Row, WIDTH, Weights},
    tally::{self, Tally},
};

/// How much each kind of lesson counts. Gaps have far less luck in them.
const FORECASTS: f32 = 0.7;
const GAPS: f32 = 4.0;

pub struct Pupil {
    pub weights: Weights,
    /// By fact: how often it has lately been true, as a share of positions.
    uses: Vec<f32>,
    /// By fact. Rare facts take longer steps, or they would never catch up with the common ones.
    steps: Vec<f32>,
    rate: f32,
}

impl Pupil {
    pub fn new(weights: Weights) -> Pupil {
        Pupil {
            weights,
            uses: vec![0.0; FACTS],
            steps: Vec::new(),
            rate: 0.0,
        }
    }

    pub fn learn(&mut self, lessons: &[Lesson], rate: f32) {
        self.uses.iter_mut().for_each(|uses| *uses *= 0.9);
        for &(fact, strength) in lessons.iter().flat_map(|lesson| &lesson.facts) {
            self.uses[usize::from(fact)] += strength * 0.1 / lessons.len() as f32;
        }
        let steps = self.uses.iter().map(|uses| rate / (0.03 + uses).sqrt());
        (self.steps, self.rate) = (steps.collect(), rate);
        for lesson in lessons {
            self.learn_forecast(lesson);
            self.learn_gaps(lesson);
        }
    }

    fn hidden(&self, facts: &[(u16, f32)]) -> Row {
        let mut sum = [0.0; WIDTH];
        for &(fact, strength) in facts {
            network::add(&mut sum, &self.weights.0[usize::from(fact)], strength);
        }
        sum.map(|input| input.max(0.0))
    }

    fn forecast(&self, hidden: &Row, lesson: &Lesson) -> Tally {
        std::array::from_fn(|line| network::dot(hidden, &self.weights.0[lesson.first_line + line]))
    }

    fn learn_forecast(&mut self, lesson: &Lesson) {
        let hidden = self.hidden(&lesson.facts);
        let forecast = self.forecast(&hidden, lesson);
        let errors = std::array::from_fn(|line| {
            let error = (lesson.target[line] - forecast[line]).clamp(-3.0, 3.0);
            error * (lesson.stakes[line].abs() / 500.0).min(1.5) * FORECASTS
        });
        self.correct(&lesson.facts, &hidden, lesson.first_line, errors);
    }

    fn learn_gaps(&mut self, lesson: &Lesson) {
        // About a book.
        let unit = lesson.spread / 4.0;
        let judged = Vec::from_iter(lesson.compared.iter().map(|(facts, gained)| {
            let hidden = self.hidden(facts);
            let forecast = tally::points(&self.forecast(&hidden, lesson), &lesson.stakes);
            (facts, hidden, (gained - forecast) / unit)
        }));
        let mean = judged.iter().map(|(.., error)| error).sum::<f32>() / judged.len() as f32;
        for (facts, hidden, error) in &judged {
            let error = (error - mean).clamp(-2.0, 2.0) * GAPS;
            let errors = lesson.stakes.map(|stake| error * (stake / unit).min(1.5));
            self.correct(facts, hidden, lesson.first_line, errors);
        }
    }

    fn correct(&mut self, facts: &[(u16, f32)], hidden: &Row, first_line: usize, errors: Tally) {
        let mut blame = [0.0; WIDTH];
        for (row, error) in self.weights.0[first_line..][..LINES].iter_mut().zip(errors) {
            network::add(&mut blame, row, error);
            network::add(row, hidden, error * self.rate);
        }
        for (blame, &hidden) in blame.iter_mut().zip(hidden) {
            *blame = if hidden > 0.0 { *blame } else { 0.0 };
        }
        for &(fact, strength) in facts {
            let fact = usize::from(fact);
            network::add(
                &mut self.weights.0[fact],
                &blame,
                strength * self.steps[fact],
            );
        }
    }
}

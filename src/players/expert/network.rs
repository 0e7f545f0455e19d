//! The learned part of `expert`: one hidden layer over the facts of a position.
//!
//! It uses only `f32` sums and products in a fixed order, which IEEE 754 defines
//! to the bit, so it judges alike on every machine.

use std::sync::LazyLock;

use crate::engine::Rules;

/// Room for every fact that `facts` can state.
pub const FACTS: usize = 2075;
pub const WIDTH: usize = 96;
/// The lines of the score sheet that are forecast, as `tally` lists them.
pub const LINES: usize = 7;
/// Kinds of game that read the hidden layer each in its own way.
const KINDS: usize = 8;
/// A saved weight is a whole number of these.
const GRAIN: f32 = 1.0 / 4096.0;

pub type Row = [f32; WIDTH];

#[derive(Clone)]
pub struct Network {
    /// A row for each fact, then for each kind of game a row for each line of the forecast.
    pub rows: Vec<Row>,
}

pub static TRAINED: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")));

impl Network {
    pub fn from_bytes(bytes: &[u8]) -> Network {
        let mut rows = vec![[0.0; WIDTH]; FACTS + KINDS * LINES];
        for (weight, &saved) in rows.as_flattened_mut().iter_mut().zip(bytes.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(saved)) * GRAIN;
        }
        Network { rows }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.rows.as_flattened().iter();
        weights
            .flat_map(|weight| ((weight / GRAIN).round() as i16).to_le_bytes())
            .collect()
    }

    /// The hidden layer's input for these facts, each with its strength.
    pub fn sum(&self, facts: &[(u16, f32)]) -> Row {
        let mut sum = [0.0; WIDTH];
        for &(fact, strength) in facts {
            add(&mut sum, &self.rows[usize::from(fact)], strength);
        }
        sum
    }
}

/// The row of the forecast's first line under these rules.
pub fn first_line(rules: &Rules) -> usize {
    let has_partners = usize::from(rules.side_size > 1);
    let is_short = usize::from(rules.books_to_go_out().total() * rules.book_size < 24);
    let takes_many = usize::from(rules.cards_taken(2) > 1);
    FACTS + (has_partners * 4 + is_short * 2 + takes_many) * LINES
}

#[inline]
pub fn add(to: &mut Row, row: &Row, times: f32) {
    for unit in 0..WIDTH {
        to[unit] += row[unit] * times;
    }
}

/// Takes one fact out of a sum and puts another in.
#[inline]
pub fn swap(sum: &mut Row, old: &Row, new: &Row) {
    for unit in 0..WIDTH {
        sum[unit] += new[unit] - old[unit];
    }
}

/// The hidden layer's output times `weights`, summed in lanes so that it vectorises.
#[inline]
pub fn read(sum: &Row, weights: &Row) -> f32 {
    let mut lanes = [0.0; 8];
    for (sums, weights) in sum
        .as_chunks::<8>()
        .0
        .iter()
        .zip(weights.as_chunks::<8>().0)
    {
        for lane in 0..8 {
            lanes[lane] += if sums[lane] > 0.0 { sums[lane] } else { 0.0 } * weights[lane];
        }
    }
    lanes.iter().sum()
}

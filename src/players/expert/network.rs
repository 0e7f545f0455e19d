//! The learned part of `expert`: one hidden layer over the facts of a position.
//!
//! The layer is summed in 16-bit integers, which is exact. The rest is `f32`
//! sums and products in a fixed order, which IEEE 754 defines to the bit. So it judges alike on every machine.

use std::sync::LazyLock;

use crate::engine::Rules;

/// Room for every fact that `facts` can state.
pub const FACTS: usize = 3216;
pub const WIDTH: usize = 128;
/// The lines of the score sheet that are forecast, as `tally` lists them.
pub const LINES: usize = 7;
/// Kinds of game that read the hidden layer each in its own way.
const KINDS: usize = 16;
/// A saved weight is a whole number of these.
const GRAIN: f32 = 1.0 / 4096.0;
/// The same for the hidden layer's input, which needs room for up to 32 either way.
const SUM_GRAIN: f32 = 1.0 / 1024.0;

pub type Row = [f32; WIDTH];

/// As they are learned and saved: a row for each fact, then for each kind of game a row for each line of the forecast.
#[derive(Clone)]
pub struct Weights(pub Vec<Row>);

impl Weights {
    pub fn built_in() -> Weights {
        let bytes = include_bytes!("weights.bin");
        let mut rows = vec![[0.0; WIDTH]; FACTS + KINDS * LINES];
        for (weight, &saved) in rows.as_flattened_mut().iter_mut().zip(bytes.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(saved)) * GRAIN;
        }
        Weights(rows)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.0.as_flattened().iter();
        weights
            .flat_map(|weight| ((weight / GRAIN).round() as i16).to_le_bytes())
            .collect()
    }
}

/// What some facts put into the hidden layer. It starts on a cache line, as a sum is mostly loads.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Sum([i16; WIDTH]);

/// The weights, ready to judge with.
pub struct Network {
    facts: Vec<Sum>,
    lines: Vec<Row>,
}

pub static TRAINED: LazyLock<Network> = LazyLock::new(|| Network::new(&Weights::built_in()));

impl Network {
    pub fn new(weights: &Weights) -> Network {
        let (facts, lines) = weights.0.split_at(FACTS);
        let whole = |row: &Row| Sum(row.map(|weight| (weight / SUM_GRAIN).round() as i16));
        Network {
            facts: facts.iter().map(whole).collect(),
            lines: lines
                .iter()
                .map(|row| row.map(|weight| weight * SUM_GRAIN))
                .collect(),
        }
    }

    /// What to read a `Sum` with, for each line of the forecast.
    pub fn lines(&self, first_line: usize) -> &[Row] {
        &self.lines[first_line - FACTS..][..LINES]
    }

    /// Of these facts, each with a strength of at most 1.
    pub fn sum(&self, facts: &[(u16, f32)]) -> Sum {
        let mut sum = [0_i16; WIDTH];
        for &(fact, strength) in facts {
            let row = &self.facts[usize::from(fact)].0;
            let times = (strength * 16_384.0) as i32;
            if strength == 1.0 {
                (0..WIDTH).for_each(|unit| sum[unit] = sum[unit].wrapping_add(row[unit]))
            } else {
                (0..WIDTH).for_each(|unit| {
                    let part = (i32::from(row[unit]) * times + 8192) >> 14;
                    sum[unit] = sum[unit].wrapping_add(part as i16);
                })
            }
        }
        Sum(sum)
    }

    pub fn add(&self, sum: &mut Sum, facts: &[u16]) {
        let mut total = sum.0;
        for &fact in facts {
            let row = &self.facts[usize::from(fact)].0;
            (0..WIDTH).for_each(|unit| total[unit] = total[unit].wrapping_add(row[unit]));
        }
        sum.0 = total;
    }

    /// Takes out of a sum each old fact that differs from its new one, and puts that in.
    pub fn swap<const N: usize>(&self, sum: &mut Sum, old: &[u16; N], new: &[u16; N]) {
        // Listed without a branch, since which facts differ cannot be predicted.
        let mut places = [0_u8; N];
        let mut changed = 0;
        for place in 0..N {
            places[changed] = place as u8;
            changed += usize::from(old[place] != new[place]);
        }
        let mut total = sum.0;
        for &place in &places[..changed] {
            let [old, new] =
                [old, new].map(|facts| &self.facts[usize::from(facts[usize::from(place)])].0);
            for unit in 0..WIDTH {
                total[unit] = total[unit].wrapping_add(new[unit]).wrapping_sub(old[unit]);
            }
        }
        sum.0 = total;
    }
}

impl Sum {
    #[inline]
    pub fn read(&self, weights: &Row) -> f32 {
        dot(&self.0.map(|input| f32::from(input.max(0))), weights)
    }
}

/// The row of the forecast's first line under these rules.
pub fn first_line(rules: &Rules) -> usize {
    let has_partners = usize::from(rules.side_size > 1);
    let is_short = usize::from(rules.books_to_go_out().total() * rules.book_size < 24);
    let takes_many = usize::from(rules.cards_taken(2) > 1);
    let has_prizes = usize::from(rules.wild_melds || !rules.special_books.is_empty());
    FACTS + (has_prizes * 8 + has_partners * 4 + is_short * 2 + takes_many) * LINES
}

#[inline]
pub fn add(to: &mut Row, row: &Row, times: f32) {
    for unit in 0..WIDTH {
        to[unit] += row[unit] * times;
    }
}

/// Summed in lanes, so that it vectorises.
#[inline]
pub fn dot(one: &Row, other: &Row) -> f32 {
    let mut lanes = [0.0; 16];
    for (one, other) in one
        .as_chunks::<16>()
        .0
        .iter()
        .zip(other.as_chunks::<16>().0)
    {
        for lane in 0..16 {
            lanes[lane] += one[lane] * other[lane];
        }
    }
    let halves: [f32; 8] = std::array::from_fn(|lane| lanes[lane] + lanes[lane + 8]);
    (0..4).map(|lane| halves[lane] + halves[lane + 4]).sum()
}

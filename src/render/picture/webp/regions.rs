//! Sorting a picture's tiles into regions, each with Huffman codes of its own.
//!
//! The felt and the cards share no colours, so separate codes for them are shorter.

use std::array::from_fn;

use super::{DISTANCES, GREENS, copies::Step};

/// A tile is 32 pixels square.
pub const TILE_BITS: u32 = 5;
const REGIONS: usize = 8;
const ROUNDS: usize = 4;

/// How often each green occurs, and then each distance, and none.
type Counts = [u32; GREENS + DISTANCES + 1];

pub struct Regions {
    across: usize,
    pub by_tile: Vec<u8>,
    /// By region.
    pub counts: Vec<Counts>,
}

/// The column and row of a step's tile.
fn tile(step: &Step) -> [usize; 2] {
    step.at.map(|pixels| usize::from(pixels >> TILE_BITS))
}

impl Regions {
    /// Starts from bands across the picture, and moves each tile to where its pixels cost least.
    pub fn of(width: usize, height: usize, steps: &[Step]) -> Regions {
        let [across, down] = [width, height].map(|pixels| pixels.div_ceil(1 << TILE_BITS));
        let band = |tile| (tile * REGIONS / (across * down)) as u8;
        let mut by_tile = Vec::from_iter((0..across * down).map(band));
        let greens = greens_by_tile(steps, across);
        for _ in 0..ROUNDS {
            move_tiles(&mut by_tile, &greens);
        }
        // The decoder expects codes up to the highest region in use, and no further.
        let highest = by_tile.iter().max().copied().unwrap_or(0);
        let mut regions = Regions {
            across,
            by_tile,
            counts: vec![[0; _]; usize::from(highest) + 1],
        };
        for step in steps {
            let region = regions.of_step(step);
            let counts = &mut regions.counts[region];
            counts[usize::from(step.green)] += 1;
            counts[GREENS + usize::from(step.distance.symbol)] += 1;
        }
        regions
    }

    pub fn of_step(&self, step: &Step) -> usize {
        let [column, row] = tile(step);
        self.by_tile[row * self.across + column].into()
    }
}

/// A tile, a green, and how many of the tile's steps have that green.
type Green = (u32, u16, u16);

/// A tile has far fewer greens than steps.
fn greens_by_tile(steps: &[Step], across: usize) -> Vec<Green> {
    let mut greens = Vec::with_capacity(steps.len());
    let mut counts = vec![0_u16; across * GREENS];
    // The places in `counts` that a row of tiles has used. The next is written whether or not it is new.
    let mut used = vec![0; counts.len() + 1];
    for row in steps.chunk_by(|a, b| tile(a)[1] == tile(b)[1]) {
        let first_tile = tile(&row[0])[1] * across;
        let mut uses = 0;
        for step in row {
            let place = tile(step)[0] * GREENS + usize::from(step.green);
            used[uses] = place;
            uses += usize::from(counts[place] == 0);
            counts[place] += 1;
        }
        greens.extend(used[..uses].iter().map(|&place| {
            let count = std::mem::take(&mut counts[place]);
            (
                (first_tile + place / GREENS) as u32,
                (place % GREENS) as u16,
                count,
            )
        }));
    }
    greens
}

fn move_tiles(by_tile: &mut [u8], greens: &[Green]) {
    let mut counts = [[0; REGIONS]; GREENS];
    for &(tile, green, steps) in greens {
        counts[usize::from(green)][usize::from(by_tile[tile as usize])] += i32::from(steps);
    }
    let all: [f32; REGIONS] = from_fn(|region| log(counts.iter().map(|count| count[region]).sum()));
    let costs: [[f32; REGIONS]; _] =
        counts.map(|count| from_fn(|region| all[region] - log(count[region])));
    let mut totals = vec![[0.0; REGIONS]; by_tile.len()];
    for &(tile, green, steps) in greens {
        let total = totals[tile as usize];
        let cost = costs[usize::from(green)];
        totals[tile as usize] = from_fn(|region| total[region] + cost[region] * f32::from(steps));
    }
    for (region, totals) in by_tile.iter_mut().zip(totals) {
        *region = (0..REGIONS)
            .min_by_key(|&n| totals[n].to_bits())
            .unwrap_or(0) as u8;
    }
}

/// A scaled logarithm, near enough. A float's bits are the same on every machine, as `log2` is not.
fn log(count: i32) -> f32 {
    f32::from(((count as f32 + 0.25).to_bits() >> 16) as u16)
}

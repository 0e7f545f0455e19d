//! Sorting a picture's tiles into regions, each with Huffman codes of its own.
//!
//! The felt and the cards share no colours, so separate codes for them are shorter.

use std::array::from_fn;

use super::{
    DISTANCES, GREENS,
    copies::{Step, Symbols},
};

/// A tile is 32 pixels square.
pub const TILE_BITS: u32 = 5;
const REGIONS: usize = 8;
const ROUNDS: usize = 4;

/// How often each green occurs, and then each distance.
type Counts = [u32; GREENS + DISTANCES];

pub struct Regions {
    pub by_tile: Vec<u8>,
    pub by_step: Vec<u8>,
    /// By region.
    pub counts: Vec<Counts>,
}

impl Regions {
    /// Starts from bands across the picture, and moves each tile to where its pixels cost least.
    pub fn of(width: usize, height: usize, steps: &[Step]) -> Regions {
        let [across, down] = [width, height].map(|pixels| pixels.div_ceil(1 << TILE_BITS));
        let tile = |step: &Step| {
            let (x, y) = (step.at % width as u32, step.at / width as u32);
            (y >> TILE_BITS) * across as u32 + (x >> TILE_BITS)
        };
        let band = |tile| (tile * REGIONS / (across * down)) as u8;
        let mut by_tile = Vec::from_iter((0..across * down).map(band));
        let greens = Vec::from_iter(steps.iter().map(|step| (tile(step) as usize, green(step))));
        for _ in 0..ROUNDS {
            move_tiles(&mut by_tile, &greens);
        }
        // The decoder expects codes up to the highest region in use, and no further.
        let highest = by_tile.iter().max().copied().unwrap_or(0);
        let mut counts = vec![[0; _]; usize::from(highest) + 1];
        let by_step = Vec::from_iter(greens.iter().map(|&(tile, _)| by_tile[tile]));
        for (step, &region) in steps.iter().zip(&by_step) {
            let counts: &mut Counts = &mut counts[usize::from(region)];
            counts[green(step)] += 1;
            if let Symbols::Copy { distance, .. } = step.symbols {
                counts[GREENS + usize::from(distance.symbol)] += 1;
            }
        }
        Regions {
            by_tile,
            by_step,
            counts,
        }
    }
}

/// `greens` has each step's tile and green.
fn move_tiles(by_tile: &mut [u8], greens: &[(usize, usize)]) {
    let mut counts = [[0; REGIONS]; GREENS];
    for &(tile, green) in greens {
        counts[green][usize::from(by_tile[tile])] += 1;
    }
    let all: [u32; REGIONS] = from_fn(|region| log(counts.iter().map(|count| count[region]).sum()));
    let costs: [[u32; REGIONS]; _] =
        counts.map(|count| from_fn(|region| all[region] - log(count[region])));
    let mut totals = vec![[0; REGIONS]; by_tile.len()];
    for &(tile, green) in greens {
        let (total, cost) = (totals[tile], costs[green]);
        totals[tile] = from_fn(|region| total[region] + cost[region]);
    }
    for (region, totals) in by_tile.iter_mut().zip(totals) {
        *region = (0..REGIONS).min_by_key(|&n| totals[n]).unwrap_or(0) as u8;
    }
}

fn green(step: &Step) -> usize {
    match step.symbols {
        Symbols::Pixel(colour) => colour.into(),
        Symbols::Copy { length, .. } => 256 + usize::from(length.symbol),
    }
}

/// A scaled logarithm, near enough. A float's bits are the same on every machine, as `log2` is not.
fn log(count: u32) -> u32 {
    (count as f32 + 0.25).to_bits() >> 16
}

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
        let band = |tile| (tile * REGIONS / (across * down)) as u8;
        let mut by_tile = Vec::from_iter((0..across * down).map(band));
        let tile = |step: &Step| {
            let (x, y) = (step.at % width as u32, step.at / width as u32);
            ((y >> TILE_BITS) * across as u32 + (x >> TILE_BITS)) as usize
        };
        let tiles = Vec::from_iter(steps.iter().map(tile));
        let greens = greens_by_tile(steps, &tiles, across);
        for _ in 0..ROUNDS {
            move_tiles(&mut by_tile, &greens);
        }
        // The decoder expects codes up to the highest region in use, and no further.
        let highest = by_tile.iter().max().copied().unwrap_or(0);
        let mut counts = vec![[0; _]; usize::from(highest) + 1];
        let by_step = Vec::from_iter(tiles.iter().map(|&tile| by_tile[tile]));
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

/// A tile, a green, and how many of the tile's steps have that green.
type Green = (usize, usize, u32);

/// A tile has far fewer greens than steps. The steps go down the picture a row of tiles at a time.
fn greens_by_tile(steps: &[Step], tiles: &[usize], across: usize) -> Vec<Green> {
    let mut greens: Vec<Green> = Vec::with_capacity(steps.len() / 2);
    // By column and green, its latest place in `greens`.
    let mut places = vec![[u32::MAX; GREENS]; across];
    for (step, &tile) in steps.iter().zip(tiles) {
        let green = green(step);
        let place = &mut places[tile % across][green];
        match greens
            .get_mut(*place as usize)
            .filter(|seen| seen.0 == tile)
        {
            Some(seen) => seen.2 += 1,
            None => {
                *place = greens.len() as u32;
                greens.push((tile, green, 1));
            }
        }
    }
    greens
}

fn move_tiles(by_tile: &mut [u8], greens: &[Green]) {
    let mut counts = [[0; REGIONS]; GREENS];
    for &(tile, green, steps) in greens {
        counts[green][usize::from(by_tile[tile])] += steps;
    }
    let all: [u32; REGIONS] = from_fn(|region| log(counts.iter().map(|count| count[region]).sum()));
    let costs: [[u32; REGIONS]; _] =
        counts.map(|count| from_fn(|region| all[region] - log(count[region])));
    let mut totals = vec![[0; REGIONS]; by_tile.len()];
    for &(tile, green, steps) in greens {
        let (total, cost) = (totals[tile], costs[green]);
        totals[tile] = from_fn(|region| total[region] + cost[region] * steps);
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

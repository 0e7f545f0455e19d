//! A picture as steps: single pixels, and copies of pixels that came before.
//!
//! Flat colour is a copy from the left or from above. A letter or a card that was drawn
//! before is a far copy, which costs more bits and is found by hashing.

use std::hint::select_unpredictable;

const SHORTEST_COPY: usize = 3;
const SHORTEST_FAR_COPY: usize = 16;
const LONGEST_COPY: usize = 4096;
/// The format numbers the 120 nearest pixels first, and then plain distances.
const ABOVE: usize = 1;
const LEFT: usize = 2;
const NEAR: usize = 120;
const FARTHEST: usize = (1 << 20) - NEAR;

const HASH_BITS: u32 = 13;
/// How many earlier places with the same hash are tried.
const PLACES: usize = 4;
/// Rough costs in bits, apart from a number's extra bits.
const PIXEL_COST: u32 = 3;
const NEAR_COST: u32 = 5;
const FAR_COST: u32 = 10;

/// A pixel and a copy have one shape, since a branch between them could not be predicted.
#[derive(Clone, Copy)]
pub struct Step {
    /// The column and row of the first pixel that it gives.
    pub at: [u16; 2],
    /// A pixel's byte, or from 256 the symbol of a copy's length.
    pub green: u16,
    pub length: Number,
    /// A pixel has `NO_DISTANCE`.
    pub distance: Number,
}

/// One past the last symbol for a distance. It is written as no bits.
pub const NO_DISTANCE: u8 = super::DISTANCES as u8;

/// A number from 1, as a symbol for its size and then its low bits.
#[derive(Clone, Copy)]
pub struct Number {
    pub symbol: u8,
    pub extra_bits: u8,
    pub extra: u32,
}

impl Number {
    fn new(number: usize) -> Number {
        let value = number as u32 - 1;
        let extra_bits = (value | 2).ilog2() - 1;
        Number {
            symbol: (2 * extra_bits + (value >> extra_bits)) as u8,
            extra_bits: extra_bits as u8,
            extra: value & ((1 << extra_bits) - 1),
        }
    }
}

/// One way to go on from a pixel.
#[derive(Clone, Copy)]
struct Way {
    length: usize,
    /// In the format's numbering. 0 for a single pixel.
    distance: usize,
}

impl Way {
    fn cost(self) -> u32 {
        let extra = |number| u32::from(Number::new(number).extra_bits);
        match self.distance {
            0 => PIXEL_COST,
            ABOVE | LEFT => NEAR_COST + extra(self.length),
            far => FAR_COST + extra(self.length) + extra(far),
        }
    }
}

struct Search<'a> {
    width: usize,
    pixels: &'a [u8],
    /// By hash of eight pixels, where they were last seen, latest first.
    seen: Vec<[u32; PLACES]>,
}

pub fn find(width: usize, pixels: &[u8]) -> Vec<Step> {
    let mut search = Search {
        width,
        pixels,
        seen: vec![[0; PLACES]; 1 << HASH_BITS],
    };
    let mut steps = Vec::with_capacity(pixels.len() / 32);
    let mut at = 0;
    let mut row = 0;
    let mut row_start = 0;
    let mut follows_pixel = false;
    while at < pixels.len() {
        let near = search.near(at);
        // Looking only where a shape begins costs a little in size, and saves much time.
        let begins_shape = near.distance == 0 && !follows_pixel;
        let far = begins_shape.then(|| search.far(at)).flatten();
        let way = far
            .filter(|&far| search.saves(at, near, far))
            .unwrap_or(near);
        while at - row_start >= width {
            (row, row_start) = (row + 1, row_start + width);
        }
        follows_pixel = way.distance == 0;
        let length = Number::new(way.length);
        let mut distance = Number::new(way.distance.max(1));
        let green = select_unpredictable(
            follows_pixel,
            pixels[at].into(),
            256 + u16::from(length.symbol),
        );
        distance.symbol += NO_DISTANCE * u8::from(follows_pixel);
        steps.push(Step {
            at: [(at - row_start) as u16, row],
            green,
            length,
            distance,
        });
        at += way.length;
    }
    steps
}

impl Search<'_> {
    /// Eight pixels, the first in the lowest byte.
    fn eight(&self, at: usize) -> Option<u64> {
        Some(u64::from_le_bytes(*self.pixels.get(at..)?.first_chunk()?))
    }

    /// How many pixels from `at` repeat those so far back. The last few of a picture never do.
    #[inline(always)]
    fn repeated(&self, at: usize, back: usize) -> usize {
        // Most repeats are short, and are told without a loop.
        match (self.eight(at), self.eight(at.wrapping_sub(back))) {
            (Some(new), Some(old)) if new != old => (new ^ old).trailing_zeros() as usize / 8,
            (Some(_), Some(_)) => 8 + self.repeated_at_length(at + 8, back),
            _ => 0,
        }
    }

    fn repeated_at_length(&self, at: usize, back: usize) -> usize {
        let runs = |at: usize| self.pixels[at..].as_chunks::<16>().0.iter();
        let mut length = 0;
        for (new, old) in runs(at).zip(runs(at - back)).take(LONGEST_COPY / 16 - 1) {
            if new != old {
                let differing = u128::from_le_bytes(*new) ^ u128::from_le_bytes(*old);
                return length + differing.trailing_zeros() as usize / 8;
            }
            length += 16;
        }
        length
    }

    #[inline(always)]
    fn near(&self, at: usize) -> Way {
        let above = self.repeated(at, self.width);
        let left = self.repeated(at, 1);
        let (length, distance) = match above.max(left) {
            ..SHORTEST_COPY => (1, 0),
            _ if above >= left => (above, ABOVE),
            _ => (left, LEFT),
        };
        Way { length, distance }
    }

    /// The longest far copy, if any is long enough. Notes the place for later ones.
    fn far(&mut self, at: usize) -> Option<Way> {
        let hash = self.eight(at)?.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - HASH_BITS);
        let places = self.seen[hash as usize];
        self.seen[hash as usize] = std::array::from_fn(|n| match n {
            0 => at as u32,
            _ => places[n - 1],
        });
        let mut best = None;
        let mut longest = SHORTEST_FAR_COPY - 1;
        for place in places.into_iter().take_while(|&place| place > 0) {
            let back = at - place as usize;
            // Only a copy that matches at the end of the longest so far can be longer.
            let end = at + longest - 7;
            if self.eight(end) != self.eight(end - back) {
                continue;
            }
            let length = self.repeated(at, back);
            if length > longest && back <= FARTHEST {
                longest = length;
                best = Some(Way {
                    length,
                    distance: back + NEAR,
                });
            }
        }
        best
    }

    /// Whether a far copy takes fewer bits than the near steps that it would replace.
    fn saves(&self, at: usize, near: Way, far: Way) -> bool {
        let mut reached = 0;
        let mut cost = 0;
        let mut next = near;
        while reached + next.length <= far.length {
            (reached, cost) = (reached + next.length, cost + next.cost());
            if cost > far.cost() {
                return true;
            }
            next = self.near(at + reached);
        }
        false
    }
}

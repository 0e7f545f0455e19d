//! Lossless WebP (RFC 9649) from a palette and one byte a pixel.
//!
//! The crates for this start from full colour. On these pictures libwebp takes over ten times
//! as long to reach the same size, and image-webp's files are larger than the PNG.

mod bits;
mod copies;
mod regions;

use bits::{Bits, Code};
use copies::Step;
use regions::{Regions, TILE_BITS};

/// A pixel's byte is stored as its green, in one alphabet with the lengths of copies.
const GREENS: usize = 256 + 24;
const DISTANCES: usize = 40;
const SIGNATURE: u32 = 0x2F;
const PALETTE_TRANSFORM: u32 = 3;

/// The palette needs more than 16 colours, since with fewer the format packs pixels together.
pub fn encode(width: usize, pixels: &[u8], palette: &[[u8; 3]]) -> Vec<u8> {
    assert!((17..=256).contains(&palette.len()));
    let mut bits = Bits::default();
    bits.put(SIGNATURE, 8);
    bits.put(width as u32 - 1, 14);
    bits.put((pixels.len() / width) as u32 - 1, 14);
    // No transparency, and version 0.
    bits.put(0_u8, 4);

    bits.flag(true);
    bits.put(PALETTE_TRANSFORM, 2);
    bits.put(palette.len() as u32 - 1, 8);
    write_plain(&mut bits, &differences(palette));
    // No more transforms, and no colour cache.
    bits.flag(false);
    bits.flag(false);

    let steps = copies::find(width, pixels);
    let regions = Regions::of(width, pixels.len() / width, &steps);
    bits.flag(true);
    bits.put(TILE_BITS - 2, 3);
    let tiles = regions.by_tile.iter().map(|&region| [region, 0, 0, 0]);
    write_plain(&mut bits, &Vec::from_iter(tiles));
    write_steps(&mut bits, &steps, &regions);
    riff(&bits.into_bytes())
}

/// Each colour less the one before it, as green, red, blue and alpha.
fn differences(palette: &[[u8; 3]]) -> Vec<[u8; 4]> {
    let mut last = [0; 4];
    let difference = |&[red, green, blue]: &[u8; 3]| {
        let colour = [green, red, blue, u8::MAX];
        let before = std::mem::replace(&mut last, colour);
        std::array::from_fn(|n| colour[n].wrapping_sub(before[n]))
    };
    palette.iter().map(difference).collect()
}

/// A small image that describes the main one, with no colour cache and no copies.
fn write_plain(bits: &mut Bits, pixels: &[[u8; 4]]) {
    bits.flag(false);
    let codes: [Code; 4] = std::array::from_fn(|channel| {
        let mut counts = vec![0; if channel == 0 { GREENS } else { 256 }];
        for pixel in pixels {
            counts[usize::from(pixel[channel])] += 1;
        }
        Code::declare(bits, &counts)
    });
    Code::declare_unused(bits);
    for pixel in pixels {
        for (code, &value) in codes.iter().zip(pixel) {
            code.write(bits, value.into(), (0, 0));
        }
    }
}

fn write_steps(bits: &mut Bits, steps: &[Step], regions: &Regions) {
    let codes = Vec::from_iter(regions.counts.iter().map(|counts| {
        let greens = Code::declare(bits, &counts[..GREENS]);
        // Red, blue and alpha.
        (0..3).for_each(|_| Code::declare_unused(bits));
        (greens, Code::declare(bits, &counts[GREENS..][..DISTANCES]))
    }));
    for step in steps {
        let (greens, distances) = &codes[regions.of_step(step)];
        let length = step.length;
        let distance = step.distance;
        greens.write(bits, step.green.into(), (length.extra, length.extra_bits));
        distances.write(
            bits,
            distance.symbol.into(),
            (distance.extra, distance.extra_bits),
        );
    }
}

fn riff(image: &[u8]) -> Vec<u8> {
    let size = image.len() as u32;
    let padding = image.len() % 2;
    let whole = 12 + size + padding as u32;
    let parts: [&[u8]; _] = [
        b"RIFF",
        &whole.to_le_bytes(),
        b"WEBPVP8L",
        &size.to_le_bytes(),
        image,
        &[0][..padding],
    ];
    parts.concat()
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha20Rng;

    fn assert_round_trip(width: usize, pixels: &[u8]) {
        let colour = |n: u8| [n, n.wrapping_mul(7), !n];
        let file = super::encode(width, pixels, &Vec::from_iter((0..=255).map(colour)));
        let mut decoder = image_webp::WebPDecoder::new(Cursor::new(file)).unwrap();
        let mut decoded = vec![0; pixels.len() * 3];
        decoder.read_image(&mut decoded).unwrap();
        assert!(decoded == Vec::from_iter(pixels.iter().copied().flat_map(colour)));
    }

    #[test]
    fn flat_noisy_and_lopsided_pictures_of_any_size_decode_to_their_pixels() {
        let mut rng = ChaCha20Rng::seed_from_u64(1);
        for (width, height) in [(1, 1), (1, 70), (70, 1), (33, 33), (720, 90)] {
            let kinds: [fn(u32) -> u8; _] = [
                |_| 200,
                |random| random as u8,
                |random| random as u8 % 2,
                |random| random.trailing_zeros() as u8,
            ];
            for kind in kinds {
                let pixels = (0..width * height).map(|_| kind(rng.random()));
                assert_round_trip(width, &Vec::from_iter(pixels));
            }
        }
    }

    #[test]
    fn a_repeat_too_far_back_to_copy_is_written_again() {
        let mut pixels = vec![0; 720 * 1600];
        for start in [1000, 720 * 1599] {
            (0..100).for_each(|n| pixels[start + n] = n as u8 + 1);
        }
        assert_round_trip(720, &pixels);
    }
}

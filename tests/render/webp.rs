//! Pictures as Discord gets them, read back by another crate's decoder.

use std::{collections::HashSet, io::Cursor};

use handfoot::render::Drawing;
use image_webp::WebPDecoder;

use crate::render::{
    positions::{names, play, rules, scene},
    set_up::{assert_sound, at, worked_table},
};

/// The WebP has the PNG's every pixel, in fewer bytes.
pub fn assert_sound_as_both(draw: impl Fn() -> Drawing) {
    let (picture, webp) = (draw().into_png(), draw().into_webp());
    assert_sound(&picture);
    assert_eq!(webp.alt, picture.alt);
    assert!(webp.bytes.len() < picture.png.len());

    let mut png = png::Decoder::new(Cursor::new(&picture.png));
    png.set_transformations(png::Transformations::EXPAND);
    let mut png = png.read_info().unwrap();
    let mut drawn = vec![0; png.output_buffer_size().unwrap()];
    png.next_frame(&mut drawn).unwrap();

    let mut decoder = WebPDecoder::new(Cursor::new(&webp.bytes)).unwrap();
    assert_eq!(decoder.dimensions(), png.info().size());
    let mut decoded = vec![0; decoder.output_buffer_size().unwrap()];
    decoder.read_image(&mut decoded).unwrap();
    assert!(decoded == drawn, "{} has other pixels", webp.name);
}

#[test]
fn a_name_gives_the_kind_and_changes_only_with_the_picture() {
    let (mut table, names) = (worked_table(), names(4));
    let name = |table: &_| Drawing::table(at(table, &names)).into_webp().name;
    let first = name(&table);
    assert!(first.starts_with("table-") && first.ends_with(".webp"));
    assert_eq!(name(&table), first);
    table.stock -= 1;
    assert_ne!(name(&table), first);
}

#[test]
fn a_hand_takes_under_twelve_kilobytes_over_a_whole_game() {
    let (names, mut moves, mut files) = (names(4), 0, Vec::new());
    play(rules("gocc"), 4, 3, |game| {
        moves += 1;
        if moves % 23 == 0 {
            let view = game.view(game.public().turn.seat);
            files.push(Drawing::hand(scene(game, &names), &view).into_webp());
        }
        false
    });
    let mean = files.iter().map(|file| file.bytes.len()).sum::<usize>() / files.len();
    assert!(mean < 12_000, "{mean} bytes");
    let distinct: HashSet<_> = files.iter().map(|file| &file.name).collect();
    assert_eq!(distinct.len(), files.len());
}

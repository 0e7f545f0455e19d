//! Tables to draw, and a picture read back.

use std::io::Cursor;

use handfoot::{
    engine::{BookCount, Card, Cards, Phase, PublicView, RoundScore, Rules, SeatView, SideScore},
    render::{Picture, Scene},
};

use crate::{render::positions::play, support::position::Position};

pub fn dealt(rules: Rules, players: usize) -> PublicView {
    let game = play(rules, players, 1, |game| game.public().phase == Phase::Draw);
    game.public().clone()
}

/// Two pairs in the second round. East is to move, and only North and South are down.
pub fn worked_table() -> PublicView {
    let melds = "K*7, 5*5 2 JK, 9*3 2";
    let north = Position::of("gocc", "4*6").in_foot(0).table(melds);
    let mut table = north.stock("6*87").facing("4C 8D QH").table;
    let out = SideScore {
        books: BookCount {
            clean: 2,
            dirty: 3,
            wild: 0,
        },
        clean_bonus: 1000,
        dirty_bonus: 900,
        going_out: 300,
        laid: 640,
        held: -35,
        ..SideScore::default()
    };
    let caught = SideScore {
        laid: 150,
        held: -220,
        threes: -300,
        ..SideScore::default()
    };
    table.scores.push(RoundScore {
        scoring: Default::default(),
        sides: vec![out, caught],
        went_out: Some(2),
        turns: 40,
    });
    (table.round, table.turn.seat) = (1, 1);
    table
}

pub fn at<'a>(table: &'a PublicView, names: &'a [String]) -> Scene<'a> {
    Scene {
        title: "Sunday table",
        names,
        table,
        winners: None,
        look: Default::default(),
    }
}

pub fn holding<'a>(table: &'a PublicView, hand: &'a Cards, fresh: &'a [Card]) -> SeatView<'a> {
    SeatView {
        table,
        seat: 1,
        hand,
        foot: None,
        fresh,
    }
}

pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// Holds a picture to its limits, and checks that nothing was drawn on the table's rail.
pub fn assert_sound(picture: &Picture) {
    assert!(picture.png.len() < 80_000, "{} bytes", picture.png.len());
    assert!(
        (20..=1024).contains(&length(&picture.alt)),
        "{}",
        picture.alt
    );
    let mut reader = png::Decoder::new(Cursor::new(&picture.png))
        .read_info()
        .unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    assert_eq!((frame.width, frame.line_size), (720, 720));
    let rows: Vec<_> = pixels.chunks(720).collect();
    // Clear of the rounded corners, every row and column starts and ends alike.
    let (corner, rail, last) = (32, 12, rows.len() - 1);
    for row in &rows[corner..last - corner] {
        assert_eq!(row[..rail], rows[corner][..rail]);
        assert_eq!(row[720 - rail..], rows[corner][720 - rail..]);
    }
    for row in rows[..rail].iter().chain(&rows[last - rail..]) {
        assert!(
            row[corner..720 - corner]
                .iter()
                .all(|&pixel| pixel == row[corner])
        );
    }
}

//! A table laid by hand, and a picture read back.

use std::io::Cursor;

use handfoot::{
    engine::{
        BookCount, Card, Cards, Meld, Phase, PublicView, RoundScore, Rules, SeatView, SideScore,
        Target,
    },
    render::{Picture, Scene},
};

use crate::positions::{play, rules};

pub fn cards(codes: &str) -> Vec<Card> {
    let card = |code: &str| code.parse().unwrap();
    codes.split_whitespace().map(card).collect()
}

pub fn meld(codes: &str) -> Meld {
    let cards = cards(codes);
    let mut meld = Meld::empty(cards[0].rank());
    cards.into_iter().for_each(|card| meld.add(card).unwrap());
    meld
}

pub fn lay(table: &mut PublicView, side: usize, codes: &str) {
    let side = &mut table.sides[side];
    side.lay(meld(codes), Target::Meld, &table.rules).unwrap();
    side.down = true;
}

pub fn dealt(rules: Rules, players: usize) -> PublicView {
    let game = play(rules, players, 1, |game| game.public().phase == Phase::Draw);
    game.public().clone()
}

/// Two pairs in the second round. East is to move, and only North and South are down.
pub fn worked_table() -> PublicView {
    let mut table = dealt(rules("gocc"), 4);
    table.sides.fill(Default::default());
    lay(&mut table, 0, "KH KH KS KS KD KD KC");
    lay(&mut table, 0, "5H 5H 5S 5S 5D 2C JK");
    lay(&mut table, 0, "9H 9S 9D 2H");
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
        sides: vec![out, caught],
        went_out: Some(2),
        turns: 40,
    });
    (table.round, table.turn.seat, table.stock) = (1, 1, 87);
    table.discards = cards("4C 8D QH");
    let north = &mut table.players[0];
    (north.in_foot, north.hand, north.foot) = (true, 6, 0);
    table
}

pub fn at<'a>(table: &'a PublicView, names: &'a [String]) -> Scene<'a> {
    Scene {
        title: "Sunday table",
        names,
        table,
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

//! Positions larger than any that computer players reach.

use handfoot::{
    engine::{BookCount, Cards, Meld, PublicView, Rank, RoundScore, Rules, SeatView, SideScore},
    render::{BookNames, Drawing, Look, Scene, picture, text},
};

use crate::{
    render::{
        positions::crowded,
        set_up::{assert_sound, at, dealt, holding},
        sweep::{assert_pictures_fit, assert_text_fits, long_names},
    },
    support::position::lay,
};

/// Every side has a dirty meld of every rank, books of every kind, and 29 full rounds behind it.
fn largest(players: usize, side_size: usize, books: usize) -> PublicView {
    let rules = Rules {
        stock_piles: 4,
        clean_books: 10,
        dirty_books: 10,
        ..crowded(players, side_size).with_rounds(30)
    };
    let mut table = dealt(rules, players);
    for side in 0..table.sides.len() {
        for rank in Rank::NATURALS {
            lay(&mut table, side, &format!("{0}H {0}S {0}D 2C", rank.code()));
        }
        lay(&mut table, side, "2H 2S 2D JK JK JK");
        let ranks = Rank::NATURALS.iter().cycle().take(books);
        let book = |(&rank, deuces)| Meld {
            rank,
            naturals: 7,
            deuces,
            jokers: 0,
        };
        table.sides[side]
            .books
            .extend(ranks.zip([0, 1].into_iter().cycle()).map(book));
        table.sides[side].red_threes = 3;
    }
    let score = |n: i32| SideScore {
        other: 0,
        books: BookCount {
            clean: 10,
            dirty: 10,
            wild: 10,
        },
        clean_bonus: 100_000,
        dirty_bonus: 100_000,
        wild_bonus: 100_000,
        red_three_bonus: 30_000,
        going_out: 10_000,
        perfect_cut: 10_000,
        laid: 100_000 + n * 7_919 % 20_000 * 5,
        held: -100_000,
        threes: -100_000,
    };
    for round in 0..29 {
        let sides = (0..table.sides.len() as i32).map(|side| score(round * 8 + side));
        table.scores.push(RoundScore {
            scoring: Default::default(),
            sides: sides.collect(),
            went_out: Some(0),
            turns: 99,
        });
    }
    table.round = 29;
    table
}

#[test]
fn the_largest_tables_keep_to_the_limits_and_name_everyone() {
    let hand = Cards::decks(2);
    for (players, side_size, books) in [(8, 1, 4), (8, 2, 12), (8, 4, 40), (12, 2, 12), (12, 6, 40)]
    {
        let (names, table) = (long_names(players, 64), largest(players, side_size, books));
        let (scene, view) = (at(&table, &names), holding(&table, &hand, &[]));
        assert_text_fits(scene, &view);
        assert_pictures_fit(scene, &view);
        let look = Look {
            books: BookNames::NaturalAndMixed,
            large_print: true,
        };
        let large = Scene { look, ..scene };
        for drawing in [
            Drawing::table(large),
            Drawing::hand(large, &view),
            Drawing::scores(large),
        ] {
            assert!(drawing.into_webp().bytes.len() < 500_000);
        }
        for shown in [text::table, text::scores].map(|text| text(scene, text::Style::Spoken)) {
            assert!(names.iter().all(|name| shown.contains(name)));
        }
    }
}

#[test]
fn a_hand_of_any_size_keeps_to_the_limits() {
    let (table, names) = (dealt(crowded(4, 2), 4), long_names(4, 32));
    let pack: Vec<_> = Cards::decks(12).iter().collect();
    let mixed = |size| Vec::from_iter(pack.iter().copied().cycle().step_by(97).take(size));
    let foot = Cards::from_iter(mixed(20));
    for cards in [
        mixed(0),
        mixed(1),
        mixed(45),
        mixed(100),
        mixed(500),
        pack[..48].into(),
    ] {
        let hand = Cards::from_iter(cards.iter().copied());
        let view = SeatView {
            foot: Some(&foot),
            ..holding(&table, &hand, &cards[cards.len() / 2..])
        };
        assert_text_fits(at(&table, &names), &view);
        assert_sound(&picture::hand(at(&table, &names), &view));
    }
}

//! A finished round's cards, and the chart, at their most crowded.

use std::sync::Arc;

use handfoot::{
    engine::{Cards, Entry, History, LiveGame, Phase, Pile, Rules, ScoreItem, Seed},
    players::{Level, choose},
    render::{
        Drawing,
        text::{self, Style},
    },
};

use crate::render::{
    positions::{crowded, rules},
    set_up::{assert_sound, at, length},
    sweep::long_names,
    webp::assert_sound_as_both,
};

pub fn one_round(rules: Rules, players: usize) -> History {
    let rules = Arc::new(rules.with_rounds(1));
    let (mut game, seed) = (
        LiveGame::new(rules.clone(), players, 0).unwrap(),
        Seed([7; 32]),
    );
    let mut log = vec![Entry::Start { players, first: 0 }, Entry::Deal(seed)];
    game.deal(seed).unwrap();
    while let Some(seat) = game.public().to_move() {
        let action = choose(Level::Normal, &game.view(seat), 0);
        game.play(seat, &action).unwrap();
        log.push(Entry::Move(seat, action));
    }
    assert_eq!(game.public().phase, Phase::Over);
    History::of(&rules, &log).unwrap()
}

#[test]
fn every_card_of_a_crowded_round_is_told_within_the_limits() {
    for (players, side_size) in [(8, 1), (12, 2)] {
        let (history, names) = (
            one_round(crowded(players, side_size), players),
            long_names(players, 64),
        );
        let (end, scene) = (&history.rounds[0], at(&history.rounds[0].table, &names));
        for style in [Style::Markdown, Style::Spoken] {
            let items = ScoreItem::ALL.map(|item| text::score_item(scene, &history, item, style));
            for text in items
                .into_iter()
                .chain([text::cards_left(scene, end, style, 4000)])
            {
                assert!(length(&text) <= 4000 && !text.ends_with('…'), "{text}");
            }
        }
        assert!(Drawing::round_end(scene, end).into_webp().bytes.len() < 80_000);
    }
}

#[test]
fn a_hand_too_long_for_a_row_goes_on_in_the_next() {
    let (mut end, names) = (
        one_round(rules("gocc"), 4).rounds.remove(0),
        long_names(4, 32),
    );
    let height = |png: &[u8]| u32::from_be_bytes(png[20..24].try_into().unwrap());
    let usual = Drawing::round_end(at(&end.table, &names), &end).into_png();
    assert_sound(&usual);
    end.players[0].piles = vec![(Pile::Hand, Cards::decks(1))];
    assert_sound_as_both(|| Drawing::round_end(at(&end.table, &names), &end));
    let long = Drawing::round_end(at(&end.table, &names), &end).into_png();
    assert!(height(&long.png) > height(&usual.png) + 100);
}

#[test]
fn a_chart_fits_any_totals_and_any_number_of_rounds() {
    let (end, names) = (
        one_round(crowded(8, 1), 8).rounds.remove(0),
        long_names(8, 32),
    );
    let scores: [fn(i32) -> i32; _] = [
        |_| 0,
        |side| -90_000 * side,
        |side| 900_000 - side,
        |side| 5 * (side - 4),
    ];
    for (score, rounds) in scores.into_iter().zip([1, 30, 30, 9]) {
        let mut table = end.table.clone();
        for (side, sheet) in (0..).zip(&mut table.scores[0].sides) {
            *sheet = Default::default();
            sheet.laid = score(side);
        }
        table.scores = vec![table.scores[0].clone(); rounds];
        assert_sound_as_both(|| Drawing::chart(at(&table, &names)));
    }
}

use std::{collections::HashSet, sync::Arc};

use handfoot::{
    engine::{Cards, Game, Phase, PublicView, SeatView},
    render::{
        picture,
        text::{self, Style},
    },
};
use rand::SeedableRng;
use rand_chacha::ChaCha20Rng;

use crate::{
    render::{
        positions::{during, names, rules, scene},
        set_up::{assert_sound, at, holding, worked_table},
    },
    support::position::{cards, lay},
};

#[test]
fn every_public_fact_shows_in_the_picture_of_the_table() {
    let changes: [fn(&mut PublicView); 14] = [
        |_| {},
        |table| table.stock -= 1,
        |table| table.discards = cards("8D QH"),
        |table| table.discards = cards("4C 8D QS"),
        |table| table.turn.seat = 3,
        |table| table.players[2].hand += 1,
        |table| table.players[2].in_foot = true,
        |table| table.scores[0].sides[1].laid += 5,
        |table| table.sides[1].red_threes = 1,
        |table| table.sides[0].books[0].deuces = 1,
        |table| Arc::make_mut(&mut table.rules).stock_piles = 2,
        |table| Arc::make_mut(&mut table.rules).wild_books = 1,
        |table| lay(table, 0, "9C 9C"),
        |table| lay(table, 0, "9C JK"),
    ];
    let drawn = changes.map(|change| {
        let mut table = worked_table();
        change(&mut table);
        picture::table(at(&table, &names(4))).png
    });
    assert_eq!(HashSet::from(drawn).len(), changes.len());
}

#[test]
fn the_picture_of_a_hand_shows_its_cards_the_new_ones_and_a_foot_that_may_be_seen() {
    let (table, names, fresh) = (worked_table(), names(4), cards("KH"));
    let [hand, other] = ["KH KS 4C", "KH KD 4C"].map(|codes| Cards::from_iter(cards(codes)));
    let plain = holding(&table, &hand, &[]);
    let views = [
        plain,
        SeatView {
            hand: &other,
            ..plain
        },
        SeatView {
            fresh: &fresh,
            ..plain
        },
        SeatView {
            foot: Some(&hand),
            ..plain
        },
        SeatView {
            foot: Some(&other),
            ..plain
        },
    ];
    let drawn = views.map(|view| picture::hand(at(&table, &names), &view).png);
    assert_eq!(HashSet::from(drawn).len(), views.len());
}

#[test]
fn nothing_shown_depends_on_a_hidden_card() {
    let (game, names) = (during(rules("gocc"), 4, 3, 0, 20), names(4));
    let seat = game.public().turn.seat;
    let other = game.view(seat).imagine(&mut ChaCha20Rng::seed_from_u64(1));
    let shown = |game: &Game, seat| {
        let (scene, view) = (scene(game, &names), game.view(seat));
        let pictures = [
            picture::table(scene),
            picture::scores(scene),
            picture::hand(scene, &view),
        ];
        let style = Style::Markdown;
        (
            pictures,
            [
                text::table(scene, style),
                text::scores(scene, style),
                text::hand(scene, &view, style),
            ],
        )
    };
    assert!(shown(&game, seat) == shown(&other, seat));
    let next = (seat + 1) % 4;
    assert!(shown(&game, next) != shown(&other, next));
}

#[test]
fn alt_text_says_in_words_what_a_picture_shows() {
    let (mut table, mut names) = (worked_table(), names(4));
    names[1] = "\u{202E}East\n".into();
    let alt = picture::table(at(&table, &names)).alt;
    assert!(
        alt.contains("queen of hearts on top. It is East's turn."),
        "{alt}"
    );
    assert!(alt.contains("Melds: 4 nines (1 wild). Needs 1 clean and 2 dirty books."));
    let hand = Cards::from_iter(cards("KH KS 4C"));
    let alt = picture::hand(at(&table, &names), &holding(&table, &hand, &[])).alt;
    assert!(
        alt.starts_with("Your hand (3 cards): 1 four, 2 kings. Your foot: 11 cards"),
        "{alt}"
    );
    table.phase = Phase::Over;
    let alt = picture::scores(at(&table, &names)).alt;
    assert!(
        alt.starts_with("North & South win with 2,805 points."),
        "{alt}"
    );
}

#[test]
fn players_can_be_told_apart_whatever_their_names() {
    let long = "W".repeat(31);
    let pairs = [
        ["北方".into(), "南方".into()],
        ["🦄".into(), "🦊".into()],
        ["شمال".into(), "جنوب".into()],
        [format!("{long}1"), format!("{long}2")],
        ["\u{E000}".into(), "\u{E001}".into()],
    ];
    // With everything else about two seats the same, only the name says who went out.
    for [north, south] in pairs {
        let names = [north, "East".into(), south, "West".into()];
        let [first, second] = [0, 2].map(|seat| {
            let mut table = worked_table();
            table.scores[0].went_out = Some(seat);
            picture::scores(at(&table, &names))
        });
        assert_sound(&first);
        assert!(first.png != second.png, "{names:?}");
    }
}

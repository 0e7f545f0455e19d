//! A book, a big take, the foot and going out.

use handfoot::{
    engine::{Game, Phase, rules::presets},
    host::{Notice, Opening, Subject},
    ids::Recipient,
    render::{
        Drawing, Look, Scene,
        text::{self, Style},
    },
    store::Delivery,
};

use crate::{
    render::positions::{play, scene},
    support::{kit::*, position::at},
};

fn lines(game: &Game, style: Style) -> Vec<String> {
    text::moments(game.public(), &game.public().turn, style)
}

#[test]
fn each_moment_has_its_line() {
    let start = || at("gocc").table("K*6, Q*6").hand("K Q 4 5");
    assert_eq!(
        lines(&start().play("meld K"), Style::Markdown),
        ["🔴 **A clean book of kings!** 500 points, and 4 books to go."]
    );
    assert_eq!(
        lines(&start().play("meld K, Q"), Style::Spoken),
        ["**2 books in one turn!** 1,000 points, and 3 books to go."]
    );
    assert_eq!(
        lines(
            &at("gocc").table("K*3").hand("K").play("meld K"),
            Style::Markdown
        ),
        ["👣 **You are in your foot!** Nobody else is."]
    );
    let out = at("gocc")
        .in_foot(0)
        .table("K*7, Q*7, 4*5 2 2, 5*5 2 2, 6*5 2 2")
        .hand("8");
    let out = out
        .with(|table| table.turn.leave = handfoot::engine::Permission::Given)
        .play("discard 8");
    assert_eq!(
        text::moments(
            out.public(),
            out.public().recent.back().unwrap(),
            Style::Spoken
        ),
        ["**You went out!** That catches your opponents with 6 cards."]
    );
    let taking = at("standard").down().hand("K K 4").facing("4 5 6 7 8 9 K");
    assert_eq!(
        lines(&taking.play("take"), Style::Spoken),
        ["**You picked up 7 cards!**"]
    );
    assert!(
        lines(
            &at("gocc").table("K*3").hand("K 4 5").play("meld K"),
            Style::Markdown
        )
        .is_empty()
    );
}

#[test]
fn a_moment_lights_its_cards_in_every_picture() {
    let game = at("gocc")
        .table("K*6, Q*4, 7*7")
        .hand("K Q 4 5")
        .play("meld K, Q; discard 4");
    let mut plain = game.public().clone();
    plain.recent.back_mut().unwrap().books.clear();
    let names = NAMES.map(String::from);
    for large_print in [false, true] {
        let look = Look {
            large_print,
            ..Look::default()
        };
        let pictures = |table| {
            let scene = Scene {
                table,
                look,
                ..scene(&game, &names)
            };
            let hand = |seat| Drawing::hand(scene, &game.view(seat));
            [Drawing::table(scene), hand(0), hand(1)].map(Drawing::into_webp)
        };
        for (lit, unlit) in pictures(game.public()).iter().zip(pictures(&plain)) {
            assert!(lit.name != unlit.name && lit.alt == unlit.alt);
        }
    }
}

#[test]
fn under_every_preset_few_turns_are_rare() {
    for (name, rules) in presets() {
        let (mut rare, mut counted, rounds) = (0, None, 10);
        for seed in 0..rounds {
            play(
                rules.with_rounds(1),
                rules.players[0].max(4),
                seed,
                |game: &Game| {
                    let table = game.public();
                    let ended = Some((seed, table.turns)).filter(|_| table.phase != Phase::Play);
                    if ended.is_some() && counted != ended {
                        counted = ended;
                        rare += table
                            .recent
                            .back()
                            .and_then(|it| it.rarity(&table.rules))
                            .iter()
                            .count();
                    }
                    false
                },
            );
        }
        println!("{name}: {rare} rare turns in {rounds} rounds");
        assert!(rare <= 2 * rounds as usize, "{name}");
    }
}

#[tokio::test]
async fn a_rare_turn_gets_a_quiet_post_once_it_has_ended_and_three_a_round_at_most() {
    let room = Room::new().await;
    // With books this small, going down often makes three.
    let small = [
        ("players", "6"),
        ("decks", "6"),
        ("pile_size", "16"),
        ("book_size", "3"),
        ("max_wilds", "1"),
        ("minimums", "15, 15, 15, 15"),
        ("clean_books", "6"),
    ];
    let rules = game_room::rules(&small);
    let id = room
        .game(Opening::new(rules.clone()), &[1, 2, 3, 4, 5, 6])
        .await;
    let mut posts = [0; 4];
    while let Some(mover) = room.table(id).await.waiting_for() {
        let table = room.step(mover.0, id).await.unwrap();
        room.settle().await;
        for sent in room.sent() {
            if let Subject::Notice(to, Notice::RareTurn(_, number, _)) = sent.subject {
                assert_eq!(
                    (to, sent.delivery),
                    (Recipient::Channel, Delivery::PostSilently)
                );
                let (last, turn) = table.public().unwrap().recent_turns().next_back().unwrap();
                assert_eq!(number, last);
                posts[turn.round] += 1;
            }
        }
    }
    let history = room.service.history(&room.table(id).await).await.unwrap();
    let rare = [0, 1, 2, 3].map(|round| {
        let turns = history.turns[history.turns_of(round)].iter();
        turns.filter(|it| it.rarity(&rules).is_some()).count()
    });
    assert!(rare.iter().any(|&it| it > 3), "{rare:?}");
    assert_eq!(posts, rare.map(|it| it.min(3)));
}

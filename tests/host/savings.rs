//! How many of a game's waits and taps each standing order removes.

use handfoot::{
    engine::{Move, Rules, typed::Intent},
    host::{Opening, Settings},
    players::{self, Level},
    store::Status,
};

use crate::support::kit::*;

const GAMES: u64 = 10;

/// The turns that waited for a person, and the taps made: one for a pick, one for a draw or
/// a take, one for all of a turn's lays and one for a discard.
async fn play(rules: &Rules, people: &[u64], orders: &Settings, seed: u64) -> [f64; 2] {
    let room = Room::seeded(seed).await;
    for &who in people {
        room.set(who, |settings| *settings = orders.clone()).await;
    }
    let id = room.game(Opening::new(rules.clone()), people).await;
    let (mut table, mut last_turn, mut has_laid) = (room.table(id).await, None, false);
    let (mut waits, mut taps) = (0.0, 0.0);
    while let Some(who) = table.waiting_for() {
        let (view, stamp) = table.view_for(who).unwrap();
        if last_turn.replace(stamp.turn) != Some(stamp.turn) {
            (waits, has_laid) = (waits + 1.0, false);
        }
        let action = players::choose(Level::Normal, &view, 0);
        if !matches!(action, Move::Meld(_)) || !std::mem::replace(&mut has_laid, true) {
            taps += 1.0;
        }
        let played = room
            .service
            .play(&in_dm(who.0), id, Some(stamp), |_| {
                Ok(Intent::Play(action.clone()))
            })
            .await;
        table = played.unwrap();
    }
    assert_eq!(table.status(), Status::Finished);
    [waits, taps]
}

#[tokio::test]
#[ignore = "prints a table of figures, and takes minutes"]
async fn standing_orders_remove_waits_and_taps() {
    let orders = |draw_for_me, play_empty_turns, pick_for_me| Settings {
        draw_for_me,
        play_empty_turns,
        pick_for_me,
        ..Settings::default()
    };
    println!("| rules | order, for every player | waits a game | taps a game |\n|---|---|---|---|");
    for (name, rules, people) in [
        ("gocc, 4", gocc(), &[1, 2, 3, 4][..]),
        ("mattson, 3", mattson(), &[1, 2, 3]),
    ] {
        let mut without = None;
        for (order, settings) in [
            ("none", orders(false, false, false)),
            ("draw for me", orders(true, false, false)),
            ("play my empty turns", orders(false, true, false)),
            ("pick my pile", orders(false, false, true)),
            ("all three", orders(true, true, true)),
        ] {
            let mut means = [0.0; 2];
            for seed in 0..GAMES {
                let counts = play(&rules, people, &settings, seed).await;
                means = [0, 1].map(|n| means[n] + counts[n] / GAMES as f64);
            }
            let without = *without.get_or_insert(means);
            let [waits, taps] = [0, 1].map(|n| {
                format!(
                    "{:.0} ({:+.0}%)",
                    means[n],
                    100.0 * (means[n] / without[n] - 1.0)
                )
            });
            println!("| {name} | {order} | {waits} | {taps} |");
            assert!(means[1] <= without[1]);
        }
    }
}

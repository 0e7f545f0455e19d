//! Looking back on a log.

use std::sync::Arc;

use handfoot::{
    engine::{Cards, Entry, History, Move, ScoreItem},
    render::{
        Scene,
        text::{Style, score_item},
    },
};

use crate::{
    engine::played::{play_out, seeded},
    support::{position::rules, random_rules::random_rules},
};

#[test]
fn a_history_has_each_turn_as_the_table_saw_it_and_nothing_of_the_one_under_way() {
    let rules = Arc::new(rules("classic; minimums = [30, 50]"));
    let mut log = Vec::new();
    let (_, whole) = play_out(&rules, 1, |_, entry, is_accepted, game| {
        log.extend(is_accepted.then(|| (entry.clone(), game.public().clone())));
    });
    assert!(whole.iter().any(|entry| matches!(entry, Entry::Undo(_))));
    for (place, (entry, table)) in log.iter().enumerate() {
        if place % 7 > 0 && !matches!(entry, Entry::Move(_, Move::Take(_))) {
            continue;
        }
        let abandoned = [&whole[..place + 2], &[Entry::Abandon]].concat();
        let history = History::of(&rules, &abandoned).unwrap();
        assert_eq!(history.turns.len(), table.turns_played());
        assert!(
            table
                .recent_turns()
                .all(|(number, turn)| history.turns[number] == *turn)
        );
        assert_eq!(history.rounds.len(), table.scores.len());
    }
    assert!(History::of(&rules, &whole[1..]).is_none());
}

/// The number at the end of a line, if it has one.
fn points_of(line: &str) -> Option<i32> {
    line.rsplit_once(": ")?.1.replace(',', "").parse().ok()
}

#[test]
fn the_cards_behind_each_line_add_up_to_it_under_random_rules() {
    let mut items_seen = Vec::new();
    for seed in 0..25 {
        let rules = Arc::new(random_rules(&mut seeded(seed)).with_rounds(1));
        let history = History::of(&rules, &play_out(&rules, seed, |_, _, _, _| {}).1).unwrap();
        let (end, title, names) = (&history.rounds[0], "", &[]);
        let (table, sheet) = (&end.table, &end.table.scores[0]);
        let held = end.players.iter().flat_map(|player| &player.piles);
        let held = Cards::from_iter(held.flat_map(|(_, cards)| cards.iter()));
        let counted = table.players.iter().map(|it| it.hand + it.knee + it.foot);
        assert_eq!(held.len(), counted.sum::<usize>());
        for (number, side) in table.sides.iter().enumerate() {
            let players = || table.seats_of(number).map(|seat| &end.players[seat]);
            assert_eq!(
                players().map(|it| it.red_threes).sum::<u8>(),
                side.red_threes
            );
            assert_eq!(
                players().filter(|it| it.cut_perfectly).count(),
                usize::from(side.perfect_cuts)
            );
        }
        for item in sheet.items() {
            let text = score_item(
                Scene {
                    title,
                    names,
                    table,
                    winners: None,
                    look: Default::default(),
                },
                &history,
                item,
                Style::Plain,
            );
            for (side, score) in text.split("\n\n").zip(&sheet.sides) {
                let (heading, lines) = (side.lines().next().unwrap(), side.lines().skip(1));
                assert_eq!(points_of(heading), Some(score.points(item)), "{text}");
                assert!(
                    score.points(item) == 0 || lines.clone().count() > 0,
                    "{text}"
                );
                if !matches!(
                    item,
                    ScoreItem::RedThrees | ScoreItem::GoingOut | ScoreItem::PerfectCut
                ) {
                    assert_eq!(
                        lines.filter_map(points_of).sum::<i32>(),
                        score.points(item),
                        "{text}"
                    );
                }
            }
            items_seen.push(item);
        }
    }
    let unseen = ScoreItem::ALL
        .iter()
        .filter(|item| !items_seen.contains(item));
    assert_eq!(Vec::from_iter(unseen), [&ScoreItem::Other]);
}

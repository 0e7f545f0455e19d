//! Any legal lay or take can be put together by hand.

use handfoot::{
    discord::{kit::Message, play::panel::Screen},
    engine::{Card, Group, Meld, Move, Phase, Rank, SeatView, Target, rules::preset},
    players::{Level, choose_with},
};
use rand::{RngExt, seq::IndexedRandom, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

use crate::{
    panel::{
        by_hand::{taps_for, taps_with_three_ways_in},
        sitting::{Sitting, find, labelled, panel, show, text},
    },
    players::effort,
    support::position::{Position, cards},
};

/// The taps, and whether that is more than three ways in would take. It can be only on a full screen.
fn build(view: SeatView, groups: &[Group]) -> (usize, bool) {
    let taps = taps_for(view, groups);
    let is_more = view.table.phase == Phase::Play && taps > taps_with_three_ways_in(view, groups);
    if is_more {
        let changes = panel(view).draw(&Screen::Changes);
        let is_full = find(&changes, "Something else").is_some();
        assert!(is_full, "{groups:?} in {taps} from {}", show(&changes));
    }
    (taps, is_more)
}

/// Groups of cards from the hand, with no thought for the rules.
fn random_groups(view: &SeatView, rng: &mut ChaCha8Rng) -> Vec<Group> {
    let mut left: Vec<Card> = view.hand.iter().collect();
    left.shuffle(rng);
    let mut top = view.takeable_top().ok();
    let group = |_| {
        let any = *Rank::NATURALS.choose(rng).unwrap();
        let held = left.choose(rng).filter(|_| rng.random_bool(0.9)).copied();
        let rank = top.take().or(held).map_or(any, Card::rank);
        let rank = Meld::empty(rank).rank;
        let naturals = left.extract_if(.., |card| card.rank() == rank && rng.random_bool(0.85));
        let mut cards: Vec<_> = naturals.collect();
        let share = if rank.is_wild() { 0.7 } else { 0.25 };
        cards.extend(left.extract_if(.., |card| card.is_wild() && rng.random_bool(share)));
        let to = *[Target::Meld, Target::Meld, Target::Book]
            .choose(rng)
            .unwrap();
        Group { rank, to, cards }
    };
    (0..4).map(group).collect()
}

#[test]
fn random_legal_lays_and_takes_are_built_through_the_panel() {
    let mut built = [0; 6];
    for mut sitting in Sitting::assorted(20) {
        for _ in 0..200 {
            let Some(seat) = sitting.mover() else { break };
            let view = sitting.game.view(seat);
            let is_take = view.table.phase == Phase::Draw;
            let tries = (0..20).map(|_| random_groups(&view, &mut sitting.rng));
            let starts = tries.flat_map(|groups| (1..=4).map(move |n| groups[..n].to_vec()));
            let legal = starts.filter(|groups| {
                if is_take {
                    view.preview_take(groups).is_ok()
                } else {
                    view.preview_meld(groups).is_ok()
                }
            });
            if let Some(groups) = legal.max_by_key(Vec::len) {
                taps_for(view, &groups);
                let kinds = [
                    is_take,
                    !view.side().down,
                    groups.len() > 2,
                    groups.iter().any(|group| group.to == Target::Book),
                    groups.iter().any(|group| group.rank.is_wild()),
                    groups
                        .iter()
                        .any(|group| group.cards.contains(&Card::JOKER)),
                ];
                (0..6).for_each(|kind| built[kind] += usize::from(kinds[kind]));
            }
            sitting.play_loosely(seat);
        }
    }
    assert!(built.iter().all(|&count| count >= 20), "{built:?}");
}

fn meld(rank: Rank, codes: &str) -> Group {
    let (to, cards) = (Target::Meld, cards(codes));
    Group { rank, to, cards }
}

#[test]
fn a_first_lay_may_be_a_book_and_a_second_meld_of_its_rank() {
    let position = Position::of("gocc", "4C 4C 4C 4D 4D 4D 4H 4H 4H 4S 3C 9C");
    let groups = ["4C 4C 4C 4D 4D 4D 4H", "4H 4H 4S"].map(|codes| meld(Rank::Four, codes));
    build(position.view(), &groups);
}

#[test]
fn the_last_two_cards_may_finish_the_last_two_books() {
    let melds = "4*7, 5*7, 6*6 2, Q*5 2, K*5 2";
    let position = Position::of("gocc", "KH QH").all_in_foot().table(melds);
    build(
        position.view(),
        &[meld(Rank::King, "KH"), meld(Rank::Queen, "QH")],
    );
}

fn after(position: &Position, labels: &[&str]) -> Message {
    let press = |message, label: &&str| position.draw(&labelled(&message, label).screen());
    labels.iter().fold(position.draw(&Screen::Main), press)
}

#[test]
fn a_first_lay_keeps_a_running_count_and_goes_down_only_at_the_minimum() {
    let position = Position::of("gocc", "KH KS KD 5H 5S 2C 9C 3C");
    let empty = after(&position, &["Choose cards", "No fives", "Kings ✓"]);
    assert!(text(&empty).contains("0 of 50 points") && find(&empty, "Nines").is_none());
    let kings = after(&position, &["Choose cards", "No fives"]);
    assert!(
        text(&kings).contains("**30 of 50 points**, 20 to go") && find(&kings, "Lay").is_none()
    );
    let both = after(&position, &["Choose cards", "No fives", "Fives"]);
    println!("{}", show(&both));
    assert!(text(&both).contains("3 kings · 2 fives + 1 two"));
    assert!(text(&both).contains("60 points") && find(&both, "Lay").is_some());
    assert_eq!(
        after(&position, &["Choose cards", "No fives", "Fives", "Fives ✓"]),
        kings
    );
}

#[test]
fn no_choice_is_dropped_even_where_its_wild_is_in_use() {
    let position = Position::of("gocc", "10H JH 9H 9S 8H 8S 2C 3C 4C").table("10*3, J*3");
    let both = after(&position, &["Choose cards", "No jacks", "Jacks"]);
    assert!(
        text(&both).contains("1 ten · 1 jack") && find(&both, "Lay 2 cards").is_some(),
        "{}",
        show(&both)
    );
    let short = after(&position, &["Choose cards", "Only nines", "Eights"]);
    assert!(
        text(&short).contains("2 nines + 1 two · 2 eights"),
        "{}",
        show(&short)
    );
    assert!(text(&short).contains("A new meld needs 3 cards") && find(&short, "Lay").is_none());
}

#[test]
fn the_usual_changes_take_three_four_and_five_taps() {
    let down = Position::of("gocc", "KH JH 2C JK 4C 3C 9C").table("K*3, J*3, 5*3");
    for wild in ["2C", "JK"] {
        assert_eq!(taps_for(down.view(), &[meld(Rank::King, wild)]), 3);
    }
    let first = Position::of("gocc", "KH KS KD QH QS QD 5H 5S 5D AH AS AD 3C");
    let chosen = [meld(Rank::King, "KH KS KD"), meld(Rank::Queen, "QH QS QD")];
    assert_eq!(taps_for(first.view(), &chosen), 4);

    let many = Position::of("gocc", "5H 5S 5D JH JS JD QH QS QD KH KS KD 2C 3C 3S 9C").table("4*3");
    println!("{}", show(&many.draw(&Screen::Main)));
    let chosen = [
        meld(Rank::Jack, "JH JS JD 2C"),
        meld(Rank::Queen, "QH QS QD"),
        meld(Rank::King, "KH KS KD"),
    ];
    assert!(text(&many.draw(&Screen::Main)).contains("3 fives"));
    assert_eq!(taps_for(many.view(), &chosen), 5);
    for more in [&["Move wilds"][..], &["How many"], &["How many", "Jacks"]] {
        println!(
            "{}",
            show(&after(&many, &[&["Choose cards"], more].concat()))
        );
    }
}

/// Each turn's taps, fewest first, of a player who makes this level's moves and never presses a suggested lay.
fn own_way(rules: &str, players: usize, level: Level, games: u64) -> Vec<usize> {
    let (mut turns, mut lays, mut longer) = (Vec::new(), 0, 0);
    for seed in 0..games {
        let (mut sitting, mut taps) = (Sitting::new(preset(rules).unwrap(), players, seed), 0);
        while let Some(seat) = sitting.mover() {
            let (view, before) = (
                sitting.game.view(seat),
                sitting.game.public().turns_played(),
            );
            let action = choose_with(level, &view, seed, effort());
            taps += match &action {
                Move::Meld(groups) | Move::Take(groups) => {
                    let (taps, is_more) = build(view, groups);
                    (lays, longer) = (lays + 1, longer + usize::from(is_more));
                    taps
                }
                Move::Discard(card) => {
                    let kind = match card.rank() {
                        Rank::Three if card.is_red() => "red 3",
                        Rank::Three => "black 3",
                        Rank::Joker => "Joker",
                        rank => rank.code(),
                    };
                    let goes_out = view.goes_out_leaving(view.side(), view.hand.len());
                    let label = if goes_out {
                        "Go out".into()
                    } else {
                        format!("Discard {kind}")
                    };
                    let discard = labelled(&panel(view).draw(&Screen::Main), &label);
                    1 + usize::from(discard.intent(&view).is_none())
                }
                Move::AskLeave => 2,
                Move::Pick(_) | Move::Draw | Move::Answer(_) => 1,
            };
            sitting.game.play(seat, &action).unwrap();
            if sitting.game.public().turns_played() > before {
                turns.push(std::mem::take(&mut taps));
            }
        }
    }
    println!("{longer} of {lays} lays would be quicker with three ways in");
    assert!(longer * 50 <= lays);
    turns.sort_unstable();
    turns
}

/// `HANDFOOT_TEST_SCALE` is the number of games of each kind.
#[test]
fn playing_your_own_way_takes_at_most_five_taps_a_turn_and_rarely_over_nine() {
    for (rules, players) in [("gocc", 4), ("mattson", 3)] {
        for level in [Level::Expert, Level::Easy] {
            let taps = own_way(rules, players, level, crate::engine::properties::scale());
            let (median, high) = (taps[taps.len() / 2], taps[taps.len() * 95 / 100]);
            println!(
                "{rules}, {level}: {} turns, median {median}, 95th {high}",
                taps.len()
            );
            assert!(median <= 5 && high <= 9, "{rules}, {level}: {taps:?}");
        }
    }
}

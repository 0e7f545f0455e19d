//! Who sits with whom, for every number of people.

use std::collections::BTreeMap;

use handfoot::{
    engine::{Rules, rules::preset},
    host::tournament::{Field, Seating, split},
};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::random_rules::random_rules;

fn field(rules: &Rules, people: usize, games: usize) -> Field {
    Field {
        entrants: (0..people).collect(),
        tables: split(rules, people, false).unwrap(),
        earlier: Vec::new(),
        games,
        form: None,
    }
}

/// How many partnerships, and how many meetings as opponents, are between two who have had one before.
fn repeats(games: &[Seating]) -> [usize; 2] {
    let mut times = [BTreeMap::<_, usize>::new(), BTreeMap::new()];
    for table in games.iter().flatten() {
        let seats = table.iter().enumerate();
        let seats = Vec::from_iter(
            seats.flat_map(|(side, it)| it.iter().flatten().map(move |&who| (who, side))),
        );
        for (one, side) in &seats {
            for (other, theirs) in seats.iter().filter(|other| other.0 > *one) {
                *times[usize::from(side != theirs)]
                    .entry((*one, *other))
                    .or_default() += 1;
            }
        }
    }
    times.map(|times| times.values().map(|it| it - 1).sum())
}

/// Everyone has one seat, at a table that the rules allow, and computers are as few and as fairly shared as can be.
fn check(rules: &Rules, people: usize, games: &[Seating]) {
    let context = format!("{people} people at tables of {:?}", rules.players);
    let mut can_seat = vec![true];
    for seats in 1..people + rules.most_players() {
        can_seat.push(
            rules
                .players
                .iter()
                .any(|&size| seats >= size && can_seat[seats - size]),
        );
    }
    let fewest_seats = (people..).find(|&seats| can_seat[seats]).unwrap();
    let mut computer_partners = vec![0; people];
    for game in games {
        let mut seated = Vec::from_iter(game.concat().concat().into_iter().flatten());
        seated.sort_unstable();
        assert_eq!(seated, Vec::from_iter(0..people), "{context}");
        assert_eq!(game.concat().concat().len(), fewest_seats, "{context}");
        for table in game {
            let size = table.concat().len();
            assert!(
                rules.players.contains(&size) && table.concat().iter().any(Option::is_some),
                "{context}"
            );
            assert!(
                table
                    .iter()
                    .all(|side| side.len() == rules.side_size_for(size)),
                "{context}"
            );
        }
        for side in game.iter().flatten().filter(|side| side.contains(&None)) {
            side.iter()
                .flatten()
                .for_each(|&person| computer_partners[person] += 1);
        }
        let (least, most) = (
            computer_partners.iter().min(),
            computer_partners.iter().max(),
        );
        assert!(
            most.unwrap() - least.unwrap() <= 1,
            "{context}: {computer_partners:?}"
        );
    }
}

#[test]
fn every_number_from_4_to_64_is_seated_fairly_under_any_rules() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for people in 4..=64 {
        for name in ["classic", "gocc", "standard", "mattson"] {
            let rules = preset(name).unwrap();
            let games = field(rules, people, 3).draw(rng.random());
            check(rules, people, &games);
            let [partners, opponents] = repeats(&games);
            assert_eq!(partners, 0, "{people} people at {name}");
            assert!(
                opponents == 0 || people < 20,
                "{people} people at {name}: {opponents}"
            );
        }
        let rules = random_rules(&mut rng);
        check(&rules, people, &field(&rules, people, 2).draw(rng.random()));
    }
}

#[test]
fn a_full_round_of_partners_is_found_where_one_exists() {
    let fours = preset("classic").unwrap();
    // 5, 7 and 8 people have so few pairs that these repeats of opponents cannot be avoided.
    for (people, games, opponents) in [(4, 3, 6), (5, 5, 5), (7, 4, 3), (8, 7, 28), (16, 5, 0)] {
        let drawn = field(fours, people, games).draw(7);
        check(fours, people, &drawn);
        assert_eq!(repeats(&drawn), [0, opponents], "{people} people");
    }
}

#[test]
fn a_draw_made_afresh_avoids_the_meetings_and_the_computers_of_earlier_games() {
    let fours = preset("classic").unwrap();
    let mut games = Vec::new();
    for seed in 0..5 {
        let earlier = games.clone();
        games.push(
            Field {
                earlier,
                ..field(fours, 21, 1)
            }
            .draw(seed)
            .remove(0),
        );
    }
    check(fours, 21, &games);
    assert_eq!(repeats(&games), [0, 0]);
}

#[test]
fn odd_numbers_use_the_other_sizes_before_computers() {
    let sizes = |name, people| {
        let tables = split(preset(name).unwrap(), people, false).unwrap();
        Vec::from_iter(tables.iter().map(|it| it.seats()))
    };
    assert_eq!(sizes("gocc", 12), [4, 4, 4]);
    assert_eq!(sizes("gocc", 10), [6, 4]);
    assert_eq!(sizes("gocc", 9), [6, 4]);
    assert_eq!(sizes("standard", 11), [4, 4, 3]);
    assert_eq!(sizes("classic", 9), [4, 4, 4]);
    assert_eq!(split(preset("mattson").unwrap(), 4, true), None);
}

//! A simulated month: of 200 brief games, and of whole ones for as long as they take.

mod simulation;

use handfoot::{
    engine::Rules,
    host::{Opening, Pause},
    store::Status,
};

use self::simulation::{Habit, Month, Party, Scenario, mixed};
use crate::support::kit::*;

const TABLES: usize = 200;

/// One deck, drawn three at a time and never reshuffled, lasts about a dozen turns.
fn brief(rules: Rules, seats: usize) -> Rules {
    Rules {
        players: vec![seats],
        decks: vec![1],
        draw: 3,
        reshuffles: 0,
        ..short(rules)
    }
}

fn brief_table(number: usize) -> Party {
    let (deadline, habits): (_, &[Habit]) = match number % 20 {
        0..4 => (None, &[Habit::Prompt, Habit::Asleep]),
        4 => (Some(hours(2)), &[Habit::Gone]),
        5..13 => (Some(hours(12)), &[]),
        _ => (Some(hours(24)), &[]),
    };
    let (rules, seats) = [(gocc(), 4), (mattson(), 3)][number / 20 % 2].clone();
    let rounds = if habits == [Habit::Gone] { 8 } else { 1 };
    let opening = Opening {
        deadline,
        ..Opening::new(brief(rules, seats).with_rounds(rounds))
    };
    (opening, habits, 2..=seats)
}

#[tokio::test]
async fn in_a_month_of_200_tables_every_game_with_an_active_person_finishes() {
    let scenario = Scenario {
        tables: TABLES,
        habit: mixed,
        has_orders: true,
        table: Box::new(brief_table),
    };
    let mut month = Month::new(scenario).await;
    month.run(days(31)).await;
    let mut paused = 0;
    for (id, people, _) in &month.tables {
        let table = month.room.table(*id).await;
        assert!(month.room.service.audit(*id).await.unwrap());
        let is_finished = table.status() == Status::Finished;
        assert_eq!(
            month.sheets.contains_key(&(*id, "GameOver".into())),
            is_finished
        );
        if !is_finished {
            let habits = Vec::from_iter(people.iter().map(|&who| mixed(who)));
            let is_deserted = habits.iter().all(|&habit| habit == Habit::Gone);
            assert!(
                is_deserted,
                "{table:?} of {habits:?} is at turn {}",
                turns(&table)
            );
            assert_eq!(table.pause(), Some(Pause::AllAbsent));
            paused += 1;
        }
    }
    assert_eq!(month.room.next_due().await, None);
    let moves = month.room.count("SELECT count(*) FROM moves").await;
    let Month { rings, missed, .. } = month;
    println!(
        "{} finished, {paused} paused, {moves} log entries, {rings} notifications, {missed} missed deadlines",
        TABLES - paused
    );
    assert!(month.tables.len() == TABLES && paused >= 10 && missed > 100);
    assert!(
        month.rings_on_summer_time > 100,
        "{}",
        month.rings_on_summer_time
    );
}

/// The median days from the deal to the end, at tables of four people who all play on.
async fn median_days(rules: Rules, is_fast: bool, tables: usize, habit: fn(u64) -> Habit) -> f64 {
    let opening = Opening {
        is_fast,
        ..Opening::new(rules)
    };
    let staying: &[Habit] = &[
        Habit::Regular,
        Habit::Prompt,
        Habit::Asleep,
        Habit::Slow,
        Habit::Away,
    ];
    let table = Box::new(move |_| (opening.clone(), staying, 4..=4));
    let mut month = Month::new(Scenario {
        tables,
        habit,
        has_orders: false,
        table,
    })
    .await;
    month.run(days(365)).await;
    let length =
        |&(id, _, dealt): &(_, _, _)| month.sheets[&(id, "GameOver".into())].duration_since(dealt);
    let mut lengths = Vec::from_iter(month.tables.iter().map(length));
    lengths.sort();
    lengths[tables / 2].as_secs_f64() / 86_400.0
}

#[tokio::test]
#[ignore = "prints a table of figures, and takes minutes"]
async fn autopilot_finishes_a_game_of_gocc_in_a_fortnight() {
    for (rules, tables, goal) in [(gocc(), 31, 14.0), (mattson(), 11, 35.0)] {
        for (people, habit) in [
            ("regular", (|_| Habit::Regular) as fn(_) -> _),
            ("mixed", mixed),
        ] {
            let days = |is_fast| median_days(rules.clone(), is_fast, tables, habit);
            let (slow, quick) = tokio::join!(days(false), days(true));
            println!(
                "{}, {people} people: {slow:.1} days, or {quick:.1} on autopilot",
                rules.name
            );
            assert!(quick <= goal && quick < slow / 2.0);
        }
    }
}

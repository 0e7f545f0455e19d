//! That the split into cards and play is honest, and that the daily deal is much the same for everyone.

use std::sync::Arc;

use handfoot::{
    engine::{Card, Game, Rules, SeatView, Seed, rules::preset},
    players::{
        self, Effort, Level, daily,
        luck::{Luck, Margin, Reckoning},
        selfplay::{Event, Fixture},
    },
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::{
    engine::properties::scale,
    support::{random_rules::random_rules, statistics::mean_and_variance},
};

/// How many standard errors the mean is from nothing.
fn errors(values: impl Iterator<Item = f32>) -> f64 {
    let values = Vec::from_iter(values.map(f64::from));
    let (mean, variance) = mean_and_variance(&values);
    mean / (variance / values.len() as f64).sqrt()
}

/// One level a side. Its `expert` is a hurried one.
fn reckon(
    rules: &Arc<Rules>,
    players: usize,
    number: u64,
    levels: &[Level],
) -> (Vec<Luck>, Vec<i32>) {
    let mut reckoning = Reckoning::default();
    let decide = |view: &SeatView, seed| {
        players::choose_with(levels[view.seat % levels.len()], view, seed, Effort(60))
    };
    let fixture = Fixture {
        rules,
        players,
        seed: 29,
        number,
    };
    let game = fixture.play_with(decide, |game, event| match event {
        Event::Move(seat, action) => reckoning.see(game, Some((seat, action))),
        _ => reckoning.see(game, None),
    });
    (reckoning.finish(), game.unwrap().public().totals())
}

#[track_caller]
fn assert_fair(name: &str, luck: &[Luck]) {
    let off = [
        errors(luck.iter().map(|it| it.points)),
        errors(
            luck.iter()
                .map(|it| it.wilds.got as f32 - it.wilds.expected),
        ),
        errors(
            luck.iter()
                .map(|it| it.red_threes.got as f32 - it.red_threes.expected),
        ),
    ];
    println!(
        "{name}: {} games, {off:.1?} standard errors from nothing",
        luck.len()
    );
    assert!(off.iter().all(|it| it.abs() < 3.5), "{name}: {off:?}");
}

#[test]
fn luck_averages_nothing_for_every_seat_and_level() {
    let rules = &Arc::new(preset("quick").unwrap().with_rounds(1));
    let levels = [Level::Easy, Level::Normal, Level::Star, Level::Expert];
    let (mut by_seat, mut by_level) = (vec![Vec::new(); 4], vec![Vec::new(); 4]);
    for number in 0..160 * scale() {
        // The first seat moves on with each game, and the levels with every fourth.
        let shift = (number / 4 % 4) as usize;
        let seated = [0, 1, 2, 3].map(|seat| levels[(seat + shift) % 4]);
        for (seat, luck) in reckon(rules, 4, number, &seated).0.into_iter().enumerate() {
            by_seat[seat].push(luck);
            by_level[(seat + shift) % 4].push(luck);
        }
    }
    for nth in 0..4 {
        assert_fair(&format!("seat {nth}"), &by_seat[nth]);
        assert_fair(levels[nth].name(), &by_level[nth]);
    }
}

#[test]
fn it_does_so_under_random_rules_too() {
    let of_game = |number| {
        let rules = Arc::new(random_rules(&mut ChaCha8Rng::seed_from_u64(number)).with_rounds(1));
        reckon(&rules, rules.players[0], number, &[Level::Normal]).0[0]
    };
    assert_fair(
        "random rules",
        &Vec::from_iter((0..120 * scale()).map(of_game)),
    );
}

#[test]
fn play_tells_expert_from_normal_in_under_half_the_games_that_the_scores_need() {
    let rules = &Arc::new(
        preset("gocc")
            .unwrap()
            .with_rounds(if scale() == 1 { 1 } else { 4 }),
    );
    let margins = Vec::from_iter((0..150 * scale()).map(|number| {
        let (luck, totals) = reckon(rules, 4, number, &[Level::Expert, Level::Normal]);
        let margin = Margin::of(0, &luck, &totals).unwrap();
        assert_eq!(margin.cards + margin.play, totals[0] - totals[1]);
        margin
    }));
    let of = |part: fn(&Margin) -> i32| {
        mean_and_variance(&Vec::from_iter(margins.iter().map(|it| part(it).into())))
    };
    let (score, play) = (of(|it| it.cards + it.play), of(|it| it.play));
    // Both have the same mean in the long run, so the games needed go by the variances.
    let share = play.1 / score.1;
    println!(
        "{} games: scores lead by {:.0}, play by {:.0}, and it needs {share:.2} of the games",
        margins.len(),
        score.0,
        play.0
    );
    assert!(share < 0.5 && play.0 > 0.0, "{share}");
}

#[test]
fn a_gift_of_jokers_shows_as_luck() {
    let rules = Arc::new(preset("standard").unwrap().with_rounds(1));
    let margin = |number: u64, gift: usize| {
        let seed = Seed::from_rng(&mut ChaCha8Rng::seed_from_u64(number));
        let mut deal = seed.deal(&rules, 4);
        let jokers = deal.stock.iter_mut().rev().filter(|it| **it == Card::JOKER);
        // One for each of the side's piles. A hand that is half jokers cannot be laid, and is no gift.
        let piles = deal.piles.iter_mut().step_by(2).flatten();
        let plain = piles.filter_map(|pile| pile.iter_mut().find(|it| !it.is_wild()));
        jokers
            .zip(plain)
            .take(gift)
            .for_each(|(joker, card)| std::mem::swap(joker, card));
        let (mut game, mut reckoning) = (
            Game::new(rules.clone(), 4, 0).unwrap(),
            Reckoning::default(),
        );
        game.deal(&deal).unwrap();
        reckoning.see(&game, None);
        while let Some(seat) = game.public().to_move() {
            let action = players::choose(Level::Star, &game.view(seat), 0);
            game.apply(seat, &action).unwrap();
            game.refill_if_due(&seed);
            reckoning.see(&game, Some((seat, &action)));
        }
        let luck = reckoning.finish();
        let Margin { cards, play } = Margin::of(0, &luck, &game.public().totals()).unwrap();
        [
            cards as f32,
            play as f32,
            luck[0].wilds.got as f32 - luck[0].wilds.expected,
        ]
    };
    let games = 300 * scale();
    let gains = Vec::from_iter((0..games).map(|it| (margin(it, 4), margin(it, 0))));
    let [cards, play, wilds] = [0, 1, 2].map(|nth| {
        gains
            .iter()
            .map(|(with, without)| with[nth] - without[nth])
            .sum::<f32>()
            / games as f32
    });
    println!(
        "four jokers, in {games} rounds: {cards:.0} in cards, {play:.0} in play, {wilds:.1} wilds"
    );
    assert!(
        cards > 200.0 && play < cards / 4.0 && wilds > 3.0,
        "{cards}, {play}, {wilds}"
    );
}

#[test]
fn a_round_under_way_tells_nothing() {
    let rules = Arc::new(preset("gocc").unwrap().clone());
    let (mut game, mut reckoning) = (
        Game::new(rules.clone(), 4, 0).unwrap(),
        Reckoning::default(),
    );
    game.deal(&Seed([1; 32]).deal(&rules, 4)).unwrap();
    reckoning.see(&game, None);
    assert_eq!(reckoning.finish(), []);
}

#[test]
fn two_players_margins_on_a_daily_deal_go_together() {
    let deals = 1500 * scale();
    let correlation = |split_stock, levels: [Level; 2]| {
        let [one, other] = levels.map(|level| {
            Vec::from_iter((0..deals).map(|number| {
                let seed = Seed::from_rng(&mut ChaCha8Rng::seed_from_u64(number));
                let rules = Rules {
                    split_stock,
                    ..daily::rules()
                };
                f64::from(daily::lead(&daily::played_by(level, rules, &seed).unwrap()))
            }))
        });
        let sums = Vec::from_iter(one.iter().zip(&other).map(|(one, other)| one + other));
        let [one, other, sums] = [one, other, sums].map(|it| mean_and_variance(&it).1);
        let correlation = (sums - one - other) / 2.0 / (one * other).sqrt();
        println!("{levels:?}, shares {split_stock}: {correlation:.2} over {deals} deals");
        correlation
    };
    let pair = [Level::Normal, Level::Star];
    let (split, shared) = (correlation(true, pair), correlation(false, pair));
    assert!(split >= 0.5 && split > shared + 0.1, "{split}, {shared}");
    if scale() > 1 {
        for pair in [
            [Level::Normal, Level::Expert],
            [Level::Easy, Level::Normal],
            [Level::Easy, Level::Star],
        ] {
            assert!(correlation(true, pair) > correlation(false, pair));
        }
    }
}

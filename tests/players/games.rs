//! Whole games between computer players.

use std::sync::Arc;

use handfoot::{
    engine::{
        Card, Game, Move, Phase, Rules, SeatView,
        rules::{preset, presets},
    },
    players::{
        self, Effort, Level,
        selfplay::{Event, Fixture},
    },
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::effort;
use crate::support::{
    position::{FIVE_BOOKS, Position},
    random_rules::random_rules,
};

fn fixture(rules: &Arc<Rules>, number: u64) -> Fixture<'_> {
    let players = rules.players[0];
    Fixture {
        rules,
        players,
        seed: 9,
        number,
    }
}

/// One level a side.
fn with(levels: &[Level], effort: Effort) -> impl Fn(&SeatView, u64) -> Move {
    move |view, seed| players::choose_with(levels[view.seat % levels.len()], view, seed, effort)
}

fn random(seed: u64) -> Rules {
    random_rules(&mut ChaCha8Rng::seed_from_u64(seed))
}

/// One round of each preset, and of so many random rule sets.
fn rounds(random_sets: u64) -> impl Iterator<Item = Arc<Rules>> {
    let presets = presets().iter().map(|(_, rules)| rules.clone());
    let all = presets.chain((1000..1000 + random_sets).map(random));
    all.map(|rules| Arc::new(rules.with_rounds(1)))
}

/// Plays a game out, checking as it goes, and counts the times that leave was asked.
fn finish(rules: &Arc<Rules>, levels: &[Level]) -> usize {
    let (mut moves_this_turn, mut asks) = (0, 0);
    let watch = |game: &Game, event: Event| {
        asks += usize::from(matches!(event, Event::Move(_, Move::AskLeave)));
        moves_this_turn = if game.public().phase == Phase::Draw {
            0
        } else {
            moves_this_turn + 1
        };
        assert!(
            moves_this_turn < 15,
            "a turn goes on and on under {rules:?}"
        );
        if game.public().to_move().is_none() {
            assert_eq!(game.all_cards(), game.public().pack());
        }
    };
    let game = fixture(rules, 0).play_with(with(levels, effort()), watch);
    let game = game.unwrap_or_else(|error| panic!("{error} under {rules:?}"));
    assert_eq!(game.public().phase, Phase::Over);
    assert!(!game.public().leaders().is_empty());
    asks
}

#[test]
fn easy_and_normal_finish_games_under_random_rules_and_lose_no_card() {
    let levels = [
        [Level::Normal, Level::Easy],
        [Level::Easy, Level::Normal],
        [Level::Normal; 2],
    ];
    let asks = (0..150).map(|seed| finish(&Arc::new(random(seed)), &levels[seed as usize % 3]));
    assert!(asks.sum::<usize>() > 5);
}

#[test]
fn expert_finishes_rounds_under_random_rules() {
    let asks = rounds(20).map(|rules| finish(&rules, &[Level::Expert, Level::Normal]));
    assert!(asks.sum::<usize>() > 0);
}

#[test]
fn a_move_is_the_same_however_the_hidden_cards_lie() {
    let (mut rng, mut compared) = (ChaCha8Rng::seed_from_u64(1), 0);
    for rules in rounds(6) {
        let mut moves = 0;
        let watch = |game: &Game, _: Event| {
            moves += 1;
            let Some(seat) = game.public().to_move().filter(|_| moves % 7 == 0) else {
                return;
            };
            let other = game.view(seat).imagine(&mut rng);
            compared += usize::from(other != *game);
            for level in Level::ALL.into_iter().chain([Level::Star]) {
                let [real, imagined] = [game, &other]
                    .map(|game| players::choose_with(level, &game.view(seat), moves, effort()));
                assert_eq!(real, imagined, "{level}");
            }
        };
        fixture(&rules, 1).play(&[Level::Normal], watch).unwrap();
    }
    assert!(compared > 100, "{compared}");
}

#[test]
fn the_suggested_lay_is_the_stars_and_leaves_nothing_for_a_second_one() {
    let mut lays = 0;
    for (number, rules) in (0..).zip(rounds(60)) {
        // Whether the last move was a lay, and if so whose and from which pile.
        let mut laid_from = None;
        let decide = |view: &SeatView, seed| {
            let (action, hint) = (
                players::choose(Level::Star, view, seed),
                players::hint(view, Card::face),
            );
            assert!(view.me().must_pick || hint.action == action);
            assert!(
                (10..=100).contains(&hint.reason.chars().count()) && !hint.reason.contains('\n'),
                "{hint:?}"
            );
            let is_lay = matches!(action, Move::Meld(_));
            if is_lay {
                assert_eq!(
                    players::suggested_lay(view).map(Move::Meld),
                    Some(action.clone())
                );
            }
            let pile = (view.seat, view.me().pile(view.rules()));
            let is_second = is_lay && laid_from == Some(pile);
            assert!(
                !is_second,
                "{action:?} from {:?} with {:?} under {rules:?}",
                view.hand,
                view.side()
            );
            laid_from = is_lay.then_some(pile);
            lays += usize::from(is_lay);
            action
        };
        fixture(&rules, number)
            .play_with(decide, |_, _| {})
            .unwrap();
    }
    assert!(lays > 1000, "{lays}");
}

#[test]
fn easy_discards_only_when_it_can_lay_no_more() {
    for rules in rounds(10) {
        let decide = |view: &SeatView, seed| {
            let action = players::choose(Level::Easy, view, seed);
            let goes_out = view.hand.len() == 1 && view.may_go_out(view.side());
            assert!(!matches!(action, Move::Discard(_)) || goes_out || !players::can_lay(view));
            action
        };
        fixture(&rules, 0).play_with(decide, |_, _| {}).unwrap();
    }
}

/// How far `level` finishes ahead of `other`, over deals played from both sides.
fn lead(rounds: usize, deals: u64, level: Level, other: Level) -> i32 {
    let rules = Arc::new(preset("gocc").unwrap().with_rounds(rounds));
    let first_sides_lead = |number, levels: [Level; 2]| {
        let totals = fixture(&rules, number)
            .play_with(with(&levels, Effort::NONE), |_, _| {})
            .unwrap()
            .public()
            .totals();
        totals[0] - totals[1]
    };
    (0..deals)
        .map(|deal| first_sides_lead(deal, [level, other]) - first_sides_lead(deal, [other, level]))
        .sum()
}

#[test]
fn normal_outscores_easy() {
    assert!(lead(4, 40, Level::Normal, Level::Easy) > 80 * 800);
}

#[test]
fn expert_outscores_normal() {
    assert!(lead(1, 40, Level::Expert, Level::Normal) > 0);
}

#[test]
fn expert_goes_out_of_the_last_round_only_to_win_the_game() {
    let goes_out = |lead| {
        let position = Position::of("gocc", "K K 3C")
            .table(FIVE_BOOKS)
            .table("K*3");
        let position = position.all_in_foot().last_round(lead);
        let mut game = position.view().imagine(&mut ChaCha8Rng::seed_from_u64(1));
        while game.public().to_move() == Some(0) {
            game.apply(0, &players::choose(Level::Expert, &game.view(0), 0))
                .unwrap();
        }
        game.public().phase == Phase::Over
    };
    assert_eq!([goes_out(-1500), goes_out(-4200)], [true, false]);
}

#[test]
fn a_seed_gives_the_same_game_on_every_machine() {
    let rules = Arc::new(preset("mattson").unwrap().with_rounds(1));
    let game = fixture(&rules, 0).play(&Level::ALL, |_, _| {}).unwrap();
    assert_eq!(
        (game.public().totals(), game.public().turns),
        (vec![2045, 1860, 2555], 81)
    );
}

#[test]
fn the_forecast_tells_a_table_that_finishes_from_one_that_runs_out_of_stock() {
    let forecast =
        |name, players| players::forecast(&Arc::new(preset(name).unwrap().clone()), players);
    let (brisk, crowded) = (forecast("gocc", 4), forecast("mattson", 6));
    assert!(
        (130..190).contains(&brisk.turns) && brisk.rounds_gone_out > 0.95,
        "{brisk:?}"
    );
    assert!(
        crowded.turns > 500 && crowded.rounds_gone_out < 0.5,
        "{crowded:?}"
    );
    assert_eq!(forecast("gocc", 4), brisk);
    assert_eq!(forecast("gocc", 5).turns, 0);
}

//! Rounds of self-play, and what each turn in them teaches.

use std::{cell::RefCell, sync::Arc};

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::variants;
use crate::{
    engine::{Game, Phase, PublicView, Rules, SeatView, Seed},
    players::{
        Level, choose,
        expert::{
            Expert,
            guess::Guess,
            is_searched,
            judge::Judge,
            network::{self, Network},
            search::RatedTurn,
            tally::{self, CARDS, GOING_OUT, THREES, Tally},
        },
        selfplay::{Event, Fixture, SelfPlayError},
    },
};

/// A rule set is played for at least so many turns, so that short games get their share.
pub const SITTING: usize = 100;
/// How much of a position's target comes from later ones than the next.
const LAMBDA: f32 = 0.6;
const DRAWS: usize = 4;
/// One seat in so many is played by `normal`, since tables are mixed.
const NORMAL_SEATS: u32 = 8;

pub type Facts = Vec<(u16, f32)>;

pub struct Lesson {
    pub facts: Facts,
    /// What the network should have forecast. Until the round ends, what was already scored.
    pub target: Tally,
    /// The shortlist, each with the points that it went on to gain. Only their differences mean anything.
    pub compared: Vec<(Facts, f32)>,
    pub stakes: Tally,
    pub spread: f32,
    pub first_line: usize,
}

pub fn sit(network: &Network, seed: u64) -> Result<Vec<Lesson>, SelfPlayError> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut lessons = Vec::new();
    let (rules, players) = variants::draw(&mut rng);
    let rules = Arc::new(rules);
    while lessons.len() < SITTING {
        lessons.extend(play_round(network, &rules, players, &mut rng)?);
    }
    // A round of a thousand turns would crowd out the other rules.
    let step = lessons.len() / (2 * SITTING) + 1;
    Ok(lessons.into_iter().step_by(step).collect())
}

fn play_round(
    network: &Network,
    rules: &Arc<Rules>,
    players: usize,
    rng: &mut ChaCha8Rng,
) -> Result<Vec<Lesson>, SelfPlayError> {
    let expert = Expert {
        network,
        draws: DRAWS,
        plays_to_win: false,
        is_plain: false,
    };
    let is_normal: Vec<_> = (0..players)
        .map(|_| rng.next_u32().is_multiple_of(NORMAL_SEATS))
        .collect();
    let fixture = Fixture {
        rules,
        players,
        seed: rng.next_u64(),
        number: 0,
    };
    let mut by_seat: Vec<Vec<Lesson>> = (0..players).map(|_| Vec::new()).collect();
    // The shortlist is played on with the cards as they really lie, which no guess can better.
    let truth = RefCell::new(None);
    let mut discard = None;
    let reshuffles = Seed::from_rng(rng);
    let watch = |game: &Game, _: Event| {
        let guess = || Guess {
            game: game.clone(),
            seed: reshuffles,
        };
        truth.replace((game.public().phase == Phase::Play).then(guess));
    };
    let decide = |view: &SeatView, seed| match (view.table.phase, &*truth.borrow()) {
        _ if is_normal[view.seat] || view.me().must_pick => choose(Level::Normal, view, seed),
        (Phase::Draw, _) if view.table.went_out.is_none() => {
            expert.draw_or_take(view, rng.next_u64())
        }
        (_, Some(truth)) if is_searched(view) => discard.take().unwrap_or_else(|| {
            let (turns, judge) = expert.shortlist(view);
            by_seat[view.seat].extend(lesson(&expert, truth, &turns, &judge));
            let mut moves = turns[0].moves();
            discard = moves.get(1).cloned();
            moves.swap_remove(0)
        }),
        _ => choose(Level::Normal, view, seed),
    };
    let game = fixture.play_with(decide, watch)?;
    for (seat, lessons) in by_seat.iter_mut().enumerate() {
        set_targets(network, game.public(), seat, lessons);
    }
    Ok(by_seat.into_iter().flatten().collect())
}

/// The first of `turns` is the one played. Going out needs no forecast.
fn lesson(expert: &Expert, truth: &Guess, turns: &[RatedTurn], judge: &Judge) -> Option<Lesson> {
    let played = turns.first().filter(|turn| !turn.draft.goes_out())?;
    let view = played.draft.view;
    let stakes = tally::stakes(played.draft.rules);
    let mut target = judge.so_far(&played.draft, played.discard);
    take_off_rivals(&mut target, view.table, view.seat, |side| {
        on_table(view.table, side)
    });
    let staying = turns
        .iter()
        .filter(|turn| !turn.draft.goes_out() && turns.len() > 1);
    let compared = staying.filter_map(|turn| {
        let so_far = tally::points(&judge.so_far(&turn.draft, turn.discard), &stakes);
        let gained = expert.roll_out(truth, &turn.moves())?.points - so_far;
        Some((judge.facts(&turn.draft, turn.discard), gained))
    });
    Some(Lesson {
        facts: judge.facts(&played.draft, played.discard),
        target,
        compared: compared.collect(),
        stakes,
        spread: tally::spread(view.rules()),
        first_line: network::first_line(view.rules()),
    })
}

/// Works back from the round's score through one seat's turns.
fn set_targets(network: &Network, table: &PublicView, seat: usize, lessons: &mut [Lesson]) {
    let mut later = scored(table, table.side_of(seat));
    take_off_rivals(&mut later, table, seat, |side| scored(table, side));
    for lesson in lessons.iter_mut().rev() {
        let sum = network.sum(&lesson.facts);
        for (line, later) in later.iter_mut().enumerate() {
            let so_far = lesson.target[line];
            let forecast = so_far + sum.read(&network.lines(lesson.first_line)[line]);
            lesson.target[line] = *later - so_far;
            *later = LAMBDA * *later + (1.0 - LAMBDA) * forecast;
        }
    }
}

/// Turns a side's tally into its lead over the mean of the others.
fn take_off_rivals(ours: &mut Tally, table: &PublicView, seat: usize, of: impl Fn(usize) -> Tally) {
    let share = 1.0 / (table.sides.len() - 1) as f32;
    for side in (0..table.sides.len()).filter(|&side| side != table.side_of(seat)) {
        (ours.iter_mut().zip(of(side))).for_each(|(ours, theirs)| *ours -= theirs * share);
    }
}

fn on_table(table: &PublicView, side: usize) -> Tally {
    let rules = &table.rules;
    let side = &table.sides[side];
    let mut tally = tally::books(side, rules);
    tally[CARDS] = side.points(rules) as f32 / tally::stakes(rules)[CARDS];
    tally
}

/// A side's tally once the round is over.
fn scored(table: &PublicView, side: usize) -> Tally {
    let round = &table.scores[0];
    let stakes = tally::stakes(&table.rules);
    let mut tally = on_table(table, side);
    tally[GOING_OUT] = f32::from(
        round
            .went_out
            .is_some_and(|seat| table.side_of(seat) == side),
    );
    tally[CARDS] += round.sides[side].held as f32 / stakes[CARDS];
    tally[THREES] = round.sides[side].threes as f32 / stakes[THREES];
    tally
}

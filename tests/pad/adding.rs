//! The engine's part: sums, scores and doubts.

use std::sync::Arc;

use handfoot::{
    engine::{
        BookKind, Game, Rules,
        pad::{Doubt, Ending, Sheet, SheetError, SumError, read_sum},
        rules::{preset, presets},
    },
    players::{Level, selfplay::Fixture},
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{Line::*, *};
use crate::support::random_rules::random_rules;

fn rules(name: &str) -> Arc<Rules> {
    preset(name).unwrap().clone().into()
}

fn after(rules: &Arc<Rules>, edits: &[Edit]) -> Result<(Sheet, Vec<Doubt>), SheetError> {
    let blank = (Sheet::new(4, 2), Vec::new());
    (edits.iter()).try_fold(blank, |(sheet, _), edit| sheet.after(edit, rules))
}

#[test]
fn a_sum_is_read_as_people_type_it_or_refused_with_its_cause() {
    for (meant, spellings) in [
        (
            90,
            "90|50+20+20| 50 + 20 + 20 |50+2x20|2×20+50|2*45|+90|100-10|100 − 10|５０＋４０|50+40=|90.",
        ),
        (1250, "1,250|1,000+250"),
        (-120, "-120|−120|- 100-20"),
        (2, "two|Two|02"),
        (0, "0|none|-|zero"),
    ] {
        for typed in spellings.split('|') {
            assert_eq!(read_sum(typed), Ok(Some(meant)), "{typed}");
        }
    }
    assert_eq!(read_sum(" \u{200B}"), Ok(None));
    for (error, spellings) in [
        (SumError::NotANumber, "lots|5O|1.250|12.5|50++20|x|3x|1e3|½"),
        (SumError::Unjoined, "50 20 20|1 250|50,20|100,100|50;20"),
        (
            SumError::TooLarge,
            "100001|99999999999999999999|1000x1000|60000+60000",
        ),
        (SumError::TooLong, &"1+".repeat(101)),
    ] {
        for typed in spellings.split('|') {
            assert_eq!(read_sum(typed), Err(error), "{typed}");
        }
    }
}

/// What the people at a table would count once a round has ended.
fn counted(game: &Game, side: usize) -> Edit {
    let table = game.public();
    let (rules, round) = (&table.rules, table.scores.last().unwrap());
    let (score, laid) = (&round.sides[side], &table.sides[side]);
    let mut figures = Vec::from_iter(Line::scored_by(rules).into_iter().map(|line| (line, 0)));
    let mut add = |line, more| {
        let found = figures.iter_mut().find(|it| it.0 == line);
        found.map(|it| it.1 += more).is_some()
    };
    for book in &laid.books {
        let line = match book.kind() {
            BookKind::Clean if rules.special_bonus_of(book.rank).is_some() => {
                Special(book.rank.printed())
            }
            BookKind::Clean => Clean,
            BookKind::Dirty => Dirty,
            BookKind::Wild => Wild,
        };
        assert!(add(line, 1), "{line:?} is not asked for");
    }
    // Black threes and red ones come to one figure, so as many as can be are taken to be red.
    let red = match rules.red_three {
        each if each < 0 && !rules.lay_red_threes => {
            (score.threes / each).min(2 * table.decks() as i32)
        }
        _ => 0,
    };
    add(RedThrees, red + i32::from(laid.red_threes));
    add(PerfectCuts, laid.perfect_cuts.into());
    add(Laid, score.laid);
    add(Held, -score.held - score.threes + red * rules.red_three);
    count(None, side, &figures)
}

#[test]
fn counting_a_dealt_game_by_hand_gives_its_own_score_and_raises_no_doubt() {
    let mut rng = ChaCha8Rng::seed_from_u64(28);
    // With common cards worth 1,000 each, a table can hold more points than a field takes.
    let random = std::iter::repeat_with(|| random_rules(&mut rng))
        .filter(|rules| rules.high_card.max(rules.low_card) < 1000)
        .take(40);
    let mut rounds = 0;
    for rules in presets().iter().map(|it| it.1.clone()).chain(random) {
        let (players, rules) = (rules.players[0], Arc::new(rules.with_rounds(2)));
        let mut sheet = Sheet::new(players, players / rules.side_size);
        let fixture = Fixture {
            rules: &rules,
            players,
            seed: 28,
            number: 0,
        };
        let played = fixture.play(&[Level::Normal], |game, _| {
            let number = sheet.rounds_scored(&rules);
            let Some(score) = game.public().scores.get(number) else {
                return;
            };
            let ending = Edit::Ending(
                number,
                score.went_out.map_or(Ending::NobodyOut, Ending::Out),
            );
            let counts = (0..sheet.sides()).map(|side| counted(game, side));
            for edit in [ending].into_iter().chain(counts) {
                let doubts;
                (sheet, doubts) = sheet.after(&edit, &rules).unwrap();
                assert_eq!(doubts, [], "{edit:?} under {rules:?}");
            }
            assert_eq!(
                sheet.view(&rules).totals(),
                game.public().totals(),
                "{rules:?}"
            );
            rounds += 1;
        });
        assert!(played.is_ok() && sheet.is_over(&rules));
    }
    assert_eq!(rounds, 96);
}

#[test]
fn a_count_that_cannot_be_is_doubted() {
    let out = Edit::Ending(0, Ending::Out(2));
    let doubts = |name, edits: &[Edit]| after(&rules(name), edits).unwrap().1;
    let of = |figures: &[(Line, i32)]| count(Some(0), 0, figures);
    let short = of(&[(Clean, 1), (Dirty, 3), (Laid, 400)]);
    let lacking = [Doubt::OutWithoutBooks("1 clean book".into())];
    assert_eq!(doubts("gocc", &[out.clone(), short.clone()]), lacking);
    assert_eq!(doubts("gocc", &[short.clone(), out.clone()]), lacking);
    assert_eq!(
        doubts("gocc", &[out.clone(), short, count(None, 1, &[(Held, 90)])]),
        []
    );
    assert_eq!(doubts("gocc", &[out.clone(), of(&[(Total, 5)])]), []);
    for (figures, doubt) in [
        (&[(Clean, 3), (Laid, 100)][..], Doubt::LessThanBooks(105)),
        (&[(Laid, 45), (Held, 100)], Doubt::UnderMinimum(50)),
        (&[(Held, 102)], Doubt::NoSuchSum(5)),
        (&[(Dirty, 31)], Doubt::MoreThanThePack),
        (&[(Laid, 34_000)], Doubt::MoreThanThePack),
        (&[(RedThrees, 9)], Doubt::TooManyRedThrees(8)),
        (&[(PerfectCuts, 5)], Doubt::TooManyCuts),
    ] {
        assert_eq!(doubts("gocc", &[of(figures)]), [doubt]);
    }
    let whole = of(&[(Clean, 2), (Dirty, 3), (Laid, 500), (Held, 10)]);
    assert_eq!(doubts("gocc", &[out.clone(), whole.clone()]), []);
    assert_eq!(doubts("mattson", &[out, whole]), [Doubt::OutWithCards]);
}

#[test]
fn a_total_and_the_counts_take_each_others_place_and_a_bonus_is_added_to_either() {
    let gocc = rules("gocc");
    let mut edits = vec![
        Edit::Ending(0, Ending::Out(0)),
        count(None, 1, &[(Total, -40)]),
    ];
    for (figures, total, is_scored) in [
        (&[(Bonus, 25)][..], 325, false),
        (&[(Clean, 2), (Dirty, 3), (Laid, 600)], 2825, true),
        (&[(Held, 20), (RedThrees, 1)], 2505, true),
        (&[(Total, 1000)], 1025, true),
        (&[(Laid, 50)], 375, true),
    ] {
        edits.push(count(Some(0), 0, figures));
        let sheet = after(&gocc, &edits).unwrap().0;
        let found = (
            sheet.score(0, &gocc).sides[0].total(),
            sheet.rounds_scored(&gocc) == 1,
        );
        assert_eq!(found, (total, is_scored), "{figures:?}");
        assert_eq!(sheet.round(0).is_corrected, edits.len() > 4);
    }
}

#[test]
fn what_makes_no_sense_is_refused() {
    let two = Arc::new(rules("gocc").with_rounds(2));
    let total = |round, seat| count(round, seat, &[(Total, 10)]);
    let whole = [0, 1, 0, 1].map(|seat| total(None, seat));
    for (edits, error) in [
        (vec![count(None, 0, &[(Wild, 1)])], SheetError::NotScored),
        (
            vec![count(None, 0, &[(Clean, 500), (Laid, 90)])],
            SheetError::NotAnAmount,
        ),
        (vec![count(None, 0, &[(Laid, -5)])], SheetError::NotPoints),
        (
            vec![count(None, 0, &[(Total, 5), (Clean, 1)])],
            SheetError::TotalAndCounts,
        ),
        (vec![count(None, 0, &[])], SheetError::Empty),
        (vec![total(Some(1), 0)], SheetError::Skipped(1)),
        (vec![total(None, 0); 3], SheetError::NoSuchRound(2)),
        (vec![total(None, 4)], SheetError::NoSuchSeat),
        ([&whole[..], &[total(None, 0)]].concat(), SheetError::Over),
        (
            [&whole[..], &[Edit::Reopen]].concat(),
            SheetError::PlayedOut,
        ),
    ] {
        assert_eq!(after(&two, &edits), Err(error));
    }
}

#[test]
fn a_game_to_a_score_ends_there_and_goes_on_if_that_was_a_slip() {
    let to_5000 = Arc::new(Rules {
        target_score: 5000,
        ..Rules::clone(&rules("gocc"))
    });
    let mut edits = vec![
        count(None, 0, &[(Total, 12_000)]),
        count(None, 1, &[(Total, 900)]),
    ];
    assert!(after(&to_5000, &edits).unwrap().0.is_over(&to_5000));
    edits.push(count(Some(0), 0, &[(Total, 1200)]));
    assert!(!after(&to_5000, &edits).unwrap().0.is_over(&to_5000));
}

#[test]
fn final_scores_keep_the_rounds_that_were_counted() {
    let gocc = rules("gocc");
    let mut edits = vec![
        count(None, 0, &[(Clean, 1), (Laid, 100)]),
        count(None, 1, &[(Total, 900)]),
    ];
    for (totals, is_corrected) in [([4000, 3000], false), ([4100, -50], true)] {
        edits.push(Edit::Totals(totals.to_vec()));
        let sheet = after(&gocc, &edits).unwrap().0;
        let view = sheet.view(&gocc);
        assert_eq!((view.totals(), view.scores.len()), (totals.to_vec(), 2));
        assert_eq!(
            (view.scores[0].sides[0].total(), sheet.round(1).is_corrected),
            (600, is_corrected)
        );
        assert!(view.has_run_its_course());
    }
}

#[test]
fn a_minimum_by_score_is_that_of_the_sides_own_total() {
    let by_score = "gocc; target_score = 9000; minimums = [50, 120]; minimums_by_score = [1500]";
    let rules = Arc::new(crate::support::position::rules(by_score));
    let doubts = |seat| {
        let edits = [
            count(Some(0), 0, &[(Total, 1500)]),
            count(Some(0), 1, &[(Total, 1495)]),
            count(Some(1), seat, &[(Laid, 100), (Held, 100)]),
        ];
        after(&rules, &edits).unwrap().1
    };
    assert_eq!(doubts(0), [Doubt::UnderMinimum(120)]);
    assert_eq!(doubts(1), []);
}

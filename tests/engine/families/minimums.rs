use handfoot::engine::rules::from_toml;

use crate::support::position::{Play, at, rules};

const BY_SCORE: &str =
    "gocc; minimums = 50, 90, 120; minimums_by_score = 1,500 and 3,000; target_score = 5000";

#[test]
fn a_sides_minimum_steps_up_as_its_score_reaches_each_figure() {
    for (total, minimum) in [(-200, 50), (1495, 50), (1500, 90), (2995, 90), (3000, 120)] {
        let table = at(BY_SCORE).last_round(total).table;
        assert_eq!(
            [table.minimum(0), table.minimum(1)],
            [minimum, 50],
            "{total}"
        );
    }
    at(BY_SCORE)
        .last_round(1500)
        .hand("A*4 4")
        .refuses("meld A A A A", "needs 90");
    assert_eq!(rules(BY_SCORE).with_rounds(2).minimums_by_score, [0; 0]);
}

#[test]
fn steps_that_do_not_fit_the_minimums_are_refused() {
    for (lines, why) in [
        (
            "minimums_by_score = [100, 200, 300]",
            "does nothing unless `target_score`",
        ),
        (
            "minimums_by_score = [100]\ntarget_score = 5000",
            "it has 1 for 4",
        ),
        (
            "minimums_by_score = [300, 200, 400]\ntarget_score = 5000",
            "from the lowest up",
        ),
    ] {
        let error = from_toml(format!("base = gocc\n{lines}").as_bytes())
            .unwrap_err()
            .to_string();
        assert!(
            error.starts_with("Line 2") && error.contains(why),
            "{error}"
        );
    }
}

#[test]
fn one_meld_alone_may_have_to_reach_the_minimum() {
    let start = |hand| at("gocc; minimum_in_one_meld = yes").hand(hand);
    start("K*4 Q*4 4").refuses(
        "meld kings, queens",
        "50 points in one meld; the best of these makes 40",
    );
    assert_eq!(
        start("K*5 Q*3 4")
            .play("meld queens, kings")
            .meld("Q")
            .size(),
        3
    );
    assert_eq!(
        start("K*4 4")
            .facing("KH")
            .play("take kings")
            .meld("K")
            .size(),
        5
    );
    assert_eq!(
        start("K K 2 JK 4").play("meld K K wild").meld("K").jokers,
        1
    );
}

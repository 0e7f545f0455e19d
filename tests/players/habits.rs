//! What a careful player does, position by position.

use handfoot::{
    engine::{Card, Move, Phase, typed},
    players::{self, Level},
};

use crate::support::position::Position;

const BOOKS: &str = "4*7, 5*7, 6*5 2*2, 7*5 2*2, 8*5 2*2";

fn plays(level: Level, position: &Position) -> String {
    let action = players::choose(level, &position.view(), 0);
    assert_eq!(position.view().check(&action), Ok(()));
    typed::write(&action).replace('C', "")
}

fn normal(position: &Position) -> String {
    plays(Level::Normal, position)
}

fn reason(position: &Position) -> String {
    players::hint(&position.view(), Card::face).reason
}

#[test]
fn normal_opens_without_a_wild_when_naturals_will_do() {
    let position = Position::of("gocc", "A A A 9 9 JK 2 4 5 6 7");
    assert_eq!(normal(&position), "meld A A A");
    assert_eq!(
        reason(&position),
        "These 60 points meet the minimum of 50, and get your side down."
    );
}

#[test]
fn normal_opens_with_one_joker_and_not_two_deuces() {
    assert_eq!(
        normal(&Position::of("gocc", "4 4 JK 2 2 5 6 7 8 9 10")),
        "meld 4 4 JK"
    );
}

#[test]
fn normal_keeps_clean_a_meld_that_easy_spoils() {
    let position = Position::of("gocc", "2 4 5 9").table("K*6").in_foot(0);
    assert!(normal(&position).starts_with("discard"));
    assert_eq!(plays(Level::Easy, &position), "meld K: 2");
}

#[test]
fn normal_finishes_a_dirty_book_once_its_side_has_the_clean_ones() {
    let position = Position::of("gocc", "2 6 8 9")
        .table("4*7, 5*7, K*6")
        .in_foot(0);
    assert_eq!(normal(&position), "meld K: 2");
}

#[test]
fn normal_spends_its_wilds_to_reach_its_foot_and_not_before() {
    assert_eq!(
        normal(&Position::of("gocc", "9 9 2 3").table("K*3")),
        "meld 9 9 2"
    );
    assert_eq!(
        normal(&Position::of("gocc", "9 9 2 3 4 5").table("K*3")),
        "discard 3"
    );
}

#[test]
fn every_level_sheds_a_red_three_first() {
    let position = Position::of("mattson", "3S 3H 4 6 9 Q");
    assert_eq!(
        Level::ALL.map(|level| plays(level, &position)),
        ["discard 3H"; 3]
    );
}

#[test]
fn normal_does_not_throw_what_would_finish_the_next_players_book() {
    assert_eq!(
        normal(&Position::of("gocc", "K Q").table("4*3").table_of(1, "K*5")),
        "discard Q"
    );
    assert_eq!(
        normal(&Position::of("gocc", "K Q").table("4*3").table_of(1, "Q*5")),
        "discard K"
    );
}

#[test]
fn normal_leaves_a_pile_of_threes_and_takes_a_good_one() {
    let facing = |pile| {
        Position::of("mattson", "K K 4 6 8")
            .table("9*3")
            .facing(pile)
    };
    assert_eq!(normal(&facing("3H 3D K")), "draw");
    assert!(players::best_take(&facing("3H 3D K").view()).is_some());
    assert_eq!(normal(&facing("9 4 K")), "take K K");
}

fn able_to_go_out(name: &str) -> Position {
    Position::of(name, "K K K 9").table(BOOKS).in_foot(0)
}

#[test]
fn normal_goes_out_when_its_partner_is_in_the_foot() {
    assert_eq!(normal(&able_to_go_out("gocc").in_foot(2)), "meld K K K");
}

#[test]
fn normal_waits_for_a_partner_with_a_whole_foot_unless_going_out_wins() {
    assert_eq!(normal(&able_to_go_out("gocc")), "discard 9");
    assert_eq!(normal(&able_to_go_out("gocc").last_round(0)), "meld K K K");
}

#[test]
fn only_easy_goes_out_into_a_lost_game() {
    let position = able_to_go_out("gocc").in_foot(2).last_round(-9000);
    let lays = Level::ALL.map(|level| plays(level, &position).starts_with("meld"));
    assert_eq!(lays, [true, false, false]);
}

#[test]
fn every_level_asks_leave_before_going_out() {
    let mut position = able_to_go_out("classic")
        .table("2*7")
        .in_foot(2)
        .last_round(0);
    assert_eq!(Level::ALL.map(|level| plays(level, &position)), ["ask"; 3]);
    position.table.turn.leave = handfoot::engine::Permission::Refused;
    assert_eq!(normal(&position), "discard 9");
}

#[test]
fn normal_gives_leave_unless_the_game_would_be_lost() {
    let answer = |lead| {
        let mut position = able_to_go_out("classic").in_foot(2).last_round(lead);
        (position.table.turn.seat, position.table.phase) = (2, Phase::Answer);
        players::choose(Level::Normal, &position.view(), 0)
    };
    assert_eq!(
        [answer(0), answer(-9000)],
        [Move::Answer(true), Move::Answer(false)]
    );
}

#[test]
fn normal_saves_wilds_for_the_book_of_them_that_its_side_needs() {
    let position = Position::of("classic", "2 2 2 4 6 8")
        .table("K*5 2")
        .in_foot(0);
    assert_eq!(normal(&position), "meld wilds: 2 2 2");
}

#[test]
fn a_side_that_is_well_ahead_finishes_its_book_of_wilds_and_goes_out() {
    let position = Position::of("classic", "2 2 JK")
        .table("4*7, 5*7, 6*5 2*2, 7*5 2*2, 8*7, 9*7, 2*4")
        .in_foot(0)
        .in_foot(2);
    for level in [Level::Normal, Level::Expert] {
        assert_eq!(plays(level, &position), "ask");
    }
}

#[test]
fn the_last_cards_that_can_be_laid_are_those_that_finish_a_book() {
    for (rules, hand, table, lay) in [
        ("gocc", "J 2 JK", "8*5 2, J*5", "meld 8: JK"),
        ("mattson", "6 9", "6*5, 9*6", "meld 9: 9"),
        ("classic", "6 2 2", "2*3, 6*3", "meld wilds: 2"),
    ] {
        assert_eq!(
            normal(&Position::of(rules, hand).table(table).in_foot(0)),
            lay
        );
    }
}

#[test]
fn a_level_is_read_in_any_letter_case_and_an_unknown_one_lists_the_others() {
    assert_eq!(" Expert ".parse(), Ok(Level::Expert));
    let error = "hard".parse::<Level>().unwrap_err().to_string();
    assert!(error.contains("\"hard\"") && error.contains("easy, normal and expert"));
}

use std::sync::Arc;

use handfoot::{
    engine::{Cards, Group, Phase, Rank, RoundScore, Rules, SeatView, SideScore, Target, Turn},
    render::text::{self, Style::*},
};

use crate::{
    render::{
        positions::{crowded, names, rules},
        set_up::{at, dealt, holding, worked_table},
    },
    support::position::{cards, lay, meld},
};

#[test]
fn the_table_shows_everything_public() {
    assert_eq!(
        text::table(at(&worked_table(), &names(4)), Markdown),
        "**Round 2 of 4** · going down needs 90 points\n\
         Stock: 87 · Discards: 3, **Q♥** on top\n\
         It is **East**'s turn.\n\n\
         **North** (in foot, 6 cards) and **South** (hand 11, foot 11) · score 2,805 · 1,015 on the table\n\
         Books: 🔴 1 clean (kings) · ⚫ 1 dirty (fives)\n\
         Melds: 4 nines (1 wild)\n\
         Needs 1 clean and 2 dirty books\n\n\
         **East** (hand 11, foot 11) and **West** (hand 11, foot 11) · score -370\n\
         Not down yet; needs 2 clean and 3 dirty books"
    );
}

#[test]
fn house_rules_show_on_the_table() {
    let rules = Rules {
        target_score: 10_000,
        ..crowded(6, 3)
    };
    let (mut table, names) = (dealt(rules, 6), names(6));
    lay(&mut table, 0, "2H 2H 2S 2S 2D JK JK");
    lay(&mut table, 0, "2C 2C JK");
    (table.sides[0].red_threes, table.phase) = (2, Phase::Answer);
    let shown = text::table(at(&table, &names), Plain);
    for fact in [
        "Round 1 · playing to 10,000",
        "Player A has asked Player C for leave to go out.",
        "Books: 1 wild\n  Melds: 3 wilds\n  Red threes: 2\n  Needs 2 clean and 3 dirty books",
        "needs 2 clean, 3 dirty and 1 wild book",
    ] {
        assert!(shown.contains(fact), "{fact} in {shown}");
    }
    assert_eq!(
        at(&table, &names).side_name(1),
        "Player B, Player D & Player F"
    );
}

#[test]
fn a_hand_is_grouped_by_rank_and_only_new_cards_still_held_are_new() {
    let (table, names, fresh) = (worked_table(), names(4), cards("KH 7D"));
    let hand: Cards = cards("KS 3H JK 4C KH 3S 2D").into_iter().collect();
    let view = holding(&table, &hand, &fresh);
    assert_eq!(
        text::hand(at(&table, &names), &view, Plain),
        "Your hand (7 cards): 4♣ · K♥ K♠ · 2♦ · Joker · 3♥ 3♠\nNew: K♥\nYour foot: 11 cards, face down"
    );
    let peeking = SeatView {
        foot: Some(&hand),
        ..view
    };
    let spoken = text::hand(at(&table, &names), &peeking, Spoken);
    assert!(
        spoken.ends_with("for later): 1 four, 2 kings, 1 two, 1 joker, 1 black three, 1 red three")
    );
}

#[test]
fn before_a_pick_there_are_only_two_piles() {
    let (table, names) = (dealt(rules("mattson"), 4), names(4));
    assert_eq!(
        text::hand(
            at(&table, &names),
            &holding(&table, &Cards::NONE, &[]),
            Plain
        ),
        "Two piles of 11 cards lie face down. Pick one to be your hand."
    );
}

#[test]
fn a_turn_is_one_sentence() {
    let (table, names) = (worked_table(), names(4));
    let quiet = Turn {
        discard: Some(cards("4C")[0]),
        ..Turn::default()
    };
    let busy = Turn {
        seat: 3,
        took: Some((cards("KH")[0], 3)),
        laid: [meld("KH KS KS 2C"), meld("5H 5S 5D")]
            .into_iter()
            .collect(),
        books: [meld("KH KS KS KD KD KC 2C")].into_iter().collect(),
        reached_foot: true,
        ..quiet.clone()
    };
    let told = |turn, style| text::turn(at(&table, &names), turn, style, None);
    assert_eq!(
        told(&quiet, Spoken),
        "**North** drew and discarded the four of clubs."
    );
    assert_eq!(
        told(&busy, Plain),
        "West took the K♥ with 2 more, laid 3 kings with 1 wild and 3 fives, \
         made a dirty book of kings, reached their foot, and discarded the 4♣."
    );
}

#[test]
fn a_lay_names_each_wild_and_where_it_goes() {
    let group = |rank, to, codes| Group {
        rank,
        to,
        cards: cards(codes),
    };
    let lay = [
        group(Rank::King, Target::Meld, "KH JK KS"),
        group(Rank::Five, Target::Book, "5D"),
        group(Rank::Nine, Target::Meld, "2C"),
    ];
    assert_eq!(
        text::groups(&lay, Plain),
        "2 kings + 1 joker · 1 five on the book · 1 two on the nines"
    );
}

#[test]
fn a_round_is_itemised() {
    assert_eq!(
        text::round_sheet(at(&worked_table(), &names(4)), 0, Spoken),
        "**Round 1 of 4**: **South** went out.\n\n\
         **North & South**: **2,805** this round, 2,805 in all\n\
         2 clean books: 1,000; 3 dirty books: 900; going out: 300; cards laid: 640; cards held: minus 35\n\n\
         **East & West**: **minus 370** this round, minus 370 in all\n\
         cards laid: 150; cards held: minus 220; threes held: minus 300"
    );
}

#[test]
fn scores_count_the_table_only_while_a_round_is_being_played() {
    let (mut table, names) = (worked_table(), names(4));
    // Books of 500 and 300, and cards of 70, 95 and 50.
    assert_eq!(
        text::scores(at(&table, &names), Plain),
        "Scores after 1 round (3 to go)\n\
         North & South: 2,805, and 1,015 on the table\n\
         East & West: -370, and 0 on the table"
    );
    table.phase = Phase::Over;
    assert!(!text::scores(at(&table, &names), Plain).contains("on the table"));
}

#[test]
fn the_result_tells_a_lead_a_win_a_tie_and_an_early_end_apart() {
    let (mut table, names) = (worked_table(), names(4));
    let result = |table: &_| text::result(at(table, &names), Plain, None);
    assert_eq!(result(&table), "North & South lead with 2,805 points.");
    table.phase = Phase::Over;
    assert!(
        result(&table).ends_with("win with 2,805 points. The game was ended early, after 1 round.")
    );
    table.rules = Arc::new(table.rules.with_rounds(1));
    table.scores[0].sides[1] = table.scores[0].sides[0].clone();
    assert_eq!(
        result(&table),
        "North & South and East & West share the win with 2,805 points."
    );
    table.scores.clear();
    assert!(result(&table).ends_with("nobody wins."));
    assert!(text::highlights(at(&table, &names), &[], Plain).is_empty());
}

#[test]
fn highlights_come_from_the_finished_rounds() {
    let mut table = worked_table();
    let sides = [100, 4000].map(|laid| SideScore {
        laid,
        ..SideScore::default()
    });
    table.scores.push(RoundScore {
        scoring: Default::default(),
        sides: sides.into(),
        went_out: None,
        turns: 50,
    });
    assert_eq!(
        text::highlights(at(&table, &names(4)), &[], Plain),
        [
            "Comeback: East & West, from 3,175 behind after round 1.",
            "Best round: East & West, with 4,000 in round 2.",
            "Went out most: South, in 1 round.",
        ]
    );
}

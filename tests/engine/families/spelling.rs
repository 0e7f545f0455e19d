use handfoot::engine::rules::{from_toml, to_toml, with_settings};

use crate::support::position::rules;

/// Each row of a table, split at its arrow.
fn rows(table: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = table.trim().lines();
    lines.map(|row| row.trim().split_once(" => ").unwrap())
}

#[test]
fn a_setting_is_read_as_the_sheet_prints_it_in_a_file_and_in_a_form() {
    let table = "
        red_three = 500 => red_three = -500
        Red threes = minus 500 points => red_three = -500
        black 3s = 5 => black_three = -5
        take = all => take_whole_pile = true
        take = the whole pile => take_whole_pile = true
        take = entire discard pile => take_whole_pile = true
        jokers = 3 per deck => jokers_per_deck = 3
        minimums = 50, 90 & 120 => minimums = [50, 90, 120]
        take = up to 7 => take_up_to = 7
        pick up = top 7 cards => take = 7
        take = never => take = 0
        players = 2-6 => players = [2, 3, 4, 5, 6]
        players = 2 to 6 players => players = [2, 3, 4, 5, 6]
        players = 2–4, 6 => players = [2, 3, 4, 6]
        players = four or six => players = [4, 6]
        decks = players + 1 => decks = [3, 4, 5, 6, 7]
        decks = players+2 => decks = [4, 5, 6, 7, 8]
        decks = one per player => decks = [2, 3, 4, 5, 6]
        decks = 1 deck per person plus one extra => decks = [3, 4, 5, 6, 7]
        decks = two more than the number of players => decks = [4, 5, 6, 7, 8]
        decks = 6 decks => decks = 6
        reshuffles = unlimited => reshuffles = 10
        reshuffle = no => reshuffles = 0
        reshuffles = twice => reshuffles = 2
        max_wilds = no limit => max_wilds = 11
        jokers = 4 => jokers_per_deck = 4
        jokers = none => jokers_per_deck = 0
        jokers = 100 points => joker = 100
        twos = 25 => deuce = 25
        hand = thirteen cards => pile_size = 13
        foot = 13 => foot_size = 13
        red books = 2 => clean_books = 2
        red book = 700 => clean_bonus = 700
        black books = 1/2/3 => dirty_books = [1, 2, 3]
        going out = +200 => going_out_bonus = 200
        partners = no => side_size = 1
        minimums = 50-90-120-150 => minimums = [50, 90, 120, 150]
        lowest_high_card = 10-K => lowest_high_card = 10
        special_books = fives 3,000 and sevens 5,000 => special_books = [[5, 3000], [7, 5000]]
        special_books = 5,300 => special_books = [[5, 300]]";
    let base = rules("quick; decks = 5");
    for (printed, meant) in rows(table) {
        let file = |line: &str| {
            let decks = if line.starts_with("decks") {
                ""
            } else {
                "decks = 5; "
            };
            rules(&format!("quick; {decks}{line}"))
        };
        assert_eq!(file(printed), file(meant), "{printed}");
        let form = with_settings(&base, &[printed.split_once(" = ").unwrap()]);
        assert_eq!(form, Ok(file(meant)), "{printed}");
    }
}

#[test]
fn a_penalty_without_its_minus_sign_is_read_with_it_and_the_reader_is_told() {
    let notes = |line: &str| {
        from_toml(format!("base = gocc\n{line}").as_bytes())
            .unwrap()
            .notes
    };
    let told = "Line 2: A three that is still held counts against you, so 500 is read as -500.";
    assert_eq!(notes("red_three = 500"), [told]);
    assert!(notes("red_three = -500").is_empty() && notes("joker = 500").is_empty());
}

#[test]
fn a_sum_of_decks_needs_no_base() {
    let whole = to_toml(&rules("standard"));
    let with_sum = whole.replace("decks = [3, 4, 5, 6, 7, 8, 9]", "decks = players + 1");
    assert_ne!(with_sum, whole);
    assert_eq!(
        from_toml(with_sum.as_bytes()).unwrap().rules,
        rules("standard")
    );
}

#[test]
fn new_table_sizes_play_alone_with_decks_to_match_and_the_old_ones_keep_their_partners() {
    let wider = with_settings(&rules("gocc"), &[("players", "2, 4, 5, 6")]).unwrap();
    assert_eq!(
        (&wider.varying.side_size[..], &wider.decks[..]),
        (&[1, 2, 1, 2][..], &[4, 4, 10, 6][..])
    );
    assert_eq!(wider, rules("gocc; players = [2, 4, 5, 6]"));
    assert_eq!(rules("gocc; players = [2]; side_size = 1").decks, [2]);
}

#[test]
fn settings_that_contradict_each_other_are_refused_by_name() {
    let table = "
        mattson; no_final_discard = yes => Line 2: `no_final_discard` and `must_discard_to_go_out` contradict each other
        mattson; foot_size = 13 => Line 2: `foot_size` and `pick_hand` contradict each other
        knee; pick_hand = yes => Line 2: `foot_size` and `pick_hand` contradict each other
        gocc; knee_size = 9; passing = both => Line 2: `knee_size` and `passing` contradict each other
        classic; decks = 9; wild_books = 1, 2; one_pile_per_rank = yes => Line 4: `one_pile_per_rank` and `wild_books` contradict
        gocc; take = 0; take_whole_pile = yes => Line 3: `take_whole_pile` does nothing unless `take` is 1 or more.
        gocc; take = all; take_whole_pile = no => Line 3: `take_whole_pile` is given twice.
        gocc; naturals_match_wilds = yes; naturals_outnumber_wilds = yes => Line 2: `naturals_match_wilds` does nothing unless `naturals_outnumber_wilds`
        gocc; shown_card = lower => Line 2: `shown_card` does nothing unless `pick_hand` is true.
        gocc; bury_upcard = yes => Line 2: `bury_upcard` does nothing unless `turn_up` is true.
        gocc; take_wild = yes => Line 2: `take_wild` does nothing unless `wild_melds` is true.
        gocc; yes_obliges = yes => Line 2: `yes_obliges` does nothing unless `ask_to_go_out` is true.
        gocc; red_three_set = 7, 1000 => Line 2: `red_three_set` does nothing unless `lay_red_threes` is true.
        gocc; special_books_needed = yes => Line 2: `special_books_needed` does nothing unless
        gocc; taken_cards_count = yes => Line 2: `taken_cards_count` does nothing unless
        gocc; special_rank = 7; special_books = 7: 900 => Line 3: The sevens have two bonuses
        gocc; side_size = 1, 2, 2 => Line 2: `side_size` needs one number, or one for each table size in `players`: it has 3 for 2.
        quick; players = 9; side_size = 1 => Line 2: `players` allows 9, who would make 9 sides
        gocc; decks = players + 9 => Line 2: `decks` must come to between 1 and 14, and with 6 players
        gocc; foot_size = 2 => Line 2: `foot_size` must be none, or at least 3.
        gocc; jokers = 10 => Line 2: `jokers_per_deck` must be a whole number from 0 to 4, not `10`.
        gocc; take = all but 1 => Line 2: `take` must be
        gocc; players = 6-2 => Line 2: `players` must be a list";
    for (text, words) in rows(table) {
        let file = format!("base = {}", text.replace("; ", "\n"));
        let complaint = from_toml(file.as_bytes()).expect_err(text).to_string();
        assert!(complaint.starts_with(words), "{text}: {complaint}");
    }
}

//! The validator, as files, records and menus meet it.

use handfoot::engine::{
    Rank, Rules,
    rules::{
        self, Passing, Ratio, RulesErrorKind, SETTINGS, Topic, from_json, to_toml, with_settings,
    },
};
use serde_json::json;

use crate::{
    engine::played::seeded,
    support::{position::rules, random_rules::random_rules},
};

fn read(text: &str) -> Result<Rules, String> {
    let file = rules::from_toml(text.as_bytes());
    file.map(|file| file.rules).map_err(|why| why.to_string())
}

/// The complaint about these lines, which follow a first line that makes `gocc` the base.
fn complaint(lines: &str) -> String {
    read(&format!("base = \"gocc\"\n{}", lines.replace("; ", "\n"))).unwrap_err()
}

fn changed(preset: &str, key: &str, typed: &str) -> Rules {
    with_settings(&rules(preset), &[(key, typed)]).unwrap()
}

#[test]
fn every_field_of_the_rules_is_a_setting_that_fits_a_menu() {
    let mut keys: Vec<_> = SETTINGS.iter().map(|setting| setting.key).collect();
    keys.sort_unstable();
    let fields = json!(rules("gocc"));
    let mut fields: Vec<_> = fields.as_object().unwrap().keys().collect();
    fields.sort_unstable();
    assert_eq!(fields, keys);
    assert!(
        SETTINGS
            .iter()
            .all(|one| one.label.len() <= 45 && one.help.len() <= 100)
    );
    assert!(
        Topic::ALL
            .iter()
            .all(|topic| (1..=25).contains(&topic.settings().count()))
    );
}

#[test]
fn the_manual_gives_every_setting_with_its_range() {
    let manual = include_str!("../../docs/house-rules.md");
    for setting in SETTINGS {
        let row = format!("| `{}` | {} |", setting.key, setting.kind);
        assert!(manual.contains(&row), "{row}");
    }
}

#[test]
fn any_rules_come_back_from_a_file_a_record_and_a_menu() {
    let random = (0..60).map(|seed| random_rules(&mut seeded(seed)));
    let presets = rules::presets().iter().map(|(_, rules)| rules.clone());
    let awkward = changed("gocc", "name", "Nan's \"real\" rules # 1 \\ 🃏");
    for set in presets.chain(random).chain([awkward]) {
        assert_eq!(read(&to_toml(&set)).as_ref(), Ok(&set));
        assert_eq!(from_json(&json!(set)).as_ref(), Ok(&set));
        let shown: Vec<_> = SETTINGS
            .iter()
            .map(|one| (one.key, one.show(&set)))
            .collect();
        assert_eq!(with_settings(&rules("classic"), &shown), Ok(set));
    }
}

#[test]
fn a_base_supplies_what_is_not_given() {
    let file = rules::from_toml(b"draw = 3\nbase = \"Mattson\"").unwrap();
    assert_eq!(file.base, Some("mattson"));
    let differences = rules::differences(&rules("mattson"), &file.rules);
    assert_eq!(differences, ["Cards drawn: 3 (instead of 2)"]);
    assert_eq!(
        from_json(&json!({"base": "mattson", "draw": 3})),
        Ok(file.rules)
    );
    assert_eq!(from_json(&json!("mattson")), Ok(rules("mattson")));
}

#[test]
fn without_a_base_the_sheets_settings_are_needed_and_the_rest_are_not() {
    let full = to_toml(&rules("gocc; name = House rules"));
    for setting in SETTINGS {
        let is_kept = |line: &&str| !line.starts_with(&format!("{} =", setting.key));
        match read(&full.lines().filter(is_kept).collect::<Vec<_>>().join("\n")) {
            Ok(rules) => assert!(!setting.required && to_toml(&rules) == full),
            Err(why) => assert!(
                setting.required && why.starts_with(&format!("`{}` is missing.", setting.key))
            ),
        }
    }
    assert_eq!(SETTINGS.iter().filter(|one| one.required).count(), 31);
    assert!(read("").unwrap_err().contains("and 26 more are missing."));
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let text = "# Nan's\nbase = \"gocc\"\n\nname = \"Café\"\npick_hand = true\n";
    let crlf = text.replace('\n', "\r\n");
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let saved: [Vec<u8>; 7] = [
        format!("\u{feff}{text}").into(),
        crlf.clone().into(),
        text.replace('\n', "\r").into(),
        utf16(&format!("\u{feff}{crlf}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{crlf}"), u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
        text.chars().map(|latin| latin as u8).collect(),
    ];
    for bytes in saved {
        assert_eq!(rules::from_toml(&bytes).unwrap().rules, read(text).unwrap());
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_typed() {
    let clean = "base = \"gocc\"\nname = \"Nan’s # 1\"\npick_hand = true\nclean_bonus = 1500\n\
                 passing = [\"left\", \"keep\"]\nlowest_high_card = \"10\"\nred_three = -500";
    let typed = [
        "BASE = \"GOCC\"\nNAME = \"Nan’s # 1\"\nPICK_HAND = TRUE\nCLEAN_BONUS = 1500\n\
         PASSING = [\"LEFT\", \"Keep\"]\nLowest_High_Card = \"t\"\nRED_THREE = -500",
        "```toml\nBase = ｇｏｃｃ\nName = “Nan’s # 1”\nPick hand = Yes # why not\nclean-bonus\u{a0}= 1,500\n\
         passing = [\n  left, # first\n  ‘keep’,\n]\nlowest_high_card ＝ １０\nred_three = −500\n```",
        "\"base\" = 'gocc'\u{a0}# ours\nname = \"\"\"Nan\\u2019s # 1\"\"\"\npick_hand = true #1\n\
         clean_bonus = +1_500\npassing = [ #2\n'left',\n\n'keep']\n'lowest_high_card' = 10\nred_three = -500",
    ];
    for text in typed {
        assert_eq!(read(text), Ok(read(clean).unwrap()));
    }
}

#[test]
fn a_complaint_names_the_line_the_key_and_what_is_allowed() {
    let table = "
        draw = 9 => Line 2: `draw` must be a whole number from 1 to 5, not `9`.
        ; ; draw = 1.5 => Line 4: `draw` must be a whole number from 1 to 5, not `1.5`.
        decks = [4, 15] => Line 2: `decks` must be a list of 1 to 11 numbers from 1 to 14, not `[4, 15]`.
        minimums = [] => Line 2: `minimums` must be a list of 1 to 30 numbers
        red_three = 5001 => Line 2: `red_three` must be a whole number from -5000 to 0, not `5001`.
        joker = 99999999999999999999 => Line 2: `joker` must be a whole number from 0 to 1000
        floating = maybe => Line 2: `floating` must be true or false, not `maybe`.
        passing = [\"up\"] => Line 2: `passing` must be a list of 1 to 30 of left, right, partner, keep and both
        special_rank = 3 => Line 2: `special_rank` must be none, 4, 5, 6, 7, 8, 9, 10, J, Q, K or A, not `3`.
        name = \"\" => Line 2: `name` must be one line of 1 to 40 characters, not nothing.
        pile_sise = 13 => Line 2: There is no setting `pile_sise`. Did you mean `pile_size`?
        minimum = 50 => Line 2: There is no setting `minimum`. Did you mean `minimums`?
        rounds = 3 => Line 2: There is no setting `rounds`. Did you mean `minimums`?
        draw = 2; Draw = 3 => Line 3: `draw` is given twice.
        draw = 2; draw = 3 => Line 3: `draw` is given twice.
        draw = # two => Line 2: `draw = # two` cannot be read (it has no value)
        minimums = [50,; draw = 2 => Line 2: `minimums = [50,` cannot be read (its list is never closed
        minimums = [50, -90] => Line 2: `minimums` must be a list
        name = \"Ours\" too => Line 2: `name = \"Ours\" too` cannot be read
        draw 2 => Line 2: `draw 2` cannot be read
        name = \"open; draw = 2 => Line 2: `name = \"open` cannot be read
        [rules]; draw = 2 => Line 2: `rules` is a heading
        side_size = 2; players = [4, 5] => Line 3: `players` allows 5, who cannot form two or more sides
        players = [4, 4] => Line 2: `players` lists 4 twice.
        players = [4, 6, 8]; decks = [4, 6] => Line 3: `decks` needs one number for each table size in `players`: it has 2 for 3.
        side_size = 1; draw = 1 => Line 3: With `draw` and `take` at most 1 a hand never grows, so a side dealt 22 cards cannot lay the 35
        minimums = 50,90,1,000 => Line 2: `minimums` must be a list
        decks = [1, 6] => Line 2: Too few cards: 4 players with a `pile_size` of 11 need 90 for the deal and a draw, and `decks` gives them 54.
        draw = 1; minimums = [50, 490] => Line 3: `minimums` asks for 490 points, but with 4 players no hand can lay more than 480.
        max_wilds = 0 => Line 2: `dirty_books` asks for books with wilds in them, but `max_wilds` allows none.
        decks = [2, 6]; book_size = 9 => Line 3: With 4 players a side cannot get the cards for 2 clean and 3 dirty books of 9.
        wild_melds = true; wild_books = 4 => Line 3: With 4 players a side cannot get the cards
        wild_books = 1 => Line 2: `wild_books` does nothing unless `wild_melds` is true.
        red_three_bonus = 100 => Line 2: `red_three_bonus` does nothing unless `lay_red_threes` is true.
        special_bonus = 1500 => Line 2: `special_bonus` does nothing unless `special_rank` names a rank.
        special_rank = 7; special_bonus = 0 => Line 3: With no `special_bonus`
        side_size = 1; ask_to_go_out = true => Line 3: `ask_to_go_out` does nothing unless `side_size` is 2 or more.
        side_size = 1; passing = [partner] => Line 3: `passing` does nothing unless
        take = 5; take_up_to = 3 => Line 3: `take_up_to` does nothing unless it is at least `take`
        add_to_books = no; wilds_on_dirty_books = yes => Line 3: `wilds_on_dirty_books` does nothing unless";
    let rows = table
        .trim()
        .lines()
        .map(|row| row.trim().split_once(" => ").unwrap());
    let wrong: Vec<_> = (rows.map(|(lines, words)| (complaint(lines), words)))
        .filter(|(found, words)| !found.starts_with(words))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn an_unknown_preset_is_told_the_known_ones() {
    let complaint = read("\nbase = \"goc\"").unwrap_err();
    assert!(complaint.starts_with("Line 2: There is no preset `goc`"));
    assert!(
        complaint.ends_with("gocc, mattson, classic, quick, standard, whitnack, knee or pennies.")
    );
    assert_eq!(
        from_json(&json!(7)).unwrap_err().kind,
        RulesErrorKind::NotSettings
    );
}

#[test]
fn a_file_may_be_sixty_four_kilobytes_and_no_more() {
    let padded = |size: usize| format!("base = 'gocc'\n{}", "#".repeat(size - 14));
    assert!(read(&padded(65_536)).is_ok());
    assert_eq!(
        read(&padded(65_537)).unwrap_err(),
        "A rules file may be at most 64 KB."
    );
}

#[test]
fn switching_a_rule_off_takes_what_depended_on_it_along() {
    let plain = changed("classic", "wild_melds", "no");
    assert_eq!((plain.wild_books, plain.wild_bonus), (0, 0));
    let alone = changed("gocc; ask_to_go_out = true", "side_size", "1");
    assert!(!alone.ask_to_go_out && alone.passing[2] == Passing::Keep);
}

#[test]
fn switching_a_rule_on_brings_its_usual_bonus() {
    let sevens = changed("gocc", "special_rank", "Sevens");
    assert_eq!(sevens.special_books, [(Rank::Seven, 1500)]);
    assert_eq!(
        changed("gocc", "lay_red_threes", "yes").red_three_bonus,
        100
    );
    assert_eq!(
        changed("classic; wild_bonus = 0", "draw", "3").wild_bonus,
        0
    );
}

#[test]
fn in_a_menu_table_sizes_and_decks_follow_along() {
    let sizes = |rules: Rules| (rules.players, rules.decks);
    let more = changed("classic", "players", "8, 4 and 6");
    assert_eq!(sizes(more), (vec![4, 6, 8], vec![5, 7, 9]));
    let pairs = changed("mattson", "side_size", "2");
    assert_eq!(sizes(pairs), (vec![4, 6], vec![5, 6]));
}

#[test]
fn a_file_that_keeps_some_of_its_bases_sizes_keeps_their_decks() {
    assert_eq!(rules("mattson; players = [6, 3]").decks, [5, 6]);
}

#[test]
fn a_new_table_size_gets_decks_and_one_number_serves_every_size() {
    assert_eq!(rules("gocc; players = [4, 6, 8]").decks, [4, 6, 8]);
    assert_eq!(rules("mattson; players = [2]").decks, [4]);
    assert_eq!(rules("gocc; decks = 5").decks, [5, 5]);
}

#[test]
fn a_file_takes_the_words_that_menus_and_docs_show() {
    let file = "base = classic\nname = Table #1 # ours\npassing = [left, none]\ntake_up_to = off";
    let rules = read(file).unwrap();
    assert_eq!((rules.name.as_str(), rules.cards_taken(9)), ("Table #1", 1));
    assert_eq!(rules.passing, [Passing::Left, Passing::Keep]);
}

#[test]
fn a_western_name_reads_the_same_in_windows_1252() {
    for name in [
        "Søren",
        "José’s",
        "Müller",
        "François",
        "Åsa",
        "Niño",
        "Zoë",
        "Nan’s",
        "Þóra",
        "João",
        "È",
    ] {
        let file = format!("base = gocc\nname = {name}\n");
        let saved = encoding_rs::WINDOWS_1252.encode(&file).0;
        assert_eq!(rules::from_toml(&saved).unwrap().rules.name, name);
    }
}

#[test]
fn the_strictest_limit_on_wilds_holds_in_a_file_and_the_latest_in_a_menu() {
    let both = rules("classic; naturals_outnumber_wilds = false");
    assert_eq!(both.ratio(), Some(Ratio::TwiceAsMany));
    for (key, typed, naturals) in [
        ("twice_as_many_naturals", "no", Ratio::More),
        ("naturals_match_wilds", "yes", Ratio::AsMany),
        ("naturals_outnumber_wilds", "no", Ratio::AtLeastOne),
    ] {
        assert_eq!(changed("classic", key, typed).ratio(), Some(naturals));
    }
}

//! What some house rules add to the table. Set `HANDFOOT_PICTURES` to a folder to see them.

use handfoot::{
    engine::{PublicView, RoundScore, SideScore},
    render::{
        Look, Picture, Scene, picture,
        text::{self, Style},
    },
};

use super::{
    large_print::LARGE,
    positions::names,
    set_up::{assert_sound, at},
};
use crate::support::position::Position;

/// The table in both sizes of print.
fn pictures(table: &PublicView, name: &str) -> [Picture; 2] {
    let names = names(table.players.len());
    [Look::default(), LARGE].map(|look| {
        let picture = picture::table(Scene {
            look,
            ..at(table, &names)
        });
        assert_sound(&picture);
        if let Ok(folder) = std::env::var("HANDFOOT_PICTURES") {
            let file = format!("{folder}/{name}-{}.png", look.large_print);
            std::fs::write(file, &picture.png).unwrap();
        }
        picture
    })
}

fn in_words(table: &PublicView) -> String {
    text::table(at(table, &names(table.players.len())), Style::Plain)
}

fn assert_drawn_apart(one: &PublicView, other: &PublicView, name: &str) {
    let others = pictures(other, &format!("not-{name}"));
    for (one, other) in pictures(one, name).iter().zip(others) {
        assert!(one.png != other.png, "{name}");
    }
}

#[test]
fn a_pile_with_a_wild_under_its_top_is_shown_frozen() {
    let facing = |discards| Position::of("pennies", "4*6").facing(discards).table;
    let (frozen, open) = (facing("4C JK 9D QH"), facing("4C 5C 9D QH"));
    assert_drawn_apart(&frozen, &open, "frozen");
    assert!(in_words(&frozen).contains("frozen by a wild"));
    assert!(!in_words(&open).contains("frozen"));
}

#[test]
fn threes_on_the_table_show_their_colour() {
    let with = |melds| {
        let position = Position::of("gocc; meld_threes = all", "4*6");
        position.table(melds).facing("QH").table
    };
    let red_book = with("K*7, 3H*7, 3S*4, 9*3 2");
    // Large print only counts the books.
    let [black, _] = pictures(&with("K*7, 3S*7, 3S*4, 9*3 2"), "black-book");
    assert!(pictures(&red_book, "red-book")[0].png != black.png);
    assert_drawn_apart(&red_book, &with("K*7, 3H*7, 3H*4, 9*3 2"), "meld");
}

#[test]
fn each_side_is_shown_the_minimum_of_its_own_score() {
    let mut table = Position::of("pennies", "4*6").facing("QH").table;
    let scored = |laid| SideScore {
        laid,
        ..SideScore::default()
    };
    table.scores.push(RoundScore {
        scoring: Default::default(),
        sides: vec![scored(1200), scored(495)],
        went_out: None,
        turns: 40,
    });
    table.round = 1;
    let words = in_words(&table);
    let place = |needs| words.find(needs).unwrap_or_else(|| panic!("{words}"));
    assert!(place("120 to go down") < place("50 to go down"));
    pictures(&table, "by-score");
}

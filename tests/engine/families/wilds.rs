use handfoot::engine::rules::{from_toml, to_toml};

use crate::support::position::{Play, at, rules};

#[test]
fn each_wild_needs_its_own_number_of_naturals() {
    let start = || {
        at("gocc; naturals_for_wilds = [3, 5]")
            .down()
            .hand("K*6 2*3 4")
    };
    start().refuses("meld K K 2", "With 1 wild a meld needs 3 naturals");
    start().refuses("meld K K K K 2 2", "With 2 wilds a meld needs 5 naturals");
    assert_eq!(
        start().play("meld K K K 2; meld K K 2").public().sides[0]
            .books
            .len(),
        1
    );
    let loose = || {
        at("gocc; naturals_for_wilds = [2, 2, 2]")
            .down()
            .hand("K K 2*4 4")
    };
    assert_eq!(loose().play("meld K K 2 2 2").meld("K").wilds(), 3);
    loose().refuses("meld K K 2 2 2 2", "limit of wilds in a meld is 3");
}

#[test]
fn the_list_says_all_that_the_ratios_and_the_limit_do() {
    for (list, switches) in [
        ("2, 3, 4", "max_wilds = 3"),
        ("2, 4", "twice_as_many_naturals = yes; max_wilds = 2"),
        ("1, 2, 3", "naturals_match_wilds = yes"),
        ("1, 1", "naturals_outnumber_wilds = no; max_wilds = 2"),
    ] {
        assert_eq!(
            rules(&format!("gocc; naturals_for_wilds = {list}")),
            rules(&format!("gocc; {switches}"))
        );
    }
}

#[test]
fn a_limit_that_is_given_replaces_one_that_is_inherited_but_not_one_that_is_given() {
    let list = |text| rules(text).naturals_for_wilds.to_vec();
    assert_eq!(list("pennies; max_wilds = 2"), [2, 2]);
    assert_eq!(list("pennies; naturals_outnumber_wilds = yes"), [2, 3, 4]);
    assert_eq!(
        from_toml(to_toml(&rules("pennies")).as_bytes())
            .unwrap()
            .rules,
        rules("pennies")
    );
    for (other, why) in [
        ("max_wilds = 2", "one number for each wild"),
        ("naturals_outnumber_wilds = yes", "fewer naturals"),
    ] {
        let file = format!("base = gocc\nnaturals_for_wilds = [2, 2, 2]\n{other}");
        assert!(
            from_toml(file.as_bytes())
                .unwrap_err()
                .to_string()
                .contains(why)
        );
    }
}

#[test]
fn a_wild_freezes_the_pile_until_it_has_been_taken() {
    let start = |hand, discards| {
        at("gocc; wild_freezes_pile = yes; take_with_wild = yes; take_onto_meld = yes")
            .table("K*3")
            .hand(hand)
            .facing(discards)
    };
    assert_eq!(start("4 5", "9 KH").play("take").meld("K").size(), 4);
    start("4 5", "2 9 KH").refuses("take", "frozen");
    start("Q JK 5", "2 9 QH").refuses("take Q JK", "frozen");
    assert!(start("Q Q 5", "2 9 QH").play("take").public().is_frozen());
    let whole = at("gocc; wild_freezes_pile = yes; take = all")
        .down()
        .hand("Q Q 5")
        .facing("2 9 QH");
    assert!(!whole.play("take").public().is_frozen());
    at("whitnack; wild_freezes_pile = yes")
        .down()
        .hand("2 2 5")
        .facing("2H")
        .refuses("take", "cannot be taken");
}

//! Moves as people would phrase them, and the words that have two readings.

use crate::{engine::typed::assert_meanings, support::position::at};

#[test]
fn over_a_hundred_phrasings_mean_what_a_person_would() {
    let hand = "4C 4D 4H 5C 5D 5H 7H 7D 9C KH QH QS AH AS 2C JK 3H";
    let position = at("gocc").hand(hand).table("A*3, K*3, 9*4");
    let after_draw = assert_meanings(
        position.clone(),
        "
        put a 2 on my aces | add a 2 to the aces | add a deuce to aces | play a two on the aces => meld A: 2C
        put a wild on aces | lay a 2 onto our aces | 2 on aces | a 2 on the As | PUT A 2 ON MY ACES => meld A: 2C
        add a joker to the aces | put my joker on the aces | joker on aces | aces: joker => meld A: JK
        lay my 4s | lay down my fours | meld 4s | play the 4's | put down three fours | 4s => meld 4C 4D 4H
        4 4 4 | fours | my fours | lay all my 4s | I want to lay my fours | let's meld the 4s => meld 4C 4D 4H
        5 5 5 | 555 | three fives | 3 5s | 5,5,5 | five five five | go down with 3 fives => meld 5C 5D 5H
        lay my 4s and 5s | meld fours and fives | 444 555 | 4s, 5s | lay 4s then lay 5s => meld 4C 4D 4H, 5C 5D 5H
        lay 7 7 2 | two sevens and a wild | a pair of 7s with a 2 | meld 7s and a deuce => meld 7D 7H 2C
        lay my queens with the joker | Q Q JK | 2 queens plus a joker | put down both queens and a joker => meld QH QS JK
        add a king | lay off a king | put the king on the kings | add my K to the Ks | play K => meld K: KH
        add a nine | put a 9 on the 9s | place the nine on our nines | add another nine => meld 9: 9C
        add an ace | lay one ace | put an ace on the aces => meld A: AH
        lay my aces | add both aces | A A | add two aces to the aces => meld AH AS
        add an ace and a 2 to the aces | meld A: AH 2C => meld AH 2C
        put a joker on the kings and a 2 on the aces => meld K: JK, A: 2C
        put a 2 on my aces and a joker on my nines => meld A: 2C, 9: JK
        put a 2 on the aces, a joker on the aces => meld A: 2C, A: JK
        meld 4 4 4 and A A => meld 4C 4D 4H, AH AS
        d 7 | D7D | discard a seven | throw away a 7 | get rid of a seven | chuck the 7 | ditch a 7 => discard 7D
        dump 7 | I'll discard a 7 | throw out the seven of diamonds | just discard 7 please => discard 7D
        d 3 | discard my red three | toss the 3 | d 3h => discard 3H
        d 2 | discard the deuce => discard 2C
        meld 4 4 4, discard 7 | lay my 4s and discard a 7 | 4 4 4 then d 7 | 444, d 7 => meld 4C 4D 4H; discard 7D
        lay my fours then throw away a seven | meld 4 4 4 discard 7 | 4 4 4 d 7 => meld 4C 4D 4H; discard 7D
        put a 2 on my aces and discard the red 3 => meld A: 2C; discard 3H
        lay all | lay everything | meld all | put it all down | lay everything I can | play the suggestion => meld …
        take that back | go back | undo the last lay => undo
        can I go out? | ask my partner => ask",
    );
    let before_draw = assert_meanings(
        position.facing("7C"),
        "
        d | d 2 | draw 2 cards | I'll draw | draw from the deck | draw please => draw
        grab it | take the 7 | pick up the seven | take the top card | take with my 7s | take the discard pile => take 7D 7H
        take the 7 and lay my fours | take, 4 4 4 => take 7D 7H, 4C 4D 4H
        take and discard the 3 | take the discard, then discard 3H => take 7D 7H; discard 3H",
    );
    assert!(after_draw + before_draw >= 100);
}

#[test]
fn a_word_with_two_readings_is_asked_about_where_both_are_legal() {
    let position = at("gocc")
        .hand("4S 4H 4D KH KD 9C AH 2C JK 3H 3S")
        .table("A*3, K*3, 4*3, 9*3");
    assert_meanings(
        position,
        "
        lay my 4s | meld 4S => That could mean `meld 4D 4H 4S` or `meld 4: 4S`. Type the one that you mean.
        meld a 9 | meld A 9 => That could mean `meld 9: 9C` or `meld A: AH, 9: 9C`…
        meld aces: a joker => That could mean `meld AH JK` or `meld A: JK`…
        meld 2 K => That could mean `meld 2C KD` or `meld KD KH`…
        meld K d 9 => That could mean `meld K: KD, 9: 9C` or `meld K: KD, discard 9C`…
        meld 4: 4S | meld 4 of spades | meld 4♠ => meld 4: 4S
        meld 4S 4H => meld 4S 4H
        meld A 2 => meld AH 2C
        K | a nine => Say what to do with the cards…",
    );
    assert_meanings(
        at("gocc")
            .hand("4S 4H 4D KH KD 9C AH AS AD 3H")
            .table("K*3, 9*3"),
        "
        lay my 4s => meld 4D 4H 4S
        meld a 9 => meld 9: 9C
        meld 2 K => meld KD KH
        meld K K and A A A => meld KD KH, AD AH AS",
    );
}

#[test]
fn a_lay_and_a_discard_are_both_made_or_neither_and_never_reach_into_the_foot() {
    assert_meanings(
        at("gocc").hand("4C 4D 4H 4S 7H").table("K*3"),
        "
        meld 4 4 4, discard 9 => You hold no nines.
        meld 4 4, discard 7 => A new meld needs 3 cards…
        meld 4 4 4, discard 4C => meld 4C 4D 4H; discard 4S
        meld 4 4 4, discard 7, discard 4 => Make one move at a time…",
    );
    assert_meanings(
        at("gocc").hand("4C 4D 4H").table("K*3"),
        "meld 4 4 4, discard 9 | meld 4 4 4, discard K | lay all and discard 5 => You hold no …",
    );
    assert_meanings(
        at("gocc").hand("4C 9D 3H"),
        "lay all => I would lay nothing now…",
    );
}

#[test]
fn a_book_goes_by_any_of_its_names_and_the_pile_is_picked_up() {
    assert_meanings(
        at("gocc").hand("KH 4 5").table("K*7"),
        "add a king to the red book | put a king on the mixed book | king on our black book | king on the natural book => meld K book: KH",
    );
    assert_meanings(
        at("standard").hand("AH AS 4 5").facing("9 AD"),
        "pick up the pile | Pick up the pile please | pick up => take AH AS",
    );
}

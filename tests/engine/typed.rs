//! Typed moves: what each spelling means, and what each slip is told.

use handfoot::{
    engine::typed::{self, Intent, TypedError},
    players::suggested_lay,
};

use crate::support::position::{Position, at};

const HAND: &str = "KH KS KD 7H 7S 7D 7C 10D 10H AH AS 2C 2D JK 3H 3S 9C";

fn holding() -> Position {
    at("gocc").hand(HAND).down()
}

/// The move in its written form, or the complaint.
fn meaning(position: &Position, text: &str) -> String {
    let game = position.clone().game();
    let write = |intent: &Intent| match intent {
        Intent::Play(action) => typed::write(action),
        Intent::Undo => "undo".into(),
    };
    match typed::parse(text).and_then(|typed| typed.resolve_all(&game.view(0), suggested_lay)) {
        Ok(intents) => Vec::from_iter(intents.iter().map(write)).join("; "),
        Err(error) => error.to_string(),
    }
}

/// Each line is `spelling | spelling => meaning`. Returns how many spellings there were.
#[track_caller]
pub fn assert_meanings(position: Position, table: &str) -> usize {
    let (mut wrong, mut tried) = (Vec::new(), 0);
    for line in table.trim().lines() {
        let (spellings, expected) = line.split_once(" => ").unwrap();
        for text in spellings.trim().split(" | ") {
            tried += 1;
            let found = meaning(&position, text);
            if found != expected && !(expected.ends_with('…') && starts_as(&found, expected)) {
                wrong.push(format!("{text} => {found}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    tried
}

fn starts_as(found: &str, expected: &str) -> bool {
    found.starts_with(expected.trim_end_matches('…'))
}

#[test]
fn moves_without_cards_are_read_in_the_ways_people_say_them() {
    assert_meanings(
        holding(),
        "
        draw | DRAW |   Draw. | draw 2 | draw two cards from the stock | `draw` => draw
        /play draw | /play move: draw | I draw | ｄｒａｗ | draw! => draw
        pick 1 | pick first | Pick pile one | pick the 1st pile | pick #1 => pick 1
        pick 2 | choose second | pick ２ | pick 2️⃣ => pick 2
        undo | Undo that. | take back | undo last meld => undo
        ask | ask partner | ask to go out? => ask
        yes | Y | yes, go out => yes
        no | n | No, not yet => no",
    );
}

#[test]
fn a_card_is_read_in_every_spelling() {
    assert_meanings(
        holding(),
        "
        discard KH | discard kh | discard K♥ | discard K♥️ | discard k❤️ | discard K♡ => discard KH
        discard king of hearts | Discard the King of Hearts. | discard K H => discard KH
        discard ＫＨ | discard K:hearts: | discard “KH” | discard K\u{200b}H => discard KH
        discard 10H | discard TH | discard ten of hearts | discard 10♥ | discard 🔟♥️ => discard 10H
        discard JK | discard joker | discard a joker | discard 🃏 | throw away joker => discard JK
        discard 3H | discard red 3 | discard a red three | discard 3 red => discard 3H
        discard 3S | discard black three | discard 3 of spades => discard 3S
        discard AS | discard a s | discard ace of spades => discard AS
        discard a | discard an ace | discard A => discard AH
        discard 2 | discard deuce | discard two | discard a wild => discard 2C
        discard 9 | discard a 9 | discard nine | toss nines | discard one nine => discard 9C",
    );
}

#[test]
fn a_group_is_read_in_every_spelling() {
    assert_meanings(
        holding(),
        "
        meld K K K | meld 3 kings | meld three kings | meld K x3 | meld Kx3 => meld KD KH KS
        meld 3xK | meld 3 x K | meld K×3 | meld K * 3 | meld 3 K | meld 3 Ks => meld KD KH KS
        meld 3 K’s | meld kkk | meld K,K,K | meld K-K-K | meld K, K and K => meld KD KH KS
        lay kings | play all my kings | lay down all 3 kings | meld K: K K K => meld KD KH KS
        meld KH KS KD | meld K♥K♠K♦ | meld khkskd | meld K♥️, K♠️, K♦️ => meld KH KS KD
        meld 7 7 2 | meld 772 | meld 2 sevens and a 2 | meld two 7's and a wild => meld 7C 7D 2C
        meld a pair of sevens with a deuce | meld 7 x2 + 2 | meld 7 7, 2 => meld 7C 7D 2C
        meld 4 7s | meld four sevens | meld 7x4 | meld 7777 => meld 7C 7D 7H 7S
        meld 2 7S 7H => meld 2C 7S 7H
        meld 7s 7h 7d => meld 7S 7H 7D
        meld 3 kings 2 wilds | meld K K K 2 2 | meld K K K, 2 2 => meld KD KH KS 2C 2D
        meld A A 2 | meld a a and a 2 | meld 2 aces and a wild | meld aa2 => meld AH AS 2C
        meld T T JK | meld 10 10 joker | meld 2 tens and a joker | meld 10x2 jk => meld 10D 10H JK",
    );
}

#[test]
fn groups_are_told_apart_by_commas_or_by_their_ranks() {
    assert_meanings(
        holding(),
        "
        meld K K K, 7 7 2 | meld K K K 7 7 2 | meld K K K; 7 7 2. => meld KD KH KS, 7C 7D 2C
        meld K,K,K,7,7,2 | meld ｋｋｋ，７７２ | meld K K K and meld 7 7 2 => meld KD KH KS, 7C 7D 2C
        meld 3 kings and 3 sevens | meld K: K K K 7: 7 7 7 => meld KD KH KS, 7C 7D 7H",
    );
}

#[test]
fn a_card_named_exactly_is_kept_from_a_vaguer_mention() {
    assert_meanings(
        holding(),
        "
        meld K K KD => meld KH KS KD
        meld 7 7 wild, K K 2C => meld 7C 7D 2D, KD KH 2C",
    );
}

#[test]
fn wilds_name_their_meld_and_cards_find_the_book() {
    assert_meanings(
        holding().table("K*3, K*4, 7*3, 9*7, 9*3"),
        "
        meld 7: JK | meld sevens: joker | add JK to sevens | put a joker on the 7s => meld 7: JK
        meld K book: KH | meld book K: KH | meld K book KH | add KH to the book => meld K book: KH
        add KH to the king book | meld KH | meld K: KH => meld K book: KH
        meld K K K => meld KD KH KS
        meld 9 | add a 9 | meld 9 meld: 9 => meld 9: 9C
        meld 9 book: 9 | add 9 to the book of nines => meld 9 book: 9C
        add 2 to sevens and JK to nines => meld 7: 2C, 9: JK
        meld JK | meld 2 2 JK => Say which meld the wilds go on, as in `meld K: JK`.",
    );
}

#[test]
fn wilds_alone_are_a_meld_of_wilds_where_the_rules_have_those() {
    assert_meanings(
        at("classic").hand(HAND).down(),
        "
        meld 2 2 JK | meld wilds | meld 3 wilds | meld wilds: 2 2 JK => meld wilds: 2C 2D JK
        meld K K, 2 => meld KD KH 2C",
    );
}

#[test]
fn a_wild_is_a_two_unless_only_a_joker_reaches_the_minimum() {
    assert_meanings(
        at("gocc").hand(HAND),
        "
        meld A A wild => meld AH AS 2C
        meld 7 7 wild => meld 7C 7D JK",
    );
}

#[test]
fn a_take_finds_its_pair() {
    assert_meanings(
        holding().facing("7H"),
        "
        take | take it | pick up the pile | take the discard | take 7H | take the seven => take 7C 7D
        take 7 7 | take with two sevens => take 7C 7D
        take 7H 2C, KH KS KD | take 7♥ 2♣ and lay K♥ K♠ K♦ => take 7H 2C, KH KS KD
        take 7H 7S, KH KS KD | take KH KS KD, 7H 7S => take 7H 7S, KH KS KD
        take, K K K | take and meld 3 kings | take and lay 7 7, K K K => take 7C 7D, KD KH KS",
    );
}

#[test]
fn a_bare_take_spends_a_wild_only_where_it_has_to_and_may() {
    let take = |preset, hand| meaning(&at(preset).hand(hand).down().facing("4 4 K"), "take");
    assert_eq!(take("mattson", "K K 2 9"), "take KC KC");
    assert_eq!(take("mattson", "K JK 2 9"), "take KC 2C");
    assert_eq!(
        take("gocc", "K 2 9"),
        "Taking needs two kings from your hand."
    );
}

#[test]
fn a_take_is_not_sent_to_the_book_while_a_meld_can_have_it() {
    let position = at("gocc").hand("K K 9").table("K*7").facing("K");
    assert_eq!(meaning(&position, "take"), "take KC KC");
    assert_eq!(meaning(&position, "take to book"), "take K book: KC KC");
}

#[test]
fn the_suit_is_asked_for_only_where_it_changes_the_score() {
    let question = "You hold red and black threes, which score differently: \
                    `discard red 3` or `discard black 3`.";
    assert_eq!(meaning(&holding(), "discard 3"), question);
    assert_eq!(
        meaning(&at("gocc").hand("3H 3D"), "discard 3"),
        "discard 3D"
    );
    let alike = at("gocc; red_three = -100").hand("3H 3S");
    assert_eq!(meaning(&alike, "discard 3"), "discard 3H");
}

#[test]
fn a_slip_is_told_what_is_wrong() {
    assert_meanings(
        holding(),
        "
        ... | , => Type a move…
        darw => `darw` is not a move. Did you mean `draw`?…
        discrad 3H => `discrad` is not a move. Did you mean `discard`?…
        @everyone => `@everyone` is not a move. A move starts with…
        KH | king => Say what to do with the cards: start with `meld` or `discard`.
        meld 3 kigns => `kigns` is not a card. Did you mean `kings`?…
        discard 11H => `11h` is not a card. Cards look like…
        meld | lay down | meld K: => Name the cards to lay, as in `meld K K K` or `meld K: JK`.
        discard | discard K 7 | discard 2 kings => Name one card to discard, as in `discard 3H`.
        meld K x0 => `k` does not fit there…
        meld hearts => `hearts` does not fit there…
        pick | pick 0 | pick 3 => Type `pick 1` or `pick 2`.
        draw from the discard pile => `draw` is from the stock. For the discard pile, type `pick up the pile`.
        draw KH => `kh` does not go with `draw`. Type `draw` alone.
        meld K K K, draw | draw and discard 9 => Make one move at a time…
        discard Q | meld queens => You hold no queens.
        discard KC => You do not hold K♣.
        discard red 9 => You hold no red nines.
        meld 4 kings => That is more kings than you hold: you have 3.
        meld K K K 4 wilds => That is more wilds than you hold: you have 3.",
    );
}

#[test]
fn out_of_turn_a_player_hears_that_and_nothing_about_their_cards() {
    let waiting = holding().with(|table| table.turn.seat = 1);
    assert_meanings(
        waiting,
        "discard Q | meld 9 queens | take => It is not your turn.",
    );
}

#[test]
fn a_move_may_be_five_hundred_characters_and_no_more() {
    let padded = |length: usize| format!("draw{}", "\u{3000}".repeat(length - 4));
    assert!(typed::parse(&padded(500)).is_ok());
    assert_eq!(typed::parse(&padded(501)), Err(TypedError::TooLong));
}

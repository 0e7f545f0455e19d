//! Particular screens, worked by hand.

use std::sync::Arc;

use handfoot::{
    discord::play::panel::{Panel, Screen},
    engine::{Card, Move, Permission, Phase, SeatView, rules, typed::Intent},
    players,
    render::Scene,
};

use crate::{
    panel::sitting::{Sitting, find, labelled, panel, show, text},
    support::position::{FIVE_BOOKS, Position},
};

fn ready_to_go_out(hand: &str) -> Position {
    Position::of("gocc", hand).all_in_foot().table(FIVE_BOOKS)
}

/// What pressing this asks, or None if it makes its move at once.
fn question(position: &Position, label: &str) -> Option<String> {
    let (view, control) = (
        position.view(),
        labelled(&position.draw(&Screen::Main), label),
    );
    control.intent(&view).is_none().then(|| {
        let asking = position.draw(&control.screen());
        assert!(labelled(&asking, "Yes").intent(&view).is_some());
        assert!(labelled(&asking, "No").intent(&view).is_none());
        text(&asking).lines().last().unwrap().to_owned()
    })
}

#[test]
fn take_says_what_it_will_lay_and_finds_an_opening() {
    let position = Position::of("gocc", "KH KS 9H 9S 9D 4C 3C").facing("KD");
    let message = position.draw(&Screen::Main);
    let says = "pick up the **K♦** with **2 kings · 3 nines**. That is 60 points";
    assert!(text(&message).contains(says), "{}", show(&message));
    assert!(find(&message, "Pick up the K♦").is_some());

    let short = Position::of("gocc", "KH KS 4C 3C").facing("KD");
    assert!(find(&short.draw(&Screen::Main), "Pick up").is_none());
}

#[test]
fn the_panel_asks_before_a_wild_or_a_card_that_plays_is_discarded() {
    let position = Position::of("gocc", "KH QH 9H 2C JK 3H 3S");
    let position = position.table("K*3, Q*7");
    for (label, why) in [
        ("Discard K", "meld of kings"),
        ("Discard Q", "book of queens"),
        ("Discard 2", "wild"),
        ("Discard Joker", "wild"),
    ] {
        assert!(question(&position, label).unwrap().contains(why));
    }
    for label in ["Discard 9", "Discard red 3", "Discard black 3"] {
        assert_eq!(question(&position, label), None);
    }
}

#[test]
fn the_panel_says_why_a_discard_cannot_be_taken() {
    let why = |position: Position| {
        text(&position.draw(&Screen::Main))
            .lines()
            .last()
            .unwrap()
            .to_owned()
    };
    let holding = |rules, hand| Position::of(rules, hand);
    for (position, reason) in [
        (
            holding("gocc", "6H 9S 4C").facing("6D"),
            "the 6. That needs two sixes from your hand, and you hold only one.",
        ),
        (
            holding("gocc", "6H 6S 4C 9C").facing("6D"),
            "the 6. You could not go down with it: that needs 50 points",
        ),
        (
            holding("gocc", "6H 9S").facing("3D"),
            "the red 3. A three is never taken.",
        ),
        (
            holding("gocc", "2H 2S").facing("2D"),
            "the 2. A wild is never taken.",
        ),
        (
            holding("mattson", "6H 6S 4C").facing("6D"),
            "the 6. Taking needs 3 or more",
        ),
        (
            holding("gocc", "6H 6S")
                .all_in_foot()
                .table("K*3")
                .facing("6D"),
            "the 6. You must keep",
        ),
    ] {
        let said = why(position);
        assert!(
            said.starts_with(&format!("You can't pick up {reason}")),
            "{said}"
        );
    }
}

#[test]
fn a_plain_discard_asks_first_when_that_is_a_setting_or_the_tap_is_hasty() {
    let position = Position::of("gocc", "KH 9S 3H");
    let (view, careful) = (
        position.view(),
        Panel {
            asks_first: true,
            ..panel(position.view())
        },
    );
    let plain = labelled(&position.draw(&Screen::Main), "Discard 9");
    assert!(plain.intent(&view).is_some());
    for pressed in [
        plain.in_haste(),
        labelled(&careful.draw(&Screen::Main), "Discard 9"),
    ] {
        assert_eq!(pressed.intent(&view), None);
        let yes = labelled(&position.draw(&pressed.screen()), "Yes, discard");
        assert_eq!(yes.in_haste().intent(&view), plain.intent(&view));
    }
}

#[test]
fn the_minimum_is_given_only_while_it_matters() {
    let up = Position::of("gocc", "KH 9S 3H");
    assert!(text(&up.draw(&Screen::Main)).contains("going down needs 50"));
    let mut down = up.table("4*3");
    let with_pictures = Panel {
        pictures: true,
        ..panel(down.view())
    };
    assert!(!text(&with_pictures.draw(&Screen::Main)).contains("going down"));
    down.table.sides[1].down = true;
    assert!(!text(&down.draw(&Screen::Main)).contains("going down"));
}

#[test]
fn the_panel_asks_before_every_way_of_going_out() {
    for (position, label) in [
        (ready_to_go_out("3C"), "Go out"),
        (ready_to_go_out("KH KS KD"), "Go out"),
        (ready_to_go_out("KH KS").facing("KD"), "Go out"),
        (ready_to_go_out("KH KS 3C").facing("KD"), "Go out"),
    ] {
        assert!(question(&position, label).unwrap().contains("o out?"));
    }
}

#[test]
fn a_player_asks_leave_and_the_partner_answers() {
    let mut position = ready_to_go_out("KH KS KD");
    Arc::make_mut(&mut position.table.rules).ask_to_go_out = true;
    assert!(question(&position, "Ask").unwrap().contains("Ask Seat 3"));

    position.table.phase = Phase::Answer;
    let partner = SeatView {
        seat: 2,
        ..position.view()
    };
    let asked = panel(partner).draw(&Screen::Main);
    assert!(text(&asked).contains("May Seat 1 go out?"));
    for (label, yes) in [("Yes", true), ("No", false)] {
        let answer = Some(Intent::Play(Move::Answer(yes)));
        assert_eq!(labelled(&asked, label).intent(&partner), answer);
    }

    (position.table.phase, position.table.turn.leave) = (Phase::Play, Permission::Refused);
    let refused = position.draw(&Screen::Main);
    assert!(text(&refused).contains("says not to go out"));
    assert!(find(&refused, "Ask").is_none() && find(&refused, "Go out").is_none());
}

#[test]
fn a_pick_can_be_made_out_of_turn_but_not_from_an_earlier_round() {
    let mut sitting = Sitting::new(rules::preset("mattson").unwrap(), 4, 1);
    sitting.mover();
    let pick = labelled(&sitting.panel(2).draw(&Screen::Main), "Pick pile 2");
    let view = sitting.game.view(2);
    assert_eq!(pick.stamp(), None);
    assert_eq!(pick.intent(&view), Some(Intent::Play(Move::Pick(1))));
    let mut later = view.table.clone();
    later.round += 1;
    assert_eq!(
        pick.intent(&SeatView {
            table: &later,
            ..view
        }),
        None
    );
}

#[test]
fn undo_is_offered_after_a_lay_and_takes_it_back() {
    let mut sitting = Sitting::new(rules::preset("gocc").unwrap(), 4, 1);
    loop {
        let seat = sitting.mover().unwrap();
        let before = sitting.panel(seat).draw(&Screen::Main);
        assert!(find(&before, "Undo").is_none());
        let Some(lay) = find(&before, "Lay") else {
            sitting.play_loosely(seat);
            continue;
        };
        sitting.press(seat, &lay);
        let undo = labelled(&sitting.panel(seat).draw(&Screen::Main), "Undo");
        sitting.press(seat, &undo);
        assert_eq!(
            show(&sitting.panel(seat).draw(&Screen::Main)),
            show(&before)
        );
        assert_ne!(lay.stamp(), Some(sitting.game.stamp(seat)));
        return;
    }
}

#[test]
fn the_hand_is_followed_by_the_turns_since_this_players_last() {
    let mut sitting = Sitting::new(rules::preset("gocc").unwrap(), 4, 1);
    while sitting.game.public().turns < 5 {
        let seat = sitting.mover().unwrap();
        sitting.play_loosely(seat);
    }
    let message = sitting.panel(1).draw(&Screen::Main);
    let news = text(&message).split("\n\n").nth(1).unwrap().lines();
    let movers: Vec<_> = news.map(|line| &line[2..8]).collect();
    assert_eq!(movers, ["Seat 3", "Seat 4", "Seat 1"]);
}

#[test]
fn with_no_picture_the_star_has_its_reason_and_a_practice_game_has_hints_too() {
    let position = Position::of("gocc", "KH 9S 3H");
    let reason = players::hint(&position.view(), Card::face).reason;
    for hints in [true, false] {
        let panel = Panel {
            hints,
            ..panel(position.view())
        };
        assert_eq!(find(&panel.draw(&Screen::Main), "Hint").is_some(), hints);
        assert!(text(&panel.draw(&Screen::Main)).contains(&reason));
        assert_eq!(text(&panel.draw(&Screen::Hint)).contains("Hint: "), hints);
    }
}

#[test]
fn the_panel_says_why_a_legal_lay_is_not_suggested() {
    for (position, why) in [
        (
            Position::of("gocc", "9 9 2 3 4 5").table("K*3"),
            "finishes a book or empties your hand",
        ),
        (
            Position::of("gocc", "2 4 5 9").table("K*6").in_foot(0),
            "leaves you no clean meld",
        ),
        (
            Position::of("classic", "2 4 5 9").table("K*4 2").in_foot(0),
            "a book of their own",
        ),
        (
            Position::of("gocc", "K 2 2").table("K*3").in_foot(0),
            "only a wild to discard",
        ),
        (
            Position::of("gocc; draw = 1", "K 4 5 6")
                .table("K*3")
                .in_foot(0),
            "a long hand",
        ),
    ] {
        let shown = panel(position.view()).draw(&Screen::Main);
        assert!(
            text(&shown).contains("I would lay nothing. ") && text(&shown).contains(why),
            "{}",
            text(&shown)
        );
    }
}

#[test]
fn a_name_stays_text() {
    let position = Position::of("gocc", "KH 9S 3H");
    let (plain, names) = (panel(position.view()), ["@everyone\n**<@1>".to_owned()]);
    let scene = Scene {
        names: &names,
        ..plain.scene
    };
    let message = Panel { scene, ..plain }.draw(&Screen::Main);
    assert!(text(&message).contains("everyone \\*\\*\\<"));
    assert!(!text(&message).contains("@everyone"));
}

#[test]
fn a_button_says_what_its_cards_do() {
    let holding = |hand| Position::of("gocc", hand);
    for (position, label) in [
        (holding("A*3 4 9"), "★ Lay 3 cards and go down"),
        (holding("K*2 4 9").table("K*3"), "★ Lay 2 cards"),
        (
            holding("K*2 4 9").table("K*5"),
            "★ Lay 2 cards and finish a book",
        ),
        (
            holding("K 5 4 9").table("K*6, 5*6"),
            "★ Lay 2 cards and finish 2 books",
        ),
        (
            holding("K*2").table("K*3"),
            "★ Lay 2 cards and reach your foot",
        ),
        (
            Position::of("standard", "A*2 4 9").facing("K 5 A"),
            "★ Pick up the pile",
        ),
    ] {
        let shown = show(&position.draw(&Screen::Main));
        assert!(shown.contains(&format!("[{label}]")), "{shown}");
    }
}

#[test]
fn beside_a_picture_only_a_surprise_is_explained() {
    let brief = |position: Position| {
        let panel = Panel {
            pictures: true,
            ..panel(position.view())
        };
        text(&panel.draw(&Screen::Main)).to_owned()
    };
    assert_eq!(
        brief(Position::of("gocc", "6H 9S").facing("6D")),
        "**Draw** 2 cards."
    );
    assert_eq!(
        brief(Position::of("gocc", "KH 9S 3H")),
        "**Discard** a card."
    );
    assert!(brief(Position::of("gocc", "6H 6S 4C 9C").facing("6D")).contains("needs 50 points"));
    let losing = ready_to_go_out("KH KS KD 9C").last_round(-20_000);
    assert!(brief(losing).contains("You could go out, but"));
}

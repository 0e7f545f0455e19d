//! What holds on every screen, found by pressing at random through whole games.

use handfoot::{
    discord::{
        kit::{Message, Tone},
        play::panel::{Control, Panel, Screen},
    },
    engine::{Card, Move, Phase, Rank, SeatView, typed::Intent},
    players,
    render::text::Style,
};
use rand::{RngExt, seq::IndexedRandom};

use crate::panel::{
    limits::assert_fits,
    sitting::{LOG, Sitting, buttons, control, labelled, offered, panel, rows, show, text},
};

struct Seen<'a> {
    view: SeatView<'a>,
    screen: &'a Screen,
    message: &'a Message,
    /// The screen before, and what was pressed on it.
    before: Option<&'a (Message, Control)>,
}

/// Half of the presses follow the suggestion, so that the games get somewhere.
fn wander(games: impl Iterator<Item = Sitting>, pictures: bool, mut look: impl FnMut(Seen)) {
    for (number, mut sitting) in games.enumerate() {
        let (mut screen, mut before) = (Screen::default(), None);
        // Some games are joined late, to reach the foot and going out.
        for _ in 0..number % 3 * 40 {
            if let Some(seat) = sitting.mover() {
                sitting.play_loosely(seat);
            }
        }
        for _ in 0..if pictures { 100 } else { 300 } {
            let Some(mover) = sitting.mover() else { break };
            let seat = before.as_ref().map_or(mover, |&(seat, _)| seat);
            let style = [Style::Markdown, Style::Spoken][number / 2 % 2];
            let panel = Panel {
                style,
                pictures,
                hints: number % 2 == 0,
                ..sitting.panel(seat)
            };
            let message = panel.draw(&screen);
            look(Seen {
                view: panel.view,
                screen: &screen,
                message: &message,
                before: before.as_ref().map(|(_, before)| before),
            });
            if seat != mover {
                (screen, before) = (Screen::default(), None);
                continue;
            }
            let mut choices = offered(&message);
            if sitting.rng.random_bool(0.5) {
                let has_star = buttons(&message).any(|one| one.tone == Tone::Main);
                let is_way_out = |label| !has_star && ["Back", "No"].contains(&label);
                choices.retain(|&(label, _)| label.starts_with('★') || is_way_out(label));
            }
            let pressed = choices.choose(&mut sitting.rng).unwrap().1.clone();
            let is_hasty = sitting.rng.random_bool(0.1);
            let shown = pressed.clone();
            let pressed = if is_hasty {
                pressed.in_haste()
            } else {
                pressed
            };
            screen = sitting.press(seat, &pressed);
            before = Some((seat, (message, shown)));
        }
    }
}

#[test]
fn every_screen_fits_discord_has_no_dead_button_and_stars_only_the_suggestion() {
    wander(
        Sitting::assorted(30),
        false,
        |Seen {
             view,
             message,
             screen,
             ..
         }| {
            assert_fits(message, if view.is_to_move() { 5 } else { 4 });
            let mut stars = 0;
            for button in buttons(message) {
                let is_coloured = button.tone == Tone::Main;
                assert_eq!(is_coloured, button.label.starts_with('★'));
                assert!(button.enabled && button.label != "-", "{}", show(message));
                stars += usize::from(is_coloured);
                if is_coloured && view.is_to_move() {
                    let mut starred = control(&button.id);
                    if let Screen::Confirm(_) = starred.screen() {
                        starred = labelled(&panel(view).draw(&starred.screen()), "Yes");
                    }
                    let suggested = players::hint(&view, Card::face).action;
                    assert!(starred.makes(&suggested, &view), "{}", show(message));
                }
            }
            let has_move =
                view.is_to_move() || view.me().must_pick && view.table.to_move().is_some();
            let is_main = matches!(screen, Screen::Main | Screen::Table | Screen::Hint);
            let expected = usize::from(has_move && is_main)..=usize::from(has_move);
            assert!(expected.contains(&stars), "{}", show(message));
        },
    );
}

#[test]
fn every_control_makes_a_legal_move_or_opens_its_screen() {
    wander(
        Sitting::assorted(6),
        false,
        |Seen { view, message, .. }| {
            for (label, control) in offered(message) {
                let is_sound = match (control.intent(&view), control.screen()) {
                    (Some(Intent::Play(action)), _) => view.check(&action).is_ok(),
                    (Some(Intent::Undo), _) => label == "Undo",
                    (None, Screen::Main) => label.ends_with("Back") || label.ends_with("No"),
                    (None, Screen::Hint) => label == "Hint",
                    (None, Screen::Confirm(_)) => {
                        show(&panel(view).draw(&control.screen())).contains("No] [")
                    }
                    (None, screen) => show(&panel(view).draw(&screen)).ends_with("Back]"),
                };
                assert!(is_sound, "{label} in\n{}", show(message));
            }
        },
    );
}

#[test]
fn there_is_one_discard_button_for_each_kind_of_card_held() {
    wander(Sitting::assorted(4), false, |seen| {
        if seen.view.check_phase(Phase::Play).is_ok() && *seen.screen == Screen::Main {
            let kind = |card: handfoot::engine::Card| (card.rank(), card.is_red_three());
            let mut kinds: Vec<(Rank, bool)> = seen.view.hand.iter().map(kind).collect();
            kinds.sort();
            kinds.dedup();
            kinds.retain(|kind| seen.view.may_discard(kind.0));
            if seen.view.is_obliged() && seen.view.hand.len() > 1 {
                kinds.clear();
            }
            let offered = offered(seen.message).into_iter();
            let discards = offered.filter(|(label, control)| {
                label.contains("Discard") || format!("{control}").starts_with("Cx")
            });
            assert_eq!(discards.count(), kinds.len(), "{}", show(seen.message));
        }
    });
}

/// Each control's line and its left and right edges, as a client this many pixels wide lays them out.
fn lay_out(message: &Message, width: usize) -> Vec<(usize, usize, usize, Vec<Control>)> {
    let (mut boxes, mut line) = (Vec::new(), 0);
    for row in rows(message) {
        let mut left = 0;
        for button in row {
            let size = (32 + 7 * button.label.chars().count()).max(60);
            if left > 0 && left + size > width {
                (line, left) = (line + 1, 0);
            }
            let does = (button.id != LOG).then(|| control(&button.id));
            boxes.push((line, left, left + size, Vec::from_iter(does)));
            left += size + 8;
        }
        line += 1;
    }
    boxes
}

/// A client keeps the bottom of a message in place.
fn assert_second_tap_is_harmless(seen: Seen) {
    let Some((earlier, pressed)) = seen.before else {
        return;
    };
    // The bot always adds buttons below a panel that is waiting.
    if !seen.view.is_to_move() {
        return;
    }
    let is_asking = matches!(seen.screen, Screen::Confirm(_));
    let is_costly = |control: &Control| match control.in_haste().intent(&seen.view) {
        Some(Intent::Play(Move::Discard(_) | Move::AskLeave | Move::Answer(_))) => true,
        other => is_asking && other.is_some(),
    };
    for width in (260..=420).step_by(20).chain([800]) {
        let (old, new) = (lay_out(earlier, width), lay_out(seen.message, width));
        let (line, left, right, _) = old.iter().find(|one| one.3.contains(pressed)).unwrap();
        let [old_last, new_last] = [&old, &new].map(|boxes| boxes.last().map_or(0, |last| last.0));
        for (new_line, new_left, new_right, does) in &new {
            let is_level = old_last - line == new_last - new_line;
            let is_under = is_level && left < new_right && new_left < right;
            assert!(
                !(is_under && does.iter().any(is_costly)),
                "{pressed:?} at {width} px in\n{}\nthen\n{}",
                show(earlier),
                show(seen.message)
            );
        }
    }
}

#[test]
fn a_double_tap_never_discards_or_confirms() {
    let mut asked = Vec::new();
    wander(Sitting::assorted(20), false, |seen| {
        if matches!(seen.screen, Screen::Confirm(_)) {
            asked.extend(buttons(seen.message).last().map(|yes| yes.label.clone()));
        }
        assert_second_tap_is_harmless(seen);
    });
    for question in ["Yes, discard", "Yes, go out", "Yes, ask"] {
        assert!(asked.iter().any(|yes| yes.contains(question)), "{question}");
    }
}

#[test]
fn a_double_tap_is_as_safe_with_pictures_and_the_text_is_short() {
    wander(Sitting::assorted(0).take(2), true, |seen| {
        assert_fits(seen.message, 5);
        assert!(seen.message.file.is_some());
        let text = text(seen.message);
        assert!(text.chars().count() < 400, "{text}");
        assert!(
            self::text(&seen.message.in_words()).starts_with("**Your ") || seen.view.me().must_pick
        );
        assert_second_tap_is_harmless(seen);
    });
}

#[test]
fn the_text_only_mode_has_no_symbols_to_read_out() {
    wander(Sitting::assorted(0).take(3), false, |seen| {
        let spoken = Panel {
            style: Style::Spoken,
            pictures: true,
            hints: true,
            ..panel(seen.view)
        };
        for screen in [seen.screen, &Screen::Hint] {
            let message = spoken.draw(screen);
            let shown = show(&message).replace('★', "");
            assert!(shown.is_ascii() && message.file.is_none(), "{shown}");
        }
    });
}

#[test]
fn a_panel_does_not_change_when_hidden_cards_do() {
    for mut sitting in Sitting::assorted(3) {
        while let Some(mover) = sitting.mover() {
            let other = (mover + 1) % sitting.game.public().players.len();
            let draw = |view| {
                Panel {
                    hints: true,
                    ..panel(view)
                }
                .draw(&Screen::Hint)
            };
            let view = sitting.game.view(mover);
            let imagined = view.imagine(&mut sitting.rng);
            assert_eq!(draw(view), draw(imagined.view(mover)));

            let watching = sitting.panel(other).draw(&Screen::Main);
            sitting.play_loosely(mover);
            if sitting.game.stamp(mover).step > 0 {
                assert_eq!(sitting.panel(other).draw(&Screen::Main), watching);
            }
        }
    }
}

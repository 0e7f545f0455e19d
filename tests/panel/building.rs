//! Any legal lay or take can be put together by hand.

use handfoot::{
    discord::{
        message::{Message, Row},
        panel::Screen,
    },
    engine::{Card, Group, Meld, Move, Phase, Rank, SeatView, Target, typed::Intent},
    render::text::{self, Style},
};
use rand::{RngExt, seq::IndexedRandom, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

use crate::{
    panel::sitting::{Sitting, control, find, labelled, panel, show, text},
    support::position::{Position, cards},
};

fn counted(groups: &[Group]) -> Vec<(Meld, Target)> {
    let count = |group: &Group| {
        let mut meld = Meld::empty(group.rank);
        group.cards.iter().for_each(|&card| meld.add(card).unwrap());
        (meld, group.to)
    };
    groups.iter().map(count).collect()
}

/// Makes a choice in a row, or checks that it is the only one and already made.
fn choose(view: SeatView, message: Message, row: usize, fits: impl Fn(&str) -> bool) -> Message {
    let is_shown = match &message.rows[row] {
        Row::Buttons(buttons) => fits(&buttons[0].label),
        Row::Select(menu) => match menu.choices.iter().find(|choice| fits(&choice.label)) {
            Some(one) => return panel(view).draw(&control(&menu.id, Some(&one.value)).screen()),
            None => false,
        },
    };
    assert!(is_shown, "not offered in row {row} of\n{}", show(&message));
    message
}

/// Builds these groups by reading labels, and checks that they are what goes down.
fn build(view: SeatView, groups: &[Group]) {
    let press = |message: &Message, label| panel(view).draw(&labelled(message, label).screen());
    let (way_in, verb) = match view.table.phase {
        Phase::Draw => ("Other take", "Take"),
        _ => ("Build your own", "Lay"),
    };
    let mut message = press(&panel(view).draw(&Screen::Main), way_in);
    for (number, (cards, to)) in counted(groups).into_iter().enumerate() {
        if number > 0 {
            message = press(&message, "Add more");
        }
        let rank = cards.rank;
        message = choose(view, message, 0, |label| {
            let is_book = label.ends_with("book");
            label.to_lowercase().starts_with(rank.meld_word()) && is_book == (to == Target::Book)
        });
        let (count, deuces) = match rank.is_wild() {
            true => (cards.deuces, 0),
            false => (cards.naturals, cards.deuces),
        };
        let count = if count == 0 {
            "No ".into()
        } else {
            format!("{count} ")
        };
        message = choose(view, message, 1, |label| label.starts_with(&count));
        message = choose(view, message, 2, |label| {
            let has = |count: u8, word| match count {
                0 => label.starts_with("No") || !label.contains(word),
                _ => label.contains(&format!(" {count} {word}")),
            };
            has(deuces, "two") && has(cards.jokers, "joker")
        });
    }
    assert!(text(&message).contains(&text::groups(groups, Style::Markdown)));
    let mut last = labelled(&message, verb);
    if last.intent(&view).is_none() {
        last = labelled(&panel(view).draw(&last.screen()), "Yes, go out");
    }
    match last.intent(&view) {
        Some(Intent::Play(Move::Meld(laid) | Move::Take(laid))) => {
            assert_eq!(counted(&laid), counted(groups));
        }
        other => panic!("{other:?} from\n{}", show(&message)),
    }
}

/// Groups of cards from the hand, with no thought for the rules.
fn random_groups(view: &SeatView, rng: &mut ChaCha8Rng) -> Vec<Group> {
    let mut left: Vec<Card> = view.hand.iter().collect();
    left.shuffle(rng);
    let mut top = view.takeable_top().ok();
    let group = |_| {
        let any = *Rank::NATURALS.choose(rng).unwrap();
        let held = left.choose(rng).filter(|_| rng.random_bool(0.9)).copied();
        let rank = top.take().or(held).map_or(any, Card::rank);
        let rank = Meld::empty(rank).rank;
        let naturals = left.extract_if(.., |card| card.rank() == rank && rng.random_bool(0.85));
        let mut cards: Vec<_> = naturals.collect();
        let share = if rank.is_wild() { 0.7 } else { 0.25 };
        cards.extend(left.extract_if(.., |card| card.is_wild() && rng.random_bool(share)));
        let to = *[Target::Meld, Target::Meld, Target::Book]
            .choose(rng)
            .unwrap();
        Group { rank, to, cards }
    };
    (0..4).map(group).collect()
}

#[test]
fn random_legal_lays_and_takes_are_built_through_the_panel() {
    let mut built = [0; 6];
    for mut sitting in Sitting::assorted(20) {
        for _ in 0..200 {
            let Some(seat) = sitting.mover() else { break };
            let view = sitting.game.view(seat);
            let is_take = view.table.phase == Phase::Draw;
            let tries = (0..20).map(|_| random_groups(&view, &mut sitting.rng));
            let starts = tries.flat_map(|groups| (1..=4).map(move |n| groups[..n].to_vec()));
            let legal = starts.filter(|groups| match is_take {
                true => view.preview_take(groups).is_ok(),
                false => view.preview_meld(groups).is_ok(),
            });
            if let Some(groups) = legal.max_by_key(Vec::len) {
                build(view, &groups);
                let kinds = [
                    is_take,
                    !view.side().down,
                    groups.len() > 2,
                    groups.iter().any(|group| group.to == Target::Book),
                    groups.iter().any(|group| group.rank.is_wild()),
                    groups
                        .iter()
                        .any(|group| group.cards.contains(&Card::JOKER)),
                ];
                (0..6).for_each(|kind| built[kind] += usize::from(kinds[kind]));
            }
            sitting.play_loosely(seat);
        }
    }
    assert!(built.iter().all(|&count| count >= 20), "{built:?}");
}

fn meld(rank: Rank, codes: &str) -> Group {
    let (to, cards) = (Target::Meld, cards(codes));
    Group { rank, to, cards }
}

#[test]
fn a_first_lay_may_be_a_book_and_a_second_meld_of_its_rank() {
    let position = Position::of("gocc", "4C 4C 4C 4D 4D 4D 4H 4H 4H 4S 3C 9C");
    let groups = ["4C 4C 4C 4D 4D 4D 4H", "4H 4H 4S"].map(|codes| meld(Rank::Four, codes));
    build(position.view(), &groups);
}

#[test]
fn the_last_two_cards_may_finish_the_last_two_books() {
    let melds = "4*7, 5*7, 6*6 2, Q*5 2, K*5 2";
    let position = Position::of("gocc", "KH QH").all_in_foot().table(melds);
    build(
        position.view(),
        &[meld(Rank::King, "KH"), meld(Rank::Queen, "QH")],
    );
}

#[test]
fn a_first_lay_keeps_a_running_count_and_goes_down_only_at_the_minimum() {
    let position = Position::of("gocc", "KH KS KD 5H 5S 2C 9C 3C");
    let press = |message: &Message, label| position.draw(&labelled(message, label).screen());
    let empty = press(&position.draw(&Screen::Main), "Build your own");
    assert!(text(&empty).contains("0 of 50 points"));
    assert!(find(&empty, "Nines").is_none());
    let kings = press(&empty, "Kings");
    assert!(text(&kings).contains("**30 of 50 points**, 20 to go"));
    assert!(find(&kings, "Lay").is_none());
    let both = press(&press(&kings, "Add more"), "Fives");
    assert!(text(&both).contains("3 kings · 2 fives + 1 two"));
    assert!(text(&both).contains("60 points") && find(&both, "Lay").is_some());
    assert_eq!(press(&both, "Remove"), kings);
}

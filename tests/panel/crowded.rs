//! The largest positions.

use handfoot::{
    discord::play::panel::{Panel, Screen},
    engine::{Card, Cards, Meld, Phase, Rank, Rules, Stamp, Target, Turn, rules},
    render::{Scene, text::Style},
};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::{
    panel::{
        limits::assert_fits,
        sitting::{find, offered, panel, text},
    },
    support::position::Position,
};

/// Eight sides with a book and a meld of every rank, after eight eventful turns.
fn crowded(decks_in_hand: usize, phase: Phase) -> Position {
    let rules = Rules {
        players: vec![8],
        decks: vec![12],
        wild_melds: true,
        wilds_on_dirty_books: true,
        ..rules::with_settings(
            rules::preset("mattson").unwrap(),
            &[("take_whole_pile", "yes"), ("max_wilds", "6")],
        )
        .unwrap()
    };
    let give = |position: Position, seat| position.give(seat, Cards::decks(decks_in_hand));
    let mut position = (0..8).fold(Position::new(rules, 8), give);
    let table = &mut position.table;
    let meld = |rank, naturals| Meld {
        naturals,
        deuces: 1,
        ..Meld::empty(rank)
    };
    let top: Card = "QD".parse().unwrap();
    for (seat, side) in table.sides.iter_mut().enumerate() {
        for &rank in Rank::NATURALS {
            side.lay(meld(rank, 6), Target::Meld, &table.rules).unwrap();
            side.lay(meld(rank, 2), Target::Meld, &table.rules).unwrap();
        }
        side.down = true;
        table.recent.push_back(Turn {
            seat,
            took: Some((top, 40)),
            laid: side.melds().take(4).collect(),
            books: side.books[..2].into(),
            reached_foot: true,
            discard: Some(top),
            ..Turn::default()
        });
    }
    table.discards = Card::all().chain([top]).collect();
    table.phase = phase;
    position
}

#[test]
fn the_largest_positions_fit_discord_on_every_screen() {
    let names: Vec<_> = (0..8)
        .map(|seat| format!("{seat}{}", "*".repeat(40)))
        .collect();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for (decks, phase, style) in [
        (1, Phase::Play, Style::Spoken),
        (2, Phase::Draw, Style::Markdown),
        (7, Phase::Play, Style::Markdown),
        (7, Phase::Draw, Style::Spoken),
    ] {
        let position = crowded(decks, phase);
        let plain = panel(position.view());
        let panel = Panel {
            scene: Scene {
                names: &names,
                ..plain.scene
            },
            stamp: Stamp {
                turn: u32::MAX,
                step: u32::MAX,
            },
            style,
            hints: true,
            ..plain
        };
        let mut message = panel.draw(&Screen::Hint);
        assert_fits(&message, 5);
        assert!((1..8).all(|seat| text(&message).contains(&format!("{seat}\\*"))));
        assert!(
            find(&message, "Lay")
                .or(find(&message, "Pick up"))
                .is_some()
        );
        // The lay grows until an id has room for no more.
        let way_in = find(&message, "Choose cards");
        message = panel.draw(&way_in.unwrap().screen());
        for _ in 0..150 {
            assert_fits(&message, 5);
            let mut choices = offered(&message);
            let shrinks = [
                "Back", "Lay", "Pick up", "Go out", "No ", "Only ", "Clear", "fewer", " off ", "✓",
                ": on",
            ];
            choices.retain(|(label, _)| !shrinks.iter().any(|word| label.contains(word)));
            message = panel.draw(&choices.choose(&mut rng).unwrap().1.screen());
        }
    }
}

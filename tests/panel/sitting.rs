//! Panels for games under way and for positions set out by hand, and ways to press them.

use std::sync::{Arc, LazyLock};

use handfoot::{
    discord::{
        kit::{Button, Message, Row},
        play::panel::{Control, Help, Panel, Screen},
    },
    engine::{LiveGame, Move, Phase, Rules, Seat, SeatView, Seed, Stamp, rules, typed::Intent},
    players::{self, Level},
    render::{Scene, text::Style},
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::support::{position::Position, random_rules::random_rules};

/// As long as a prefix may be.
pub const PREFIX: &str = "1:p:0123456789a:";

/// Not one of the panel's own controls.
pub const LOG: &str = "1:p:0123456789a:log";

static NAMES: LazyLock<Vec<String>> =
    LazyLock::new(|| (1..=8).map(|seat| format!("Seat {seat}")).collect());

pub fn panel(view: SeatView<'_>) -> Panel<'_> {
    Panel {
        scene: Scene {
            title: "Table",
            names: &NAMES,
            table: view.table,
            winners: None,
            look: Default::default(),
        },
        view,
        stamp: Stamp::default(),
        can_undo: false,
        has_begun: view.table.phase == Phase::Play,
        help: Help::Star,
        style: Style::Markdown,
        pictures: false,
        hints: false,
        id_prefix: PREFIX,
        players: &[],
        say_id: None,
        log_id: Some(LOG),
        asks_first: false,
        drawn_names: &[],
    }
}

pub struct Sitting {
    pub game: LiveGame,
    pub rng: ChaCha8Rng,
}

impl Sitting {
    pub fn new(rules: &Rules, players: usize, seed: u64) -> Sitting {
        Sitting {
            game: LiveGame::new(Arc::new(rules.clone()), players, 0).unwrap(),
            rng: ChaCha8Rng::seed_from_u64(seed),
        }
    }

    /// One game of each preset, then so many under random rules.
    pub fn assorted(random: u64) -> impl Iterator<Item = Sitting> {
        let presets = rules::presets().iter().map(|(_, rules)| rules.clone());
        let random = (0..random).map(|seed| random_rules(&mut ChaCha8Rng::seed_from_u64(seed)));
        let games = presets.chain(random).zip(0..);
        games.map(|(rules, seed)| Sitting::new(&rules.with_rounds(1), rules.players[0], seed))
    }

    /// Deals if that is due. None once the game is over.
    pub fn mover(&mut self) -> Option<Seat> {
        if self.game.public().phase == Phase::Deal {
            self.game.deal(Seed::from_rng(&mut self.rng)).unwrap();
        }
        self.game.public().to_move()
    }

    pub fn panel(&self, seat: Seat) -> Panel<'_> {
        Panel {
            stamp: self.game.stamp(seat),
            can_undo: self.game.can_undo(seat),
            ..panel(self.game.view(seat))
        }
    }

    /// Does what the bot does with a press, and gives the screen to draw next.
    pub fn press(&mut self, seat: Seat, control: &Control) -> Screen {
        let stamp = self.game.stamp(seat);
        assert!(control.stamp().is_none_or(|made_for| made_for == stamp));
        match control.intent(&self.game.view(seat)) {
            Some(Intent::Play(action)) => self.game.play(seat, &action).unwrap(),
            Some(Intent::Undo) => self.game.undo(seat).unwrap(),
            None => {}
        }
        control.screen()
    }

    /// A computer's move, but now and then a discard in place of a lay, so that hands grow.
    pub fn play_loosely(&mut self, seat: Seat) {
        let view = self.game.view(seat);
        let mut action = players::choose(Level::Normal, &view, 0);
        if matches!(action, Move::Meld(_)) && self.rng.random_bool(0.5) {
            let hand: Vec<_> = view.hand.iter().collect();
            let discard = Move::Discard(*hand.choose(&mut self.rng).unwrap());
            action = view.check(&discard).map_or(action, |()| discard);
        }
        self.game.play(seat, &action).unwrap();
    }
}

impl Position {
    pub fn draw(&self, screen: &Screen) -> Message {
        panel(self.view()).draw(screen)
    }
}

pub fn text(message: &Message) -> &str {
    &message.embed.as_ref().unwrap().text
}

pub fn buttons(message: &Message) -> impl Iterator<Item = &Button> {
    rows(message).flatten()
}

pub fn control(id: &str) -> Control {
    Control::parse(id.strip_prefix(PREFIX).unwrap()).unwrap()
}

/// Each of the panel's own buttons, with its label.
pub fn offered(message: &Message) -> Vec<(&str, Control)> {
    let buttons = buttons(message).filter(|button| button.id != LOG);
    buttons.map(|one| (&*one.label, control(&one.id))).collect()
}

/// The first control whose label starts with these words, starred or not.
pub fn find(message: &Message, words: &str) -> Option<Control> {
    let mut offered = offered(message).into_iter();
    let found = offered.find(|(label, _)| label.trim_start_matches("★ ").starts_with(words));
    found.map(|(_, control)| control)
}

#[track_caller]
pub fn labelled(message: &Message, words: &str) -> Control {
    find(message, words).unwrap_or_else(|| panic!("no {words:?} in\n{}", show(message)))
}

pub fn rows(message: &Message) -> impl Iterator<Item = &[Button]> {
    message.rows.iter().map(|row| match row {
        Row::Buttons(buttons) => buttons.as_slice(),
        Row::Select(_) => panic!("a panel has no menus"),
    })
}

/// A screen as a player sees it.
pub fn show(message: &Message) -> String {
    let row =
        |row: &[Button]| Vec::from_iter(row.iter().map(|it| format!("[{}]", it.label))).join(" ");
    format!(
        "{}\n{}",
        text(message),
        Vec::from_iter(rows(message).map(row)).join("\n")
    )
}

//! `handfoot play`: one person and computer players, in a terminal.

mod console;
mod screens;

use std::error::Error;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use self::console::{ADVICE, Console, HEADING, PROBLEM};
use super::{Stop, TableArguments};
use crate::{
    engine::{
        Card, LiveGame, Move, Phase, Refusal, Seat, Seed,
        text::listed,
        typed::{self, Intent, TypedError},
    },
    players::{self, Level},
    render::names,
};

const PERSON: Seat = 0;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    table: TableArguments,
    /// How well the computer players play: easy, normal or expert.
    #[arg(long, value_name = "L", default_value_t)]
    level: Level,
    /// The same seed deals the same cards [default: a random one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

impl Arguments {
    pub fn run(self) -> Result<(), Stop> {
        let (rules, players) = self.table.load()?;
        let seed = self.seed.unwrap_or_else(|| rand::random::<u32>().into());
        let mut cards = ChaCha8Rng::seed_from_u64(seed);
        let first = cards.next_u32() as usize % players;
        let name = |seat| match seat {
            PERSON => "You".into(),
            _ => format!("Computer {seat}"),
        };
        let mut sitting = Sitting {
            game: LiveGame::new(rules, players, first).map_err(Stop::usage)?,
            names: (0..players).map(name).collect(),
            level: self.level,
            choices: cards.next_u64(),
            cards,
            console: Console::open(),
        };
        sitting.welcome();
        let broken = |why| Stop::Input(format!("The game cannot go on: {why}"));
        sitting.play().map_err(broken)?;
        sitting.console.say(&format!(
            "\nThanks for playing. `--seed {seed}` deals the same cards again."
        ));
        Ok(())
    }
}

struct Sitting {
    game: LiveGame,
    names: Vec<String>,
    level: Level,
    /// Gives each round its seed.
    cards: ChaCha8Rng,
    /// The computer players' seed.
    choices: u64,
    console: Console,
}

impl Sitting {
    fn welcome(&mut self) {
        let table = self.game.public();
        let title = format!("Hand and Foot: {}", names::clean(&table.rules.name));
        let partners = table.partners_of(PERSON).map(|seat| &self.names[seat]);
        let sides = match listed(partners, "and").as_str() {
            "" => "Everyone plays alone".into(),
            partners => format!("You play with {partners}"),
        };
        let sides = format!("{sides}, and the computers' level is {}.", self.level);
        self.console.say_in(HEADING, &title);
        self.console.say(&sides);
        self.console.say_in(
            ADVICE,
            "New to it? Type `help`. At any point, `hint` suggests a move and `ok` makes it.",
        );
    }

    /// Until the game is over or the person leaves.
    fn play(&mut self) -> Result<(), Box<dyn Error>> {
        while self.game.public().phase == Phase::Deal {
            self.game.deal(Seed::from_rng(&mut self.cards))?;
            let heading = format!("\nRound {} is dealt.", self.game.public().round + 1);
            self.console.say_in(HEADING, &heading);
            while let Some(seat) = self.game.public().to_move() {
                let turns = self.game.public().turns;
                if seat != PERSON {
                    self.computer_move(seat)?;
                } else if self.persons_turn().is_none() {
                    return Ok(());
                }
                if self.game.public().turns != turns {
                    self.show_last_turn();
                }
            }
            self.show_round_sheet();
            if self.game.public().phase == Phase::Deal && self.console.is_interactive() {
                let answer = self.console.ask("Press Enter for the next round. ");
                if answer.is_none_or(|line| is_quit(&command(&line))) {
                    return Ok(());
                }
            }
        }
        self.show_result();
        Ok(())
    }

    fn computer_move(&mut self, seat: Seat) -> Result<(), Refusal> {
        let action = players::choose(self.level, &self.game.view(seat), self.choices >> seat);
        self.game.play(seat, &action)?;
        if let (Move::Answer(yes), PERSON) = (action, self.game.public().turn.seat) {
            let answer = if yes { "you may go out" } else { "not yet" };
            self.console
                .say(&format!("{} says: {answer}.", self.names[seat]));
        }
        Ok(())
    }

    /// Until it is someone else's move. None if the person leaves.
    fn persons_turn(&mut self) -> Option<()> {
        let turn = self.game.stamp(PERSON).turn;
        self.show_table();
        loop {
            self.show_hand();
            self.show_choices();
            let side = self.game.view(PERSON).side().clone();
            self.persons_move()?;
            if self.game.stamp(PERSON).turn != turn {
                self.console.say("");
                return Some(());
            } else if *self.game.view(PERSON).side() != side {
                self.show_own_side();
            }
        }
    }

    /// Reads lines until one changes the game.
    fn persons_move(&mut self) -> Option<()> {
        loop {
            let line = self.console.ask("> ")?;
            match command(&line).as_str() {
                word if is_quit(word) => return None,
                "" => self.show_choices(),
                "help" | "h" | "?" => screens::HELP
                    .split_inclusive("\n\n")
                    .for_each(|part| self.console.say_block(part)),
                "hint" | "suggest" => self.show_hint(),
                "table" | "show" | "look" => self.show_table(),
                words if typed::asks_for_cards(words) => self.show_hand(),
                "scores" | "score" => self.show_scores(),
                "rules" => self.show_rules(),
                word => match self.attempt(if word == "ok" { None } else { Some(&line) }) {
                    Ok(()) => return Some(()),
                    Err(error @ TypedError::UnknownMove { .. }) => {
                        self.console
                            .say_in(PROBLEM, &format!("{error} `help` lists the commands."));
                    }
                    Err(error) => self.console.say_in(PROBLEM, &error.to_string()),
                },
            }
        }
    }

    /// Makes a typed move, or else the suggested one.
    fn attempt(&mut self, line: Option<&str>) -> Result<(), TypedError> {
        let view = self.game.view(PERSON);
        let intents = match line {
            Some(line) => typed::parse(line)?.resolve_all(&view, players::suggested_lay)?,
            None => {
                let hint = players::hint(&view, Card::face);
                let advice = format!("`{}`. {}", typed::write(&hint.action), hint.reason);
                self.console.say_in(ADVICE, &advice);
                vec![Intent::Play(hint.action)]
            }
        };
        let mut game = self.game.clone();
        for intent in intents {
            match intent {
                Intent::Play(action) => game.play(PERSON, &action),
                Intent::Undo => game.undo(PERSON),
            }?;
        }
        self.game = game;
        Ok(())
    }
}

/// People type Discord's slash out of habit.
fn command(line: &str) -> String {
    line.trim().trim_start_matches('/').to_lowercase()
}

fn is_quit(command: &str) -> bool {
    matches!(command, "quit" | "exit" | "q")
}

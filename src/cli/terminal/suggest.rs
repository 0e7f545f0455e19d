//! `handfoot suggest`: the next move in a record.

use std::{
    io::{self, BufRead},
    path::{Path, PathBuf},
};

use super::Stop;
use crate::{
    cli::files::{print, read_limited},
    engine::{
        Phase,
        record::{Fed, Line, MAX_RECORD_BYTES, RecordErrorKind, Replay},
    },
    players::{self, Level},
};

#[derive(clap::Args)]
pub struct Arguments {
    /// A record, or `-` to follow one on standard input and answer each line {"type":"ask"}.
    file: PathBuf,
    /// easy, normal, expert, or star for the suggestion that a player gets.
    #[arg(long, value_name = "L", default_value_t, value_parser = Level::or_star)]
    level: Level,
    /// The same record and seed give the same move.
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
}

impl Arguments {
    pub fn run(self) -> Result<(), Stop> {
        if self.file == Path::new("-") {
            return self.follow(io::stdin().lock());
        }
        let in_file = |why: String| Stop::Input(format!("{}: {why}", self.file.display()));
        let bytes = read_limited(&self.file, MAX_RECORD_BYTES).map_err(in_file)?;
        let replay = Replay::read(&bytes).map_err(|error| in_file(error.to_string()))?;
        print(&self.next_move(&replay).map_err(|why| in_file(why.into()))?)
    }

    /// Stops at the first fault, so that whoever waits for an answer is not left waiting.
    fn follow(&self, mut input: impl BufRead) -> Result<(), Stop> {
        let mut decoder = encoding_rs::UTF_8.new_decoder();
        let mut replay = Replay::default();
        let mut text = String::new();
        let mut read = 0;
        let mut asks = 0;
        loop {
            let unreadable = |error| Stop::Input(format!("The record cannot be read: {error}."));
            let bytes = input.fill_buf().map_err(unreadable)?;
            let length = bytes.len();
            let is_last = bytes.is_empty();
            let seen = text.len();
            text.reserve(decoder.max_utf8_buffer_length(length).unwrap_or(0));
            _ = decoder.decode_to_string(bytes, &mut text, is_last);
            input.consume(length);
            read += length;
            if read > MAX_RECORD_BYTES {
                return Err(Stop::input(RecordErrorKind::TooLarge));
            }
            let whole_lines = if is_last {
                text.len()
            } else {
                text[seen..].rfind('\n').map_or(0, |end| seen + end + 1)
            };
            for line in text.drain(..whole_lines).as_str().lines() {
                if replay.feed(line).map_err(Stop::input)? == Fed::Ask {
                    print(&self.next_move(&replay).map_err(Stop::input)?)?;
                    asks += 1;
                }
            }
            if is_last {
                break;
            }
        }
        if asks == 0 {
            eprintln!(
                r#"Nothing was asked. On standard input, a line {{"type":"ask"}} asks for a move."#
            );
        }
        Ok(())
    }

    fn next_move(&self, replay: &Replay) -> Result<String, &'static str> {
        let game = replay
            .game()
            .ok_or("There is no game yet: a record starts with a line of type `game`.")?;
        let seat = game.public().to_move().ok_or(match game.public().phase {
            Phase::Deal => "It is nobody's turn: the next line has to be a deal.",
            Phase::Reshuffle if game.public().has_spare_deck() => {
                "It is nobody's turn: the next line has to be a spare deck."
            }
            Phase::Reshuffle => "It is nobody's turn: the next line has to be a reshuffle.",
            _ => "The game is over, so there is no move to suggest.",
        })?;
        let action = players::choose(self.level, &game.view(seat), self.seed);
        Ok(Line::of_move(seat, &action).to_string())
    }
}

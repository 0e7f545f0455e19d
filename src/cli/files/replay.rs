//! `handfoot replay`.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde::Serialize;

use super::{Stop, print, read_limited};
use crate::{
    engine::{
        Phase, RoundScore, SideScore,
        record::{MAX_RECORD_BYTES, RecordError, RecordErrorKind, Replay},
    },
    render::{
        Scene, names, picture,
        text::{self, Style},
    },
};

#[derive(clap::Args)]
pub struct Arguments {
    /// Records, or - for standard input.
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one line of JSON for each file.
    #[arg(long)]
    json: bool,
    /// Draw the public table as the record leaves it.
    #[arg(long, value_name = "PNG")]
    image: Option<PathBuf>,
}

#[derive(Serialize)]
struct Scores {
    rounds: Vec<Vec<i32>>,
    totals: Vec<i32>,
    finished: bool,
    /// The rounds, from 1, that were checked against a seed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    verified: Vec<usize>,
}

struct Broken {
    cause: String,
    /// None if the file could not be read at all.
    line: Option<usize>,
}

impl From<RecordError> for Broken {
    fn from(RecordError { line, kind }: RecordError) -> Broken {
        let cause = kind.to_string();
        let line = Some(line);
        Broken { cause, line }
    }
}

impl Arguments {
    pub fn run(self) -> Result<(), Stop> {
        if self.image.is_some() && self.files.len() > 1 {
            let message = "--image draws one table, so it takes one record.";
            return Err(Stop::Usage(message.into()));
        }
        let mut complaints = Vec::new();
        let mut all_sound = true;
        for path in &self.files {
            let Err(Broken { cause, line }) = self.report(path)? else {
                continue;
            };
            all_sound = false;
            if self.json {
                let line = line.unwrap_or(1);
                print(&serde_json::json!({ "error": cause, "line": line }).to_string())?;
            } else {
                let place = line.map(|line| format!(", line {line}"));
                let path = path.display();
                let place = place.unwrap_or_default();
                complaints.push(format!("{path}{place}: {cause}"));
            }
        }
        if all_sound {
            Ok(())
        } else {
            Err(Stop::Input(complaints.join("\n")))
        }
    }

    /// A broken record is reported and the next is checked. A `Stop` ends the whole command.
    fn report(&self, path: &Path) -> Result<Result<(), Broken>, Stop> {
        let replay = read_limited(path, MAX_RECORD_BYTES)
            .map_err(|cause| Broken { cause, line: None })
            .and_then(|bytes| Ok(Replay::read(&bytes)?));
        let replay = match replay {
            Ok(replay) => replay,
            Err(broken) => return Ok(Err(broken)),
        };
        let Some(table) = replay.game().map(|game| game.public()) else {
            let kind = RecordErrorKind::Empty;
            return Ok(Err(RecordError { line: 1, kind }.into()));
        };
        let names: Vec<_> = (replay.names().iter().map(|name| names::clean(name))).collect();
        let title = names::clean(&table.rules.name);
        let scene = Scene {
            title: &title,
            names: &names,
            table,
            winners: None,
            look: Default::default(),
        };
        print(&match (self.json, self.files.len()) {
            (true, _) => as_json(scene, &replay),
            (false, 1) => as_text(scene, &replay),
            (false, _) => format!("== {} ==\n{}", path.display(), as_text(scene, &replay)),
        })?;
        if let Some(image) = &self.image {
            draw(scene, image, path)?;
        }
        Ok(Ok(()))
    }
}

fn draw(scene: Scene, image: &Path, record: &Path) -> Result<(), Stop> {
    let refuse = |why: String| Stop::Usage(format!("{}: {why}.", image.display()));
    if fs::canonicalize(image).is_ok_and(|image| fs::canonicalize(record).ok() == Some(image)) {
        return Err(refuse("The picture would replace the record".into()));
    }
    fs::write(image, picture::table(scene).png)
        .map_err(|error| refuse(format!("The picture cannot be written: {error}")))
}

fn as_json(Scene { table, .. }: Scene, replay: &Replay) -> String {
    let totals = |round: &RoundScore| round.sides.iter().map(SideScore::total).collect();
    let seeds = (1..).zip(replay.seeds());
    let scores = Scores {
        rounds: table.scores.iter().map(totals).collect(),
        totals: table.totals(),
        finished: table.phase == Phase::Over,
        verified: (seeds.filter_map(|(round, seed)| seed.map(|_| round))).collect(),
    };
    serde_json::to_string(&scores).unwrap_or_default()
}

fn as_text(scene: Scene, replay: &Replay) -> String {
    let table = scene.table;
    let rounds = 0..table.scores.len();
    let mut parts = vec![scene.title.to_owned()];
    parts.extend(rounds.map(|round| text::round_sheet(scene, round, Style::Plain)));
    parts.push(text::scores(scene, Style::Plain));
    parts.push(match table.phase {
        Phase::Over => text::result(scene, Style::Plain, None),
        _ => "The record stops before the end of the game.".into(),
    });
    parts.push(checks(replay));
    parts.join("\n\n")
}

fn checks(replay: &Replay) -> String {
    let legal = "Every move is legal.";
    if replay.seeds().iter().all(Option::is_none) {
        return format!("{legal} The record has no seeds, so its shuffles cannot be checked.");
    }
    let rounds = (1..).zip(replay.seeds()).map(|(round, seed)| match seed {
        Some(seed) => format!(
            "Round {round}: cuts, deal and any reshuffle verified against the seed with hash {}",
            seed.hash()
        ),
        None => format!("Round {round}: no seed, so its shuffle cannot be checked."),
    });
    format!("{legal}\n{}", rounds.collect::<Vec<_>>().join("\n"))
}

//! `handfoot review`: the turns of a record in which one seat gave away the most.

use std::{collections::HashSet, path::PathBuf};

use serde_json::{Value, json};

use super::Stop;
use crate::{
    cli::files::{print, read_limited},
    engine::{
        Seat,
        record::{MAX_RECORD_BYTES, Replay, is_stand_ins},
        typed,
    },
    players::{
        Effort,
        review::{Decisions, Finding, Review, review},
    },
    render::{
        Scene, names,
        text::{self, Style::Plain},
    },
};

#[derive(clap::Args)]
pub struct Arguments {
    /// A record, or - for standard input.
    file: PathBuf,
    /// Whose turns to review, counted from 0 as in the record.
    #[arg(long, value_name = "N")]
    seat: Seat,
    /// Print one JSON object.
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub fn run(self) -> Result<(), Stop> {
        let in_file = |why: String| Stop::Input(format!("{}: {why}", self.file.display()));
        let bytes = read_limited(&self.file, MAX_RECORD_BYTES).map_err(in_file)?;
        let mut decisions = Decisions::of(self.seat);
        let mut covered = HashSet::new();
        let mut turn = 0;
        let replay = Replay::follow(&bytes, |game, line, made| {
            covered.extend((made.is_some() && is_stand_ins(line)).then_some(turn));
            decisions.see(game, made);
            turn = game.public().turns_played();
        });
        let replay = replay.map_err(|error| in_file(error.to_string()))?;
        let names = Vec::from_iter(replay.names().iter().map(|name| names::clean(name)));
        let Some(name) = names.get(self.seat) else {
            let seats = names
                .iter()
                .enumerate()
                .map(|(seat, name)| format!("{seat} ({name})"));
            let seats = Vec::from_iter(seats).join(", ");
            return Err(Stop::Usage(format!(
                "There is no seat {}. The seats are {seats}.",
                self.seat
            )));
        };
        let mut decisions = decisions.finish();
        decisions.retain(|decision| !covered.contains(&decision.turn()));
        if decisions.is_empty() {
            return Err(in_file(format!(
                "There is nothing to review: {name} has played no turn in a finished round."
            )));
        }
        let review = review(&decisions, Effort::FULL);
        if self.json {
            return print(&as_json(&review).to_string());
        }
        let mut parts = vec![format!("A review for {name}. {}", review.summary())];
        for (heading, finding) in review.findings() {
            parts.push(format!("== {heading} ==\n{}", told(finding, &names)));
        }
        print(&parts.join("\n\n"))
    }
}

fn as_json(review: &Review) -> Value {
    let finding = |it: &Finding| {
        let [played, instead] = it
            .both()
            .map(|moves| Vec::from_iter(moves.iter().map(typed::write)));
        json!({
            "round": it.decision.view().table.round + 1,
            "turn": it.decision.turn() + 1,
            "points": it.gain.abs(),
            "played": played,
            "instead": instead,
            "reason": it.reason,
            "was_suggested": it.was_suggested,
        })
    };
    json!({
        "turns": review.turns,
        "given_away": review.given_away,
        "mistakes": Vec::from_iter(review.mistakes.iter().map(finding)),
        "best": review.best.as_ref().map(finding),
    })
}

fn told(finding: &Finding, names: &[String]) -> String {
    let view = finding.decision.view();
    let scene = Scene {
        title: "",
        names,
        table: view.table,
        winners: None,
        look: Default::default(),
    };
    let verdict = text::Verdict {
        moves: finding.both(),
        level: finding.level.name(),
        gain: finding.gain,
        reason: &finding.reason,
        was_suggested: finding.was_suggested,
    };
    let compared = text::compared(&view, verdict, Plain);
    let sides = (0..view.table.sides.len()).map(|side| text::side(scene, side, Plain));
    let mut lines = vec![compared, String::new(), text::status(scene, Plain, None)];
    lines.extend(sides.chain([text::hand(scene, &view, Plain)]));
    lines.join("\n")
}

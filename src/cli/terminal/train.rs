//! `handfoot train`: remakes the expert player's weights.

use std::{fs::File, io::Write, path::PathBuf};

use super::{Stop, progress_bar};
use crate::players::training::{Course, train};

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to write the weights.
    file: PathBuf,
    /// Turns of self-play.
    #[arg(long)]
    turns: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The first learning rate, which falls evenly to nothing.
    #[arg(long, default_value_t = 0.0004)]
    rate: f32,
    /// Go on from the weights built into this program, not from random ones.
    #[arg(long)]
    resume: bool,
}

impl Arguments {
    pub fn run(self) -> Result<(), Stop> {
        if !(self.rate > 0.0 && self.rate <= 0.01) {
            return Err(Stop::usage("The rate must be above 0 and at most 0.01."));
        }
        let path = self.file.display();
        let unwritable = |error| Stop::Usage(format!("{path} cannot be written: {error}."));
        // Opened now, to fail before the long wait, but emptied only once there is something to write.
        let mut options = File::options();
        options.write(true).create(true).truncate(false);
        let mut file = options.open(&self.file).map_err(unwritable)?;
        let course = Course {
            turns: self.turns,
            seed: self.seed,
            rate: self.rate,
            resume: self.resume,
        };
        let bar = progress_bar(self.turns, "turns");
        let weights = train(course, |played| bar.set_position(played));
        bar.finish_and_clear();
        let weights = weights.map_err(Stop::input)?;
        (file.set_len(0).and_then(|()| file.write_all(&weights))).map_err(unwritable)
    }
}

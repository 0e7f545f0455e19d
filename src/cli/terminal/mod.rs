//! `play`, `simulate` and `suggest`.

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self) -> Result<(), super::Stop> {
        match self {}
    }
}

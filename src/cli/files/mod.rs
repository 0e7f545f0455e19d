//! `replay` and `rules`, and reading the files that people give us.

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self) -> Result<(), super::Stop> {
        match self {}
    }
}

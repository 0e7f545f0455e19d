use clap::Parser;

fn main() -> std::process::ExitCode {
    handfoot::cli::run(handfoot::cli::Arguments::parse())
}

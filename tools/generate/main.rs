//! Makes the files that come from a real game: `cargo test --test generate -- pictures`, or `release`.

mod pictures;
mod release;
#[allow(dead_code, unused_imports, unused_macros)]
#[path = "../../tests/support/mod.rs"]
mod support;

use std::process::ExitCode;

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    match std::env::args().nth(1).as_deref() {
        Some("pictures") => {
            pictures::of_a_game().await;
            pictures::of_an_event().await;
        }
        Some("release") => release::keep().await,
        _ => {
            eprintln!("Say `pictures` for docs/images, or `release` for tests/data/releases.");
            return ExitCode::from(2);
        }
    }
    ExitCode::SUCCESS
}

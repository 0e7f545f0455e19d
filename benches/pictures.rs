//! How long a picture takes to draw and encode as WebP, and how large it is.
//!
//! `cargo bench --bench pictures -- FOLDER` also saves the pictures there.

#[path = "../tests/render/positions.rs"]
mod positions;

use std::{
    env, fs,
    hint::black_box,
    path::{Path, PathBuf},
    process::ExitCode,
    time::{Duration, Instant},
};

use handfoot::render::Drawing;
use positions::{crowded, during, names, play, rules, scene};

const RUNS: usize = 200;
const LONGEST: Duration = Duration::from_millis(10);
const LARGEST: usize = 40_000;

fn main() -> anyhow::Result<ExitCode> {
    let folder = env::args().skip(1).find(|word| !word.starts_with('-'));
    let folder = folder.map(PathBuf::from);
    let tables = [
        ("pairs", rules("gocc"), 4, 75),
        ("six-alone", rules("mattson"), 6, 95),
        ("eight-alone", crowded(8, 1).with_rounds(30), 8, 95),
    ];
    println!(
        "{:<20}{:>10}{:>10}{:>10}{:>8}",
        "picture", "first ms", "median ms", "99% ms", "KB"
    );
    let mut all_within = true;
    for (label, rules, players, share) in tables {
        let names = names(players);
        let game = during(rules.clone(), players, 1, 1, share);
        let ended = play(rules, players, 1, |_| false);
        let (now, view) = (scene(&game, &names), game.view(game.public().turn.seat));
        let pictures: [(&str, &dyn Fn() -> Drawing); 3] = [
            ("table", &|| Drawing::table(now)),
            ("hand", &|| Drawing::hand(now, &view)),
            ("scores", &|| Drawing::scores(scene(&ended, &names))),
        ];
        for (kind, draw) in pictures {
            all_within &= measure(&format!("{label}-{kind}"), draw, folder.as_deref())?;
        }
    }
    if !all_within {
        eprintln!("A picture's median is over {LONGEST:?}, or its size over {LARGEST} bytes.");
        return Ok(ExitCode::FAILURE);
    }
    Ok(ExitCode::SUCCESS)
}

/// Prints one line, and says whether the picture is within the targets.
fn measure(name: &str, draw: &dyn Fn() -> Drawing, folder: Option<&Path>) -> anyhow::Result<bool> {
    let time = |_| {
        let start = Instant::now();
        black_box(draw().into_webp());
        start.elapsed()
    };
    let mut times: Vec<_> = (0..RUNS).map(time).collect();
    let first = times[0];
    times.sort();
    let (median, slow, webp) = (
        times[RUNS / 2],
        times[RUNS * 99 / 100 - 1],
        draw().into_webp().bytes,
    );
    let [first_ms, median_ms, slow_ms] = [first, median, slow].map(|t| t.as_secs_f64() * 1000.0);
    let size = webp.len() as f64 / 1000.0;
    println!("{name:<20}{first_ms:>10.2}{median_ms:>10.2}{slow_ms:>10.2}{size:>8.1}");
    if let Some(folder) = folder {
        fs::create_dir_all(folder)?;
        fs::write(folder.join(format!("{name}.webp")), &webp)?;
    }
    Ok(median < LONGEST && webp.len() < LARGEST)
}

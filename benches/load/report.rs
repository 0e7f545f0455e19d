//! The figures, and each beside its target.

use std::time::Duration;

use crate::{
    live::{self, BITS_A_SECOND, DELAY, TABLES},
    moves::{CLIENTS, Race},
    population::{SERVERS, WHOLE_LOG_EVERY},
    presses::{Run, STARTING},
    runaways,
    settings::Settings,
    storage::Sizes,
    watching,
};

pub struct Measured {
    /// For each number of games.
    pub runs: Vec<Run>,
    pub beside_runaways: Run,
    pub watched: watching::Run,
    pub delayed: Vec<live::Run>,
    pub slow: live::Run,
    pub race: Race,
    pub stored: Sizes,
}

fn ms(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

/// A percentile of sorted times, in milliseconds.
fn wait(waits: &[Duration], percentile: usize) -> f64 {
    let place = (waits.len() * percentile).div_ceil(100).saturating_sub(1);
    waits.get(place).copied().map_or(f64::NAN, ms)
}

fn kilobytes_a_turn(run: &Run) -> f64 {
    run.uploaded as f64 / 1e3 / run.turns as f64
}

fn calls_a_turn(run: &Run, kind: usize) -> f64 {
    run.calls[kind] as f64 / run.turns as f64
}

fn cpu_a_press(run: &Run, whose: usize) -> f64 {
    ms(run.cpu[whose]) / (run.first_waits.len() + run.waits.len()) as f64
}

pub fn presses(settings: &Settings, runs: &[Run]) {
    let Settings { rate, seconds, .. } = settings;
    println!("\n{rate} presses a second for {seconds} s, timed from when each was due.");
    println!("Delivery is not throttled, and the stand-in answers at once.");
    let row = |label: &str, places: usize, figure: fn(&Run) -> f64| {
        let figures = runs
            .iter()
            .map(|run| format!("{:>10.places$}", figure(run)));
        println!("  {label:<32}{}", String::from_iter(figures));
    };
    row("games in progress", 0, |run| run.games as f64);
    row("presses", 0, |run| run.waits.len() as f64);
    row("moves saved", 0, |run| run.moves as f64);
    row("turns", 0, |run| run.turns as f64);
    row("answer, median (ms)", 1, |run| wait(&run.waits, 50));
    row("answer, 90% (ms)", 1, |run| wait(&run.waits, 90));
    row("answer, 99% (ms)", 1, |run| wait(&run.waits, 99));
    row("answer, slowest (ms)", 1, |run| wait(&run.waits, 100));
    let starting = format!("slowest in the {STARTING} s before (ms)");
    row(&starting, 1, |run| wait(&run.first_waits, 100));
    row("counted calls a turn", 2, |run| calls_a_turn(run, 0));
    row("  sends", 2, |run| calls_a_turn(run, 1));
    row("  edits", 2, |run| calls_a_turn(run, 2));
    row("uploaded a turn (KB)", 1, kilobytes_a_turn);
    row("CPU a press, bot (ms)", 2, |run| cpu_a_press(run, 0));
    row("CPU a press, Postgres (ms)", 2, |run| cpu_a_press(run, 1));
    row("CPU a press, stand-in (ms)", 2, |run| cpu_a_press(run, 2));
    row("bot's peak memory (MB)", 1, |run| run.memory / 1e6);
    row("start to ready (ms)", 0, |run| ms(run.ready_after));
}

pub fn runaways(run: &Run) {
    let [median, high, slowest] = [50, 99, 100].map(|share| wait(&run.waits, share));
    println!("\nThe same beside {} runaway tables.", runaways::TABLES);
    println!("  answer (ms): median {median:.1}, 99% {high:.1}, slowest {slowest:.1}");
}

pub fn watching(run: &watching::Run) {
    let turns = run.notices.len() + run.first_notices.len();
    println!(
        "\n{} live tables within 50 calls a second: {turns} turns, {:.2} calls a turn.",
        watching::TABLES,
        run.calls as f64 / turns as f64
    );
    for (what, times) in [
        ("answer", &run.answers),
        ("turn notice", &run.notices),
        ("a round's first", &run.first_notices),
        ("waiting panel", &run.followed),
    ] {
        let [median, most, high] = [50, 95, 99].map(|share| wait(times, share));
        println!("  {what} (ms): median {median:.1}, 95% {most:.1}, 99% {high:.1}");
    }
}

pub fn delay(run: &live::Run) {
    let tables = run.tables;
    println!("\nLive tables on a fast link: {tables}. A call takes {DELAY:?} at the median.");
    taps(run);
}

pub fn slow_link(run: &live::Run) {
    let megabits = BITS_A_SECOND as f64 / 1e6;
    println!(
        "\n{TABLES} live tables on {megabits} Mbit/s, each tapping a second after its panel changes."
    );
    taps(run);
}

fn taps(run: &live::Run) {
    let live::Run {
        missed,
        without_picture,
        turns,
        ..
    } = run;
    println!(
        "  {} taps, {missed} missed, {without_picture} shown without their picture; {turns} turns; {:.0} KB uploaded",
        run.waits.len() + missed,
        run.uploaded as f64 / 1e3,
    );
    let [median, most, slowest] = [50, 90, 100].map(|share| wait(&run.waits, share));
    println!("  acknowledged (ms): median {median:.0}, 90% {most:.0}, slowest {slowest:.0}");
}

pub fn moves(race: &Race, growth: &Sizes) {
    println!("\n{CLIENTS} clients, a whole turn at one table and then at the next.");
    for (name, runner) in [("moves", &race.service), ("pgbench", &race.pgbench)] {
        let each = |cpu| ms(cpu) / runner.done as f64;
        println!(
            "  {name:<8}{:>6.0} a second; CPU for each: client {:.3} ms, Postgres {:.3} ms",
            runner.rate(),
            each(runner.client_cpu),
            each(runner.postgres_cpu),
        );
    }
    let moves = race.service.done as f64;
    let share = |(kind, &count)| format!("{kind} {:.0}%", count as f64 * 100.0 / moves);
    let shares = Vec::from_iter(race.mix.iter().map(share));
    println!("  {moves} moves: {}", shares.join(", "));
    println!("  growth a move: {}", itemised(growth, moves, "bytes"));
}

pub fn storage(settings: &Settings, finished: [&Sizes; 2], seeded: &Sizes, audited: usize) {
    let Settings { played, log, .. } = settings;
    let [as_played, packed] = finished.map(|sizes| itemised(sizes, *played as f64 * 1e3, "KB"));
    println!("\nStorage, indexes included.");
    println!("  a finished game (gocc, 4 people, mean of {played}), packed: {packed}");
    println!("  the same before any vacuum: {as_played}");
    println!("  the seeded database: {}", itemised(seeded, 1e6, "MB"));
    println!(
        "  Seeded games are in {SERVERS} servers and have their last {log} log entries; \
         one in {WHOLE_LOG_EVERY} has all,\n  and those {audited} replay to their saved states. \
         No reminder or deadline comes due."
    );
}

/// The total, and the tables that make up a hundredth of it or more.
fn itemised(sizes: &Sizes, divisor: f64, unit: &str) -> String {
    let parts = sizes.0.iter().map(|(table, &size)| (table, size as f64));
    let parts = parts.filter(|(_, size)| *size >= sizes.total() / 100.0);
    let parts = Vec::from_iter(parts.map(|(table, size)| format!("{table} {:.0}", size / divisor)));
    format!(
        "{:.0} {unit} ({})",
        sizes.total() / divisor,
        parts.join(", ")
    )
}

/// Says whether all were met.
pub fn targets(settings: &Settings, measured: &Measured) -> bool {
    let Measured {
        runs,
        beside_runaways,
        watched,
        delayed,
        slow,
        race,
        stored,
    } = measured;
    let (small, large) = (&runs[0], &runs[runs.len() - 1]);
    let (games, rate, mut all_met) = (large.games, settings.rate, true);
    println!("\nTargets, with {games} games and {rate} presses a second.");
    let mut row = |label: &str, figure: f64, target: &str, is_met: fn(f64) -> bool| {
        let verdict = if is_met(figure) { "met" } else { "MISSED" };
        println!("  {label:<46}{figure:>8.2}   {target:<14}{verdict}");
        all_met &= is_met(figure);
    };
    let ratio = race.service.rate() / race.pgbench.rate();
    row(
        "moves a second, over pgbench's transactions",
        ratio,
        "0.8 or more",
        |x| x >= 0.8,
    );
    row(
        "`tables` and its indexes, for each game (KB)",
        stored.0["tables"] as f64 / 1e3 / games as f64,
        "under 5",
        |x| x < 5.0,
    );
    row(
        "press to answer, median (ms)",
        wait(&large.waits, 50),
        "under 20",
        |x| x < 20.0,
    );
    for run in runs {
        let label = format!("press to answer, 99% (ms), with {} games", run.games);
        row(&label, wait(&run.waits, 99), "under 25", |x| x < 25.0);
    }
    let rises = [
        ("median", wait(&large.waits, 50) / wait(&small.waits, 50)),
        ("99%", wait(&large.waits, 99) / wait(&small.waits, 99)),
        ("memory", large.memory / small.memory),
    ];
    for (what, rise) in rises.into_iter().filter(|_| runs.len() > 1) {
        let label = format!("{what}, over that with {} games", small.games);
        row(&label, rise, "at most 1.2", |x| x <= 1.2);
    }
    row(
        "99% beside runaway tables, over that without",
        wait(&beside_runaways.waits, 99) / wait(&large.waits, 99),
        "at most 2",
        |x| x <= 2.0,
    );
    let answer = wait(&watched.answers, 99);
    row("live: press to answer, 99% (ms)", answer, "under 50", |x| {
        x < 50.0
    });
    // Of some 300 turns, the slowest few only show whether several rounds ended together.
    let notice = wait(&watched.notices, 95);
    row(
        "live: press to turn notice, 95% (ms)",
        notice,
        "under 250",
        |x| x < 250.0,
    );
    let followed = wait(&watched.followed, 95);
    row(
        "live: press to waiting panel, 95% (ms)",
        followed,
        "under 1000",
        |x| x < 1000.0,
    );
    for run in delayed {
        let label = format!("slow Discord, {} live: pictures lost in 100", run.tables);
        let share = 100.0 * run.without_picture as f64 / run.waits.len() as f64;
        row(&label, share, "at most 1", |x| x <= 1.0);
    }
    row(
        "the bot's peak resident memory (MB)",
        large.memory / 1e6,
        "under 100",
        |x| x < 100.0,
    );
    row(
        "calls a turn against Discord's limit",
        calls_a_turn(large, 0),
        "at most 3",
        |x| x <= 3.0,
    );
    row(
        "uploaded a turn (KB)",
        kilobytes_a_turn(large),
        "at most 70",
        |x| x <= 70.0,
    );
    row(
        "slow link: taps not acknowledged in time",
        slow.missed as f64,
        "none",
        |x| x == 0.0,
    );
    row(
        "slow link: tables left without a picture",
        (TABLES - slow.caught_up) as f64,
        "none",
        |x| x == 0.0,
    );
    row(
        "slowest answer just after a start (s)",
        wait(&large.first_waits, 100) / 1e3,
        "under 1",
        |x| x < 1.0,
    );
    row(
        "start to ready (s)",
        large.ready_after.as_secs_f64(),
        "under 2",
        |x| x < 2.0,
    );
    all_met
}

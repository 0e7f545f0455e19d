use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

const PICTURE: usize = 15_000;

/// Uploads as many pictures as it may for a minute, over a link that they share evenly and
/// with Discord taking `latency` more. Returns the pictures sent, and the most at once at the end.
fn flood(uplink: &mut Uplink, bytes_a_second: f64, latency: Duration) -> (usize, usize) {
    let zero = Instant::now();
    let step = Duration::from_millis(10);
    let mut sending = Vec::new();
    let mut sent = 0;
    let mut most = 0;
    for nth in 0..6000 {
        let now = zero + step * nth;
        while sending.len() < 32 && uplink.has_room(PICTURE, now) {
            sending.push((uplink.begin(PICTURE, true, now), PICTURE as f64, now));
        }
        let on_the_link = sending.iter().filter(|upload| upload.1 > 0.0).count();
        sending.retain_mut(|(id, left, last_sent)| {
            if *left > 0.0 {
                *left -= bytes_a_second * step.as_secs_f64() / on_the_link as f64;
                *last_sent = now;
            }
            let is_done = *left <= 0.0 && now >= *last_sent + latency;
            if is_done {
                uplink.end(*id, true, now);
                sent += 1;
            }
            !is_done
        });
        most = if nth < 3000 { 0 } else { most.max(on_the_link) };
    }
    (sent, most)
}

#[test]
fn a_slow_link_is_kept_busy_with_few_files_at_once() {
    for (bytes_a_second, most_at_once) in [(125_000.0, 20), (32_000.0, 6), (4000.0, 3)] {
        let (sent, most) = flood(&mut Uplink::default(), bytes_a_second, Duration::ZERO);
        let possible = bytes_a_second * 60.0 / PICTURE as f64;
        assert!(sent as f64 > possible * 0.85, "{sent} of {possible}");
        assert!(most <= most_at_once, "{most} at {bytes_a_second}");
    }
}

#[test]
fn a_fast_link_is_not_held_back_by_discords_own_delay() {
    let (sent, _) = flood(&mut Uplink::default(), 1e7, Duration::from_millis(600));
    assert!(sent > 45 * 60, "{sent}");
}

#[test]
fn a_file_that_ran_out_of_time_gets_longer() {
    let mut uplink = Uplink::default();
    let now = Instant::now();
    let first = uplink.timeout_for(PICTURE);
    let id = uplink.begin(PICTURE, true, now);
    uplink.end(id, false, now + first);
    assert!(uplink.timeout_for(PICTURE) > first * 3);
}

#[test]
fn files_that_hang_at_discord_hold_up_others_only_briefly() {
    let mut uplink = Uplink::default();
    let now = Instant::now();
    let quick = uplink.begin(PICTURE, true, now);
    uplink.end(quick, true, now + Duration::from_millis(20));
    let hanging = [(); 5].map(|()| uplink.begin(PICTURE, true, now));
    let later = now + Duration::from_secs(2);
    assert!(uplink.has_room(PICTURE, later));
    let next = uplink.begin(PICTURE, true, later);
    uplink.end(next, true, later + Duration::from_millis(20));
    uplink.end(hanging[0], false, now + HTTP_TIMEOUT);
    assert!(uplink.time_for(PICTURE, now + HTTP_TIMEOUT) < Duration::from_millis(100));
}

/// Log-normal, with a median of 0.8 s.
fn discords_delay(rng: &mut ChaCha8Rng, spread: f64) -> Duration {
    let normal: f64 = (0..12).map(|_| rng.random::<f64>()).sum::<f64>() - 6.0;
    Duration::from_secs_f64(0.8 * (spread * normal).exp())
}

/// Tables on a link with no limit, each tapping a second after its last answer. Every third tap
/// sets off two deliveries. Returns the share of taps for which the link was judged too slow.
fn misjudged(tables: usize, spread: f64) -> f64 {
    const TAPS: usize = 20_000;
    let mut uplink = Uplink::default();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut now = Instant::now();
    let mut taps = 0;
    let mut wrong = 0;
    let mut owed = 0;
    let mut next_taps = vec![now; tables];
    let mut sending = Vec::new();
    while taps < TAPS {
        sending.retain(|&(id, end)| {
            if end <= now {
                uplink.end(id, true, end);
            }
            end > now
        });
        for next in next_taps.iter_mut().filter(|next| **next <= now) {
            taps += 1;
            wrong += usize::from(uplink.time_for(PICTURE, now) > Duration::from_secs(1));
            owed += if taps % 3 == 0 { 2 } else { 0 };
            let end = now + discords_delay(&mut rng, spread);
            sending.push((uplink.begin(PICTURE, true, now), end));
            *next = end + Duration::from_secs(1);
        }
        while owed > 0 && uplink.has_room(PICTURE, now) {
            let end = now + discords_delay(&mut rng, spread);
            sending.push((uplink.begin(PICTURE, true, now), end));
            owed -= 1;
        }
        now += Duration::from_millis(20);
    }
    assert!(owed <= 2 * tables, "{owed} deliveries have been held back");
    wrong as f64 / TAPS as f64
}

#[test]
fn discords_own_delay_is_seldom_taken_for_a_slow_link() {
    for (tables, spread) in [(1, 0.5), (100, 0.5), (1, 0.8), (100, 0.8)] {
        let share = misjudged(tables, spread);
        println!("{tables} tables, spread {spread}: {share}");
        assert!(
            share <= 0.01,
            "{share} with {tables} tables, spread {spread}"
        );
    }
}

#[test]
fn a_link_is_slow_after_three_very_late_files_and_not_once_it_has_been_quick_for_a_minute() {
    let mut uplink = Uplink::default();
    let mut now = Instant::now();
    let mut upload = |seconds: f64| {
        let id = uplink.begin(PICTURE, true, now);
        now += Duration::from_secs_f64(seconds);
        uplink.end(id, true, now);
        uplink.is_slow(now)
    };
    assert_eq!(
        [60.0, 0.5, 8.0, 8.0, 8.0].map(&mut upload),
        [false, false, false, false, true]
    );
    assert_eq!((0..70).filter(|_| upload(1.0)).count(), 59);
}

#[test]
fn files_that_could_wait_go_only_while_they_would_hold_up_no_other() {
    let (mut uplink, now) = (Uplink::default(), Instant::now());
    assert_eq!(uplink.spare(16_000, now), 1);
    let first = uplink.begin(16_000, true, now);
    assert_eq!(uplink.spare(16_000, now), 0);
    let later = now + Duration::from_millis(25);
    uplink.end(first, true, later);
    assert_eq!(uplink.spare(10_000, later), 19);
    uplink.begin(200_000, true, later);
    assert_eq!(uplink.spare(10_000, later), 0);
}

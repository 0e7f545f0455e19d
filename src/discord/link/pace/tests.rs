use super::*;

const SEND: Lane = (Verb::Send, 1);

fn start(share: f64) -> (Pace, Instant) {
    (Pace::new(share), Instant::now())
}

#[test]
fn no_second_holds_more_than_the_share_of_fifty_calls() {
    for (share, least, most) in [(1.0, 45, 49), (0.5, 22, 25), (0.1, 4, 5)] {
        let (mut pace, zero) = start(share);
        let asks = (0..5000).map(|ms| zero + Duration::from_millis(ms));
        let turns: Vec<_> = asks.filter_map(|now| pace.take_turn(now).ok()).collect();
        let second = |&from: &Instant| from..from + Duration::from_secs(1);
        let within = |from| {
            turns
                .iter()
                .filter(|turn| second(from).contains(*turn))
                .count()
        };
        let busiest = turns.iter().map(within).max().unwrap();
        assert!((least..=most).contains(&busiest), "{busiest} at {share}");
    }
}

#[test]
fn a_full_channel_is_told_to_wait_and_others_are_not() {
    let (mut pace, now) = start(1.0);
    for _ in 0..5 {
        assert_eq!(pace.enter_lane(SEND, now), Ok(now));
    }
    assert_eq!(
        pace.enter_lane(SEND, now),
        Err(Failure::NotYet(CHANNEL_WINDOW))
    );
    assert_eq!(pace.enter_lane((Verb::Send, 2), now), Ok(now));
    let nearly = now + Duration::from_secs(5);
    assert_eq!(pace.enter_lane(SEND, nearly), Ok(now + CHANNEL_WINDOW));
}

#[test]
fn the_backoff_doubles_up_to_a_minute_and_a_success_ends_it() {
    let (mut pace, mut now) = start(1.0);
    let mut fail = |pace: &mut Pace| {
        let busy = Failure::Later(Duration::ZERO);
        let Failure::Later(wait) = pace.failed(SEND, busy, Some(500), now) else {
            panic!()
        };
        assert_eq!(pace.enter_lane(SEND, now), Err(Failure::NotYet(wait)));
        now += wait;
        wait.as_secs_f64()
    };
    for least in [1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 60.0, 60.0] {
        assert!((least..=least * 1.5).contains(&fail(&mut pace)));
    }
    pace.succeeded(SEND);
    assert!(fail(&mut pace) <= 1.5);
}

#[test]
fn refusals_in_many_channels_stop_well_short_of_a_ban() {
    let (mut pace, zero) = start(1.0);
    let mut refused = 0;
    for call in 0..24_000 {
        let (lane, now) = ((Verb::Send, call), zero + Duration::from_millis(call * 25));
        if pace.enter_lane(lane, now).is_ok() {
            pace.failed(lane, Failure::NoAccess, Some(403), now);
            refused += 1;
        }
    }
    assert_eq!(refused, 4500);
    assert!(pace.enter_lane(SEND, zero + INVALID_PERIOD).is_ok());
}

#[test]
fn idle_channels_are_forgotten() {
    let (mut pace, zero) = start(1.0);
    for channel in 0..100_000 {
        let now = zero + Duration::from_millis(channel * 20);
        pace.enter_lane((Verb::Edit, channel), now).unwrap();
        assert!(pace.lanes.len() < 600);
    }
}

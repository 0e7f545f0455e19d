use super::*;
use crate::discord::client::stated::Allowance;

const SEND: Lane = (Verb::Send, 1);
const WINDOW: Duration = Duration::from_secs(7);

fn start(share: f64) -> (Pace, Instant) {
    let mut pace = Pace::default();
    pace.set_share(share);
    (pace, Instant::now())
}

fn left(remaining: u32) -> Stated {
    let allowance = Allowance {
        limit: 3,
        remaining,
        reset_after: WINDOW,
    };
    Stated {
        bucket: Some("abc".into()),
        allowance: Some(allowance),
        ..Stated::default()
    }
}

fn enter(pace: &mut Pace, lane: Lane, now: Instant) -> Result<Slot, ResponseErrorKind> {
    match pace.enter(lane, false, now)? {
        Entry::In(place) => Ok(place.unwrap()),
        Entry::Wait(end) => Err(ResponseErrorKind::NotYet(end - now)),
    }
}

/// A call that is answered at once.
fn call(
    pace: &mut Pace,
    lane: Lane,
    stated: &Stated,
    failure: Option<ResponseErrorKind>,
    now: Instant,
) -> Result<(), ResponseErrorKind> {
    let place = enter(pace, lane, now)?;
    let outcome = Outcome {
        stated,
        failure: failure.as_ref(),
        may_be_the_file: false,
    };
    pace.learn(lane, &outcome, now);
    pace.leave(&place);
    Ok(())
}

#[test]
fn no_second_holds_more_than_the_share_of_fifty_calls() {
    for (share, least, most) in [(1.0, 45, 49), (0.5, 22, 25), (0.1, 4, 5)] {
        let (mut pace, zero) = start(share);
        let asks = (0..5000).map(|ms| zero + Duration::from_millis(ms));
        let departures: Vec<_> = asks
            .filter_map(|now| pace.book_departure(now).ok())
            .collect();
        let second = |&from: &Instant| from..from + Duration::from_secs(1);
        let within = |from| {
            departures
                .iter()
                .filter(|departure| second(from).contains(*departure))
                .count()
        };
        let busiest = departures.iter().map(within).max().unwrap();
        assert!((least..=most).contains(&busiest), "{busiest} at {share}");
    }
}

#[test]
fn a_bucket_takes_one_call_until_its_size_is_known_and_then_what_is_left() {
    let (mut pace, now) = start(1.0);
    let first = enter(&mut pace, SEND, now).unwrap();
    assert!(enter(&mut pace, SEND, now).is_err());
    pace.leave(&first);
    call(&mut pace, SEND, &left(2), None, now).unwrap();
    let mut at_once = |now| {
        let places = Vec::from_iter((0..10).flat_map(|_| enter(&mut pace, SEND, now)));
        places.iter().for_each(|place| pace.leave(place));
        places.len()
    };
    assert_eq!((at_once(now), at_once(now + WINDOW)), (2, 3));
}

#[test]
fn routes_with_one_bucket_share_it_in_each_channel_apart() {
    let (mut pace, now) = start(1.0);
    call(&mut pace, (Verb::Edit, 1), &left(1), None, now).unwrap();
    call(&mut pace, SEND, &left(0), None, now).unwrap();
    for lane in [SEND, (Verb::Edit, 1)] {
        assert_eq!(
            enter(&mut pace, lane, now),
            Err(ResponseErrorKind::NotYet(WINDOW))
        );
    }
    for lane in [(Verb::Send, 2), (Verb::Delete, 1)] {
        assert!(enter(&mut pace, lane, now).is_ok());
    }
}

#[test]
fn the_operators_cap_holds_whatever_discord_allows() {
    let (mut pace, now) = start(1.0);
    pace.set_calls_per_channel(2);
    let mut send = |now| call(&mut pace, SEND, &Stated::default(), None, now);
    assert_eq!(
        [send(now), send(now), send(now)],
        [Ok(()), Ok(()), Err(ResponseErrorKind::NotYet(CAP_PERIOD))]
    );
    assert_eq!(send(now + CAP_PERIOD), Ok(()));
}

#[test]
fn a_refusal_is_remembered_for_two_seconds_however_often_it_comes() {
    let (mut pace, mut now) = start(1.0);
    let mut send = |now| {
        call(
            &mut pace,
            SEND,
            &Stated::default(),
            Some(ResponseErrorKind::NoAccess),
            now,
        )
    };
    (0..FREE_REFUSALS).for_each(|_| send(now).unwrap());
    for _ in 0..20 {
        assert_eq!(
            [send(now), send(now)],
            [Ok(()), Err(ResponseErrorKind::NoAccess)]
        );
        now += Duration::from_secs(2);
    }
}

#[test]
fn refusals_in_many_channels_stop_well_short_of_a_ban() {
    let (mut pace, zero) = start(1.0);
    let stated = Stated {
        is_invalid: true,
        ..Stated::default()
    };
    let is_made = |&nth: &u64| {
        let now = zero + Duration::from_millis(nth * 25);
        call(
            &mut pace,
            (Verb::Send, nth),
            &stated,
            Some(ResponseErrorKind::NoAccess),
            now,
        )
        .is_ok()
    };
    assert_eq!((0..24_000).filter(is_made).count(), 4500);
    assert!(enter(&mut pace, SEND, zero + INVALID_PERIOD).is_ok());
}

#[test]
fn idle_channels_and_interactions_are_forgotten() {
    let (mut pace, zero) = start(1.0);
    pace.set_calls_per_channel(5);
    for nth in 0..100_000 {
        let now = zero + Duration::from_millis(nth * 20);
        let verb = [Verb::Edit, Verb::LateAnswer][nth as usize % 2];
        call(&mut pace, (verb, nth), &left(2), None, now).unwrap();
        assert!(pace.len() < 7000);
    }
}

#[test]
fn calls_are_spare_only_while_under_half_of_the_allowance_is_used() {
    let (mut pace, now) = start(1.0);
    assert_eq!(pace.spare(0.5, now), 23);
    (0..20).for_each(|_| _ = pace.book_departure(now).unwrap());
    assert_eq!(pace.spare(0.5, now), 0, "some are still waiting to leave");
    assert_eq!(pace.spare(0.5, now + SECOND / 2), 3);
    (0..20).for_each(|_| _ = pace.book_departure(now).unwrap());
    assert_eq!(
        (pace.spare(0.5, now), pace.spare(0.5, now + 2 * SECOND)),
        (0, 23)
    );
    pace.held_until = now + WINDOW;
    assert_eq!(pace.spare(0.5, now + 2 * SECOND), 0);
}

#[test]
fn ten_dms_open_at_once_and_then_one_in_two_seconds_with_turn_notices_first() {
    let mut pace = Pace::default();
    let lane = (Verb::OpenDm, 0);
    let now = Instant::now();
    let mut open = |at: Instant| {
        let is_spare = pace.has_spare_dm(at).is_ok();
        match pace.enter(lane, false, at) {
            Ok(Entry::In(place)) => {
                place.iter().for_each(|place| pace.leave(place));
                Some(is_spare)
            }
            _ => None,
        }
    };
    let burst = Vec::from_iter(std::iter::from_fn(|| open(now)));
    assert_eq!(burst, [[true; 8].as_slice(), &[false; 2]].concat());
    let minute = (1..=600).filter_map(|tenth| open(now + Duration::from_millis(100 * tenth)));
    assert_eq!(minute.count(), 30);
}

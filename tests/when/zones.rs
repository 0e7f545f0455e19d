use handfoot::host::when::{WhenError, find_zone, suggest_zones, zone_label};
use jiff::tz::{self, TimeZone};

#[test]
fn a_zone_is_found_by_name_city_abbreviation_or_offset() {
    for (typed, meant) in [
        ("america/new york", "America/New_York"),
        ("New York City", "America/New_York"),
        ("EST", "America/New_York"),
        ("Eastern Standard Time", "America/New_York"),
        ("US/Pacific", "America/Los_Angeles"),
        ("São Paulo", "America/Sao_Paulo"),
        ("buenos aires", "America/Argentina/Buenos_Aires"),
        ("Port-au-Prince", "America/Port-au-Prince"),
        ("Calcutta", "Asia/Kolkata"),
        ("OSLO", "Europe/Oslo"),
        ("utc", "UTC"),
        ("GMT+0", "UTC"),
        ("UTC+2", "Etc/GMT-2"),
        ("gmt − 05:00", "Etc/GMT+5"),
        ("+5:30", "Asia/Kolkata"),
    ] {
        assert_eq!(find_zone(typed).as_deref(), Ok(meant), "{typed}");
    }
}

#[test]
fn every_zone_is_found_by_its_own_name_and_by_its_label() {
    for name in tz::db().available() {
        let zone = TimeZone::get(name.as_str()).unwrap();
        if zone.is_primary() && name.as_str().contains('/') {
            for typed in [name.to_string(), zone_label(name.as_str())] {
                assert_eq!(find_zone(&typed), Ok(name.to_string()));
            }
        }
    }
}

#[test]
fn an_unclear_zone_is_refused_with_what_it_might_be() {
    let either = vec!["America/Chicago".into(), "Asia/Shanghai".into()];
    assert_eq!(find_zone("CST"), Err(WhenError::AmbiguousZone(either)));
    let near = WhenError::MisspeltZone("America/Chicago".into());
    assert_eq!(find_zone("chicgao"), Err(near));
    for typed in ["", "the moon", "UTC+15", "UTC+2:17"] {
        assert_eq!(find_zone(typed), Err(WhenError::UnknownZone), "{typed}");
    }
}

#[test]
fn suggestions_put_the_likeliest_zone_first() {
    assert_eq!(suggest_zones("").len(), 25);
    assert!(suggest_zones("").contains(&"UTC".into()));
    for (typed, first) in [
        ("", "America/New_York"),
        ("lon", "Europe/London"),
        ("europe/be", "Europe/Belgrade"),
        ("ist", "Asia/Kolkata"),
        ("utc+2", "Etc/GMT-2"),
        ("sydeny", "Australia/Sydney"),
    ] {
        let zones = suggest_zones(typed);
        assert!(zones.iter().take(2).any(|zone| zone == first), "{zones:?}");
    }
}

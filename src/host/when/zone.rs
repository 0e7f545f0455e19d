//! Time zones, by the names that people know.

use std::sync::LazyLock;

use deunicode::deunicode;
use jiff::tz::{self, TimeZone};

use super::{WhenError, ZONES, words};

const MOST_SUGGESTIONS: usize = 25;

/// Other names for a zone, between commas. The first 25 zones are offered before anything is typed.
/// A name that stands under two zones is ambiguous. An abbreviation means the region that uses it,
/// summer time included.
#[rustfmt::skip]
const KNOWN_AS: &[(&str, &str)] = &[
    ("America/New_York", "et,est,edt,eastern,boston,washington dc,miami,atlanta,philadelphia"),
    ("America/Chicago", "ct,cst,cdt,central,dallas,houston,austin,minneapolis,nashville"),
    ("America/Denver", "mt,mst,mdt,mountain,salt lake city"),
    ("America/Los_Angeles", "pt,pst,pdt,pacific,california,san francisco,seattle,san diego,las vegas"),
    ("America/Phoenix", "mst,arizona"),
    ("America/Anchorage", "akst,akdt,alaska"),
    ("Pacific/Honolulu", "hst,hawaii"),
    ("America/Toronto", "ottawa"),
    ("America/Halifax", "ast,adt,atlantic"),
    ("America/Mexico_City", ""),
    ("America/Sao_Paulo", "brt,rio de janeiro,brasilia"),
    ("Europe/London", "bst,uk,britain,british,england,scotland,wales,edinburgh,manchester"),
    ("Europe/Paris", "france"),
    ("Europe/Berlin", "cet,cest,central european,germany,munich,hamburg,frankfurt"),
    ("Europe/Athens", "eet,eest,eastern european,greece"),
    ("Europe/Moscow", "msk"),
    ("Africa/Johannesburg", "sast,south africa,cape town"),
    ("Asia/Dubai", "gst"),
    ("Asia/Kolkata", "ist,india,delhi,new delhi,mumbai,bangalore,utc+5:30"),
    ("Asia/Singapore", "sgt"),
    ("Asia/Shanghai", "cst,china,beijing"),
    ("Asia/Tokyo", "jst"),
    ("Australia/Sydney", "aet,aest,aedt"),
    ("Pacific/Auckland", "nzst,nzdt,new zealand,wellington"),
    ("UTC", "z,gmt,utc"),
    ("America/Edmonton", "calgary"),
    ("America/St_Johns", "nst,ndt,utc-3:30"),
    ("Asia/Jerusalem", "ist"),
    ("Asia/Kabul", "utc+4:30"),
    ("Asia/Kathmandu", "nepal,utc+5:45"),
    ("Asia/Riyadh", "ast"),
    ("Asia/Seoul", "kst,korea,south korea"),
    ("Asia/Tehran", "utc+3:30"),
    ("Asia/Yangon", "utc+6:30"),
    ("Australia/Adelaide", "acst,acdt,utc+10:30"),
    ("Australia/Brisbane", "aest"),
    ("Australia/Darwin", "acst,utc+9:30"),
    ("Australia/Perth", "awst"),
    ("Europe/Amsterdam", "netherlands"),
    ("Europe/Dublin", "ist,ireland"),
    ("Europe/Lisbon", "wet,west"),
    ("Europe/Madrid", "spain,barcelona"),
    ("Europe/Rome", "italy,milan"),
];

/// Each name that a zone goes by, as a key, with the zone's own name. The best known come first.
static NAMES: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    let mut names = Vec::new();
    for (zone, others) in KNOWN_AS {
        let city = zone.rsplit('/').next();
        let others = others.split_terminator(',').chain(city);
        names.extend(others.map(|name| (key(name), zone.to_string())));
    }
    let well_known = names.len();
    for name in tz::db().available() {
        let name = name.as_str();
        let zone = TimeZone::get(name).ok();
        let Some(primary) = zone.as_ref().and_then(TimeZone::primary_iana_name) else {
            continue;
        };
        // The last part of `Etc/GMT+2` would read as the opposite offset.
        let city = name.rsplit_once('/').filter(|(area, _)| *area != "Etc");
        let city = city.map(|(_, city)| city);
        for name in city.into_iter().chain([name]).map(key) {
            if !names[..well_known].iter().any(|(known, _)| *known == name) {
                names.push((name, primary.to_owned()));
            }
        }
    }
    names
});

/// A name without its case, accents, spaces or punctuation; an offset keeps its sign.
fn key(name: &str) -> String {
    let name = deunicode(name).to_lowercase();
    let has_digits = name.contains(|c: char| c.is_ascii_digit());
    let counts = |c: &char| c.is_ascii_alphanumeric() || has_digits && matches!(c, '+' | '-');
    name.chars().filter(counts).collect()
}

/// The IANA name of the zone that was meant.
pub fn find_zone(text: &str) -> Result<String, WhenError> {
    let text = words::tidy(text, ZONES)?;
    let typed = key(&text);
    let typed = offset_key(&typed).unwrap_or(typed);
    let suffixes = [
        "",
        "time",
        "standardtime",
        "daylighttime",
        "summertime",
        "city",
    ];
    for name in suffixes.iter().filter_map(|end| typed.strip_suffix(end)) {
        let mut zones = zones_where(|known| known == name);
        match zones.len() {
            0 => {}
            1 => return Ok(zones.remove(0)),
            _ => return Err(WhenError::AmbiguousZone(zones)),
        }
    }
    Err(nearest(&typed).map_or(WhenError::UnknownZone, WhenError::MisspeltZone))
}

/// The key of an offset such as `utc+2`, `gmt-0500` or `+530`.
fn offset_key(typed: &str) -> Option<String> {
    let offset = typed.trim_start_matches("utc").trim_start_matches("gmt");
    let (sign, digits) = offset.split_at_checked(1)?;
    let number: u32 = words::whole(digits)?;
    let (hours, minutes) = match digits.len() {
        ..=2 => (number, 0),
        _ => (number / 100, number % 100),
    };
    // The database's own signs are the other way round.
    match (sign, hours, minutes) {
        ("+" | "-", 0, 0) => Some("utc".into()),
        ("+", _, 0) => Some(format!("etcgmt-{hours}")),
        ("-", _, 0) => Some(format!("etcgmt+{hours}")),
        ("+" | "-", ..) => Some(format!("utc{sign}{hours}{minutes:02}")),
        _ => None,
    }
}

/// A zone as it is shown: `America/New York`, and `UTC+2` for `Etc/GMT-2`.
pub fn zone_label(name: &str) -> String {
    let offset = name.strip_prefix("Etc/GMT");
    match offset.and_then(|hours| hours.parse::<i32>().ok()) {
        Some(hours_behind) => format!("UTC{:+}", -i64::from(hours_behind)),
        None => name.replace('_', " "),
    }
}

/// Zones for autocomplete, best first. `find_zone` accepts each of them, and its label too.
pub fn suggest_zones(partial: &str) -> Vec<String> {
    let Ok(text) = words::tidy(partial, ZONES) else {
        return Vec::new();
    };
    let typed = key(&text);
    let mut zones = Vec::from_iter(find_zone(&text));
    let is_place = |zone: &String| !zone.starts_with("Etc/");
    let similar = [
        zones_where(|known| known == typed),
        zones_where(|known| known.starts_with(&typed)),
        zones_where(|known| known.contains(&typed)),
    ];
    for zone in similar.into_iter().flatten().filter(is_place) {
        if zones.len() < MOST_SUGGESTIONS && !zones.contains(&zone) {
            zones.push(zone);
        }
    }
    if zones.is_empty() {
        zones.extend(nearest(&typed));
    }
    zones
}

fn zones_where(fits: impl Fn(&str) -> bool) -> Vec<String> {
    let mut zones = Vec::new();
    for (_, zone) in NAMES.iter().filter(|(name, _)| fits(name)) {
        if zones.len() < MOST_SUGGESTIONS && !zones.contains(zone) {
            zones.push(zone.clone());
        }
    }
    zones
}

/// The zone of a place name that is a slip or two away.
fn nearest(typed: &str) -> Option<String> {
    let slips = (typed.len() / 4).min(2);
    let is_word = typed.bytes().all(|byte| byte.is_ascii_alphabetic());
    let near = NAMES
        .iter()
        .filter(|(name, _)| is_word && name.len().abs_diff(typed.len()) <= slips)
        .map(|(name, zone)| (strsim::osa_distance(name, typed), zone));
    let (distance, zone) = near.min_by_key(|(distance, _)| *distance)?;
    (distance <= slips).then(|| zone.clone())
}

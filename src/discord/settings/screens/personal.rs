//! A person's settings, and their time away.

use jiff::{SignedDuration, Timestamp, tz::TimeZone};

use crate::{
    discord::kit::{
        Button, Choice, Id, Message, Preference, Tone, day_and_time, paragraphs, title,
    },
    discord::settings::switches::{MEANINGS, SWITCHES, switch_rows},
    engine::BookKind,
    host::{
        Away, Caller, Settings, Table,
        when::{suggest_zones, zone_label},
    },
    ids::PersonId,
    render::BookNames,
};

const QUIET_HOURS: [(&str, &str); 5] = [
    ("off", "No quiet hours"),
    ("21:00-07:00", "9 pm to 7 am"),
    ("22:00-07:00", "10 pm to 7 am"),
    ("22:00-09:00", "10 pm to 9 am"),
    ("23:00-08:00", "11 pm to 8 am"),
];
const DAYS_AWAY: [(i64, &str); 4] = [(1, "A day"), (3, "3 days"), (7, "A week"), (14, "2 weeks")];

fn button(to: Preference, label: &str) -> Button {
    Button::new(Id::Preference(to), label, Tone::Plain)
}

fn clock(settings: &Settings, now: Timestamp) -> String {
    let zone = match &settings.zone {
        Some(zone) => {
            let time = now
                .to_zoned_datetime(settings.time_zone())
                .strftime("%H:%M");
            format!("`{}`, where it is {time}", zone_label(zone))
        }
        None => "not set, so UTC".into(),
    };
    let quiet = match settings.quiet {
        Some(hours) => format!("{hours}. Nothing notifies you then, and your clock stops"),
        None => "none".into(),
    };
    format!("**Time zone:** {zone}.\n**Quiet hours:** {quiet}.")
}

pub fn settings(settings: &Settings, now: Timestamp, caller: &Caller) -> Message {
    let text = paragraphs([clock(settings, now), MEANINGS.into()]);
    let autopilot = format!("Autopilot: {}", settings.autopilot.name());
    let of_server = [
        button(Preference::BookNames, "Names for books"),
        button(Preference::ServerZone, "Server's time zone"),
    ];
    switch_rows(Message::page(text), &SWITCHES, settings)
        .with_buttons([
            button(Preference::Hours, "Quiet hours"),
            Button::new(Id::Autopilot(None, None), autopilot, Tone::Plain),
        ])
        .with_buttons(of_server.into_iter().filter(|_| caller.manages))
}

pub fn hours(settings: &Settings, now: Timestamp) -> Message {
    let others = "For any others, type `/settings`, and choose `zone` or `quiet_hours`.";
    let spells = QUIET_HOURS.map(|(value, label)| Choice::new(value, label));
    Message::page(paragraphs([clock(settings, now), others.into()]))
        .with_menu(
            Id::Preference(Preference::Zone),
            "Where are you?",
            usual_zones(),
        )
        .with_menu(
            Id::Preference(Preference::Quiet),
            "When do you sleep?",
            spells,
        )
        .with_buttons([button(Preference::All, "Back")])
}

fn usual_zones() -> impl Iterator<Item = Choice> {
    (suggest_zones("").into_iter()).map(|zone| Choice::new(&zone, zone_label(&zone)))
}

/// For a manager.
pub fn server_zone(zone: &TimeZone) -> Message {
    Message::text(format!(
        "This server's months and years go by `{}`. For a zone that is not here, type `/season zone`.",
        zone_label(zone.iana_name().unwrap_or("UTC"))
    ))
    .with_menu(Id::Preference(Preference::ServerZone), "Where is the club?", usual_zones())
}

/// For a manager: what the whole server calls its books.
pub fn book_names(chosen: BookNames) -> Message {
    let words = |names: BookNames| [BookKind::Clean, BookKind::Dirty].map(|kind| names.word(kind));
    let choices = BookNames::ALL.map(|names| Choice {
        chosen: names == chosen,
        ..Choice::new(names.word(BookKind::Clean), words(names).join(" and "))
    });
    let [without, with] = words(chosen);
    Message::text(format!(
        "In this server a book with no wilds is **{without}**, and one with wilds is **{with}**."
    ))
    .with_menu(Id::Preference(Preference::BookNames), "Choose", choices)
}

/// `tables` are the person's own.
pub fn away(person: PersonId, settings: &Settings, tables: &[Table], now: Timestamp) -> Message {
    let Some(away) = settings.away_at(now) else {
        let spell = |(days, label)| {
            let away = Away {
                until: now + SignedDuration::from_hours(24 * days),
                computer_plays: false,
            };
            Button::new(Id::Away(Some(away)), label, Tone::Plain)
        };
        return Message::text(
            "You are not away. For how long are you going? You can also type `/away until:` with a day, such as `Monday` or `Jan 5`.",
        )
        .with_buttons(DAYS_AWAY.map(spell));
    };
    let shorter_wait = |table: &Table| {
        let how_long = match table.stops_waiting_for(person)? {
            end if end <= now => "does not wait".into(),
            end => format!("waits only until {}", day_and_time(end)),
        };
        Some(format!("- {} {how_long}.", title(table)))
    };
    let exceptions = Vec::from_iter(tables.iter().filter_map(shorter_wait));
    let (meanwhile, instead) = if away.computer_plays {
        ("The computer plays your turns", "Have my tables wait")
    } else if exceptions.is_empty() {
        ("Your tables wait for you", "Let the computer play")
    } else {
        (
            "Not every table will wait that long",
            "Let the computer play",
        )
    };
    let other = Away {
        computer_plays: !away.computer_plays,
        ..away
    };
    let until = day_and_time(away.until);
    let page = Message::page(exceptions.join("\n"));
    (page.headed(format!("You are away until {until}. {meanwhile}."))).with_buttons([
        Button::new(Id::Away(None), "I'm back", Tone::Good),
        Button::new(Id::Away(Some(other)), instead, Tone::Plain),
    ])
}

pub fn which_date(readings: [Away; 2], settings: &Settings) -> Message {
    let button = |away: Away| {
        let back = away.until.to_zoned_datetime(settings.time_zone());
        let label = back.strftime("%a %-d %B, %H:%M").to_string();
        Button::new(Id::Away(Some(away)), label, Tone::Main)
    };
    Message::text("That could mean two times. When are you back?")
        .with_buttons(readings.map(button))
}

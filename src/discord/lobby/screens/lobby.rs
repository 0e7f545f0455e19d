//! The public message before the deal.

use jiff::Timestamp;

use crate::{
    discord::{
        kit::{
            Action, Bot, Button, Choice, FAST_GAME, Forecasts, Id, Message, Pace, Tone, amendments,
            button, mentioning, paragraphs, terms_in_words, time_from_now, title,
        },
        play,
    },
    engine::text::{count, listed, plural},
    host::Table,
    ids::PersonId,
    render::names::escape,
};

pub async fn public(bot: &Bot, table: &Table, pings: &[PersonId], may_attach: bool) -> Message {
    let (Some(closes), Some(place)) = (table.lobby_closes(), table.place()) else {
        return play::screens::public_table(table, pings, may_attach);
    };
    let people = Vec::from_iter(table.seats().ids());
    let paces = bot
        .service
        .paces(place.server, &people)
        .await
        .unwrap_or_default();
    mentioning(pings, lobby(&bot.forecasts, table, closes, &paces).await)
}

/// `paces` are the mean seconds a turn of those whose earlier games are known.
pub async fn lobby(
    forecasts: &Forecasts,
    table: &Table,
    closes: Timestamp,
    paces: &[(PersonId, f64)],
) -> Message {
    let rules = table.rules();
    let seats = table.seats();
    let chairs = table.seats().chairs();
    let seated = chairs.len();
    let size = seats.size_in_view(rules);
    let closes = time_from_now(closes);
    let awaited = seats.invited().count();
    let next = match size - seated {
        0 if awaited > 0 => format!(
            "It starts when {} said yes.",
            plural(awaited, "one more has", "the others have")
        ),
        0 => "The host can press **Start**.".into(),
        more => format!("Waiting for {}.", count(more, "more player")),
    };
    let text = paragraphs([
        sides(table),
        next,
        guests(table),
        amendments(table),
        terms_in_words(rules, table.base(), table.allowance()),
        (if table.is_fast() { FAST_GAME } else { "" }).into(),
        forecasts
            .describe(rules, size, &Pace::at(table, size, paces))
            .await,
        format!("If it has not started, this table closes {closes}."),
    ]);
    let plain = |action, label| button(table, action, label, Tone::Plain);
    let start = if table.can_start() {
        Tone::Good
    } else {
        Tone::Plain
    };
    let mut more = vec![
        plain(Action::Rules, "Rules"),
        plain(Action::AskForRules, "Change rules"),
    ];
    more.push(if table.is_fast() {
        plain(Action::MakeSlow, "Fast game: on")
    } else {
        plain(Action::MakeFast, "Fast game: off")
    });
    if seated > seats.people().count() {
        more.push(plain(Action::Unfill, "Remove a computer"));
    }
    if seats.side_size_in_view(rules) > 1 && seated > 2 {
        more.push(plain(Action::AskForTeams, "Arrange partners"));
    }
    let heading = match awaited {
        0 => "Hand and Foot. Press Join to play.",
        _ => "A rematch. Press Join to say yes, or Leave to say no.",
    };
    let has_partners = seats.side_size_in_view(rules) > 1 && seats.people().count() > 1;
    let partners = seats.people().filter(|_| has_partners);
    let partners = partners.map(|(chair, person)| Choice::new(person.id, &chairs[chair].name));
    let title = title(table);
    let menu = Id::Table(table.id(), Action::Partner);
    Message::page(text)
        .headed(format!("{title}: {heading}"))
        .with_buttons([
            button(table, Action::Join, "Join", Tone::Main),
            plain(Action::Leave, "Leave"),
            button(table, Action::Start, "Start", start),
        ])
        .with_buttons(ways_to_fit(table))
        .with_buttons(more)
        .with_menu(menu, "Choose your partner", partners)
}

/// For a table that cannot start as it is: computers to make up the number, or rules that fit.
pub fn ways_to_fit(table: &Table) -> Vec<Button> {
    let seated = table.seats().chairs().len();
    if table.rules().players.contains(&seated) {
        return Vec::new();
    }
    let other_rules = table
        .fitting_rules()
        .and_then(|change| change.rules)
        .map(|set| {
            let label = format!("Play {} with {seated}", set.rules.name);
            button(table, Action::UseFittingRules, &label, Tone::Plain)
        });
    let fill = button(table, Action::Fill, "Fill with computers", Tone::Plain);
    [fill].into_iter().chain(other_rules).collect()
}

fn guests(table: &Table) -> String {
    let names = listed(table.standing_guests().map(|id| format!("<@{id}>")), "and");
    match (table.is_invite_only(), names.is_empty()) {
        (true, true) => "By invitation only.".into(),
        (true, false) => format!("By invitation only. Still to join: {names}."),
        (false, true) => String::new(),
        (false, false) => format!("Invited: {names}."),
    }
}

/// Where the host arranges the partners.
pub fn teams(table: &Table) -> Message {
    let seats = table.seats();
    let chairs = table.seats().chairs();
    let most = seats.side_size_in_view(table.rules()).min(chairs.len());
    let choices = chairs
        .iter()
        .map(|chair| Choice::new(chair.tag(), &chair.name));
    let menu = Id::Table(table.id(), Action::TeamUp);
    let has_teams = chairs.iter().any(|it| it.team.is_some());
    Message::page(sides(table))
        .headed(format!(
            "The sides at {}. Your choice comes before the players' own.",
            title(table)
        ))
        .with_menu_of_several(
            menu,
            "Choose who plays together",
            choices.filter(|_| most > 1),
            2..=most as u8,
        )
        .with_buttons(
            has_teams.then(|| button(table, Action::UndoTeams, "Let them choose", Tone::Plain)),
        )
}

/// One line a side, as they would sit if the cards were dealt now.
fn sides(table: &Table) -> String {
    let seats = table.seats();
    let rules = table.rules();
    let occupant = |side: &[usize], nth: usize| {
        let Some(chair) = side.get(nth).map(|&chair| &seats.chairs()[chair]) else {
            return "*empty seat*".to_string();
        };
        let wish = chair.person().and_then(|person| person.partner);
        let unmet = wish.filter(|&wish| seats.seat_of(wish).is_none_or(|at| !side.contains(&at)));
        let host = chair.person().filter(|it| seats.host() == Some(it.id));
        let remarks = [
            host.map(|_| "host".to_string()),
            chair.computer().map(|level| level.to_string()),
            chair
                .person()
                .filter(|it| it.invited)
                .map(|_| "invited".into()),
            unmet.map(|partner| format!("would like <@{partner}>")),
        ];
        match Vec::from_iter(remarks.into_iter().flatten()).join(", ") {
            remarks if remarks.is_empty() => format!("**{}**", escape(&chair.name)),
            remarks => format!("**{}** ({remarks})", escape(&chair.name)),
        }
    };
    let line = |side: &Vec<usize>| {
        let names = (0..seats.side_size_in_view(rules)).map(|nth| occupant(side, nth));
        format!("- {}", Vec::from_iter(names).join(" & "))
    };
    Vec::from_iter(seats.sides_in_view(rules).iter().map(line)).join("\n")
}

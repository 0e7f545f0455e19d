//! The public message before the deal.

use crate::{
    discord::{
        kit::{
            Action, Bot, Button, Choice, Forecasts, Id, Message, Pace, Tone, amendments, button,
            mentioning, paragraphs, series, time_from_now, title,
        },
        play,
    },
    engine::{
        rules::{audience, preset},
        text::{count, listed, plural},
    },
    host::{Series, Table, house_rules::RARELY, when::describe},
    ids::PersonId,
    render::names::escape,
};

pub async fn public(bot: &Bot, table: &Table, pings: &[PersonId], may_attach: bool) -> Message {
    if table.lobby_closes().is_none() {
        return play::screens::public_table(table, pings, may_attach);
    }
    let paces = paces(bot, table).await;
    let series = bot.service.series(table).await.unwrap_or_default();
    mentioning(pings, lobby(&bot.forecasts, table, &paces, &series).await)
}

/// The mean seconds a turn of those whose earlier games are known.
async fn paces(bot: &Bot, table: &Table) -> Vec<(PersonId, f64)> {
    let Some(place) = table.place() else {
        return Vec::new();
    };
    let people = Vec::from_iter(table.seats().ids());
    let paces = bot.service.paces(place.server, &people).await;
    paces.unwrap_or_default()
}

/// What a lobby keeps behind **Rules**. Empty for any other table.
pub async fn outlook(bot: &Bot, table: &Table) -> String {
    let Some(closes) = table.lobby_closes().map(time_from_now) else {
        return String::new();
    };
    let size = table.seats().size_in_view(table.rules());
    let pace = Pace::at(table, size, &paces(bot, table).await);
    let length = bot.forecasts.describe(table.rules(), size, &pace).await;
    format!(
        "{length}\nIf your time runs out, the computer plays that turn.\nIf it has not started, this table closes {closes}."
    )
}

/// The rules by name, the game's length and the time for a turn.
/// Old opponents need not be told whom the rules are for.
async fn terms(
    forecasts: &Forecasts,
    table: &Table,
    paces: &[(PersonId, f64)],
    has_met: bool,
) -> String {
    let rules = table.rules();
    let size = table.seats().size_in_view(rules);
    let is_preset = |base: &&str| preset(base).is_some_and(|it| it.name == rules.name);
    let audience = table.base().filter(is_preset).and_then(audience);
    let audience = audience.map_or(format!("For {}", rules.sizes_in_words()), Into::into);
    let length = match rules.rounds() {
        Some(rounds) => count(rounds, "round"),
        None => format!("To {} points", rules.target_score),
    };
    let time = (forecasts.in_brief(table, size, &Pace::at(table, size, paces))).await;
    let turn = table
        .allowance()
        .map(|it| format!("{} a turn", describe(it)));
    let turn = turn.unwrap_or("No deadline".into());
    let name = escape(&rules.name);
    let audience = if has_met {
        String::new()
    } else {
        format!(" · {audience}.")
    };
    let mut text = format!("**{name}**{audience}\n{length}, {time}. {turn}.");
    if table.is_fast() {
        text += "\nAutopilot plays routine turns (optional).";
    } else if table.is_unaided() {
        text += "\nNo suggestions, and no autopilot.";
    }
    if forecasts.of(rules, size).await.rounds_gone_out < RARELY {
        text += "\n⚠️ Rounds will rarely end with someone out.";
    }
    text
}

pub async fn lobby(
    forecasts: &Forecasts,
    table: &Table,
    paces: &[(PersonId, f64)],
    wins: &Series,
) -> Message {
    let rules = table.rules();
    let seats = table.seats();
    let chairs = table.seats().chairs();
    let seated = chairs.len();
    let awaited = seats.invited().count();
    let next = match seats.size_in_view(rules) - seated {
        0 if awaited > 0 => format!(
            "It starts when {} said yes.",
            plural(awaited, "one more has", "the others have")
        ),
        0 => "Ready to **Start**.".into(),
        more => format!("Waiting for {}.", count(more, "more player")),
    };
    let text = paragraphs([
        format!("{}\n{next}", sides(table)),
        series(table, wins),
        guests(table),
        amendments(table).pop().unwrap_or_default(),
        terms(forecasts, table, paces, wins.games() > 0).await,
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
    more.push(if table.is_unaided() {
        plain(Action::AllowSuggestions, "Suggestions: off")
    } else if table.is_fast() {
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
        0 => "Your cards come by DM.",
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
    let occupant = |side: &[usize], chair: usize| {
        let chair = &seats.chairs()[chair];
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
        let names = side.iter().map(|&chair| occupant(side, chair));
        format!("- {}", Vec::from_iter(names).join(" & "))
    };
    let sides = seats.sides_in_view(rules);
    Vec::from_iter(sides.iter().filter(|side| !side.is_empty()).map(line)).join("\n")
}

//! A day's results, for someone who has played and for the channel.

use crate::{
    discord::{
        history::screens::{lead_in_words, placing},
        kit::{
            Action, Button, Id, Message, Page, Tone, page_button, paragraphs, time_from_now, title,
        },
    },
    engine::text::{count, listed},
    host::{Daily, Table},
    ids::{PersonId, TableId},
    render::{names::escape, text::Style},
    store::Finisher,
};

const MOST_LISTED: usize = 10;
const MOST_NAMED: usize = 3;

pub fn terms(table: &Table) -> String {
    let ends = table.daily().map(|it| time_from_now(it.ends));
    format!(
        "Everyone here gets these cards: one round, one try, no suggestions. It ends {}.",
        ends.unwrap_or_default()
    )
}

/// `earlier` is the person's table at a day that is over.
pub fn so_far(today: &Daily, table: &Table, person: PersonId, earlier: Option<TableId>) -> Message {
    let next = table.daily().map(|it| time_from_now(it.ends));
    let next = format!("The next deal comes {}.", next.unwrap_or_default());
    let earlier = earlier.map(|id| {
        Button::new(
            Id::Table(id, Action::HandAside),
            "My last deal",
            Tone::Plain,
        )
    });
    let Some(own) = today.placing(person) else {
        let text = format!(
            "{} · You ended your try before the round was over. {next}",
            title(table)
        );
        return Message::text(text).with_buttons(earlier);
    };
    let text = paragraphs([placing(table, own, Style::Markdown), ranking(today), next]);
    let review = page_button(table, Page::Review(1, 0), "My review");
    (Message::page(text).headed(title(table))).with_buttons([review].into_iter().chain(earlier))
}

/// The post for a day that is over. It mentions nobody.
pub fn results(day: &Daily) -> Message {
    let best = day.finishers.iter().filter(|it| it.place == 1);
    let lead = day.finishers.first().map_or(0, |it| it.lead);
    let best_played = day.best_played().find_map(|it| it.given_away).map(|lost| {
        let lost = match lost {
            0 => "no clear mistake".into(),
            _ => format!("about {} points given away", Style::Markdown.points(lost)),
        };
        format!(
            "\n**Best played:** {}, with {lost}",
            names(day.best_played())
        )
    });
    let honours = [
        format!(
            "**Best score:** {}, {}{}",
            names(best),
            lead_in_words(lead, Style::Markdown),
            best_played.unwrap_or_default()
        ),
        format!(
            "**The expert computer:** {}",
            lead_in_words(day.expert_lead(), Style::Markdown)
        ),
        format!("**This server's streak:** {}", count(day.streak(), "day")),
    ];
    let players = count(day.finishers.len(), "player");
    let date = day.date().strftime("%-d %B");
    Message::page(paragraphs([honours.join("\n"), ranking(day)]))
        .headed(format!("**Daily deal, {date}** · {players}"))
        .with_buttons([Button::new(Id::Daily, "Play today's deal", Tone::Main)])
}

fn names<'a>(people: impl Iterator<Item = &'a Finisher>) -> String {
    let mut names = Vec::from_iter(people.map(|it| escape(&it.name)));
    if names.len() > MOST_NAMED + 1 {
        let others = names.drain(MOST_NAMED..).count();
        names.push(count(others, "other"));
    }
    listed(names, "and")
}

fn ranking(day: &Daily) -> String {
    let line = |it: &Finisher| {
        let lead = lead_in_words(it.lead, Style::Markdown);
        format!("**{}** {}, {lead}", it.place, escape(&it.name))
    };
    Vec::from_iter(day.finishers.iter().take(MOST_LISTED).map(line)).join("\n")
}

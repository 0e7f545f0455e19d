//! A pad's own message: the round under way, the scores, and what to press next.

use super::{
    step::{FormKind, Step, Word},
    words::{escaped_names, scene, side_label, side_name, title},
};
use crate::{
    discord::kit::{Bot, Button, Interaction, Message, Outcome, Reader, Reply, Tone, paragraphs},
    engine::{
        PublicView, Rank, Scoring,
        pad::{Edit, Ending},
        text::{listed, plural},
    },
    host::{Settings, pad::Pad},
    render::{BookNames, Drawing, Look, names::escape, text},
    store::Status,
};

/// For the channel. It is drawn large if any of its players needs that.
pub async fn shared_page(bot: &Bot, pad: &Pad, may_attach: bool) -> Message {
    let reader = Reader {
        large_print: (bot.service.anyone_needs_large_print(&pad.members()).await)
            .unwrap_or_default(),
        ..Reader::with(&Settings::default(), may_attach)
    };
    let books = bot.service.book_names(pad.server()).await;
    page(pad, reader, books.unwrap_or_default())
}

/// For the caller alone, under a note that may be empty.
pub async fn show(interaction: &Interaction, pad: &Pad, note: &str) -> Outcome {
    let mut page = page(
        pad,
        interaction.reader().await?,
        interaction.book_names().await?,
    );
    page.content = format!("{note}\n{}", page.content).trim_start().into();
    Ok(Reply::aside(interaction, page))
}

fn page(pad: &Pad, reader: Reader, books: BookNames) -> Message {
    let view = pad.view();
    let look = Look {
        books,
        large_print: reader.large_print,
    };
    let (escaped, style) = (escaped_names(pad), reader.style);
    let written = scene(pad, &escaped, &view, look);
    let scored = view.scores.len();
    let (state, mut parts) = match pad.status() {
        _ if pad.is_void() => (
            "Voided".into(),
            vec!["This game counts for nothing.".into()],
        ),
        Status::Playing => (written.round_name(scored), vec![round_terms(pad, &view)]),
        _ => ("Over".into(), vec![text::result(written, style, None)]),
    };
    parts.push(match scored {
        0 => Vec::from_iter((0..view.sides.len()).map(|it| side_name(pad, it))).join(" against "),
        _ => text::scores(written, style),
    });
    parts.push(corrections(&view));
    parts.push(match pad.status() {
        Status::Playing => round_so_far(pad, scored),
        Status::Finished if !pad.is_void() => confirmations(pad),
        _ => String::new(),
    });
    if let Some(last) = scored.checked_sub(1).filter(|_| reader.needs_words()) {
        parts.push(text::round_sheet(written, last, style));
    }
    let drawn = pad
        .players()
        .iter()
        .map(|it| it.username.as_ref().unwrap_or(&it.name));
    let drawn = Vec::from_iter(drawn.cloned());
    let picture =
        (reader.pictures && scored > 0).then(|| Drawing::scores(scene(pad, &drawn, &view, look)));
    let (first, rest) = buttons(pad, scored);
    Message::page(paragraphs(parts))
        .headed(format!("{} · {state}", title(pad)))
        .with_picture(picture)
        .with_even_rows(first)
        .with_buttons(rest)
        .naming_books(books)
}

fn round_terms(pad: &Pad, view: &PublicView) -> String {
    let dealer = &pad.players()[view.round % pad.players().len()];
    let ranks: Vec<Rank> = view.rules.needed_ranks().collect();
    let sides = 0..view.sides.len();
    let minimums = if sides
        .clone()
        .all(|side| view.minimum(side) == view.minimum(0))
    {
        format!("**{}** points", view.minimum(0))
    } else {
        let of_side = |side: usize| {
            format!(
                "**{}** for {}",
                view.minimum(side),
                escape(&pad.players()[side].name)
            )
        };
        listed(sides.map(of_side), "and")
    };
    format!(
        "**{}** deals. Going down takes {minimums}, and going out {}.",
        escape(&dealer.name),
        view.rules.books_to_go_out().naming(&ranks)
    )
}

fn corrections(view: &PublicView) -> String {
    let corrected = (1..)
        .zip(&view.scores)
        .filter(|it| it.1.scoring == Scoring::Corrected);
    match Vec::from_iter(corrected.map(|(number, _)| number)) {
        rounds if rounds.is_empty() => String::new(),
        rounds => format!(
            "Corrected: {} {}.",
            plural(rounds.len(), "round", "rounds"),
            listed(rounds, "and")
        ),
    }
}

fn round_so_far(pad: &Pad, number: usize) -> String {
    let (round, score) = (
        pad.sheet().round(number),
        pad.sheet().score(number, pad.rules()),
    );
    let mut lines = Vec::new();
    for (side, count) in round.counts.iter().enumerate() {
        let points = text::Style::Markdown.points(score.sides[side].total());
        let rest = if count.is_made(pad.rules()) {
            "this round"
        } else {
            "in bonuses so far"
        };
        lines.extend(
            (count.lines().next()).map(|_| format!("{}: {points} {rest}.", side_name(pad, side))),
        );
    }
    lines.push(match round.ending {
        None => "When the round is over, tap who went out.".into(),
        Some(Ending::NobodyOut) => "Nobody went out. Now score each side.".into(),
        Some(Ending::Out(seat)) => {
            format!(
                "**{}** went out. Now score each side.",
                escape(&pad.players()[seat].name)
            )
        }
    });
    lines.join("\n")
}

fn confirmations(pad: &Pad) -> String {
    let members = |has_confirmed: bool| {
        let members = pad.players().iter().filter(|it| it.person.is_some());
        let those = members.filter(|it| it.has_confirmed == has_confirmed);
        listed(those.map(|it| format!("**{}**", escape(&it.name))), "and")
    };
    match (members(true), members(false)) {
        _ if pad.is_rated() => "Everyone has confirmed this game, so it is rated.".into(),
        (done, awaited) => {
            let done = (!done.is_empty()).then(|| format!("Confirmed by {done}."));
            let awaited = (!awaited.is_empty())
                .then(|| format!("{awaited} can press **Confirm** to have it count in `/stats`."));
            Vec::from_iter(done.into_iter().chain(awaited)).join(" ")
        }
    }
}

pub fn count_buttons(pad: &Pad, round: usize) -> Vec<Button> {
    let counts = pad.sheet().round(round).counts.into_iter().enumerate();
    Vec::from_iter(counts.map(|(side, count)| {
        let (verb, tone) = if count.is_made(pad.rules()) {
            ("Change", Tone::Plain)
        } else {
            ("Score", Tone::Main)
        };
        let label = format!("{verb} {}", side_label(pad, side));
        Step::Open(FormKind::Count(round, side)).button(pad, label, tone)
    }))
}

/// What comes next, and the others.
fn buttons(pad: &Pad, round: usize) -> (Vec<Button>, Vec<Button>) {
    let more = Word::More.button(pad, "More");
    if pad.status() != Status::Playing {
        let is_awaited = pad
            .players()
            .iter()
            .any(|it| it.person.is_some() && !it.has_confirmed);
        let confirm = (is_awaited && pad.status() == Status::Finished && !pad.is_void())
            .then(|| Step::Confirm(pad.fingerprint()).button(pad, "Confirm", Tone::Good));
        let download = (round > 0).then(|| Word::Download.button(pad, "Download"));
        return (
            Vec::new(),
            confirm.into_iter().chain(download).chain([more]).collect(),
        );
    }
    let totals = (pad.event())
        .map(|_| Step::Open(FormKind::Totals).button(pad, "Final scores", Tone::Plain));
    let rest = totals.into_iter().chain([more]);
    if pad.sheet().round(round).ending.is_some() {
        return (count_buttons(pad, round), rest.collect());
    }
    let ending = |ending, label: &str, tone| {
        let seen = pad.fingerprint_for(&Edit::Ending(round, ending));
        Step::Ending(round, Some(ending), seen).button(pad, label, tone)
    };
    let players = pad.players().iter().enumerate();
    let players = players.map(|(seat, it)| ending(Ending::Out(seat), &it.name, Tone::Main));
    let nobody = ending(Ending::NobodyOut, "Nobody", Tone::Plain);
    (
        players.collect(),
        [nobody].into_iter().chain(rest).collect(),
    )
}

//! What each form asks for under a pad's rules, and reading what comes back.

use super::{
    step::{FormKind, Step},
    words::side_label,
};
use crate::{
    discord::kit::{Field, Form, clip},
    engine::{
        Rank, Rules,
        pad::{Edit, Figures, Line, read_sum},
    },
    host::pad::Pad,
    render::{BookNames, names::escape, verbatim},
};

const LONGEST: u16 = 200;

/// One field, which holds one number, or several where there are more than a form has fields.
struct Input {
    label: String,
    /// The same, for a message.
    name: String,
    hint: String,
    /// What is there now.
    values: Vec<Option<i32>>,
}

/// The lines in each field of a side's form.
fn lines(rules: &Rules, are_rare: bool) -> Vec<Vec<Line>> {
    let mut lines = Line::scored_by(rules);
    lines.retain(|line| line.is_rare(rules) == are_rare);
    let is_crowded = lines.len() > Form::MOST_FIELDS;
    let group = |line: &Line| match line {
        Line::Clean | Line::Dirty => Some(0),
        Line::Wild | Line::Special(_) => Some(1),
        _ => None,
    };
    let fields = lines
        .chunk_by(|one, other| is_crowded && group(one).is_some() && group(one) == group(other));
    fields.map(<[Line]>::to_vec).collect()
}

pub fn line_name(line: Line, rules: &Rules) -> String {
    match line {
        Line::Clean => "Clean books",
        Line::Dirty => "Dirty books",
        Line::Wild => "Wild books",
        Line::Special(Rank::Three) => "Books of threes",
        Line::Special(rank) => return format!("Clean books of {}", rank.meld_word()),
        Line::RedThrees if rules.lay_red_threes => "Red threes laid aside",
        Line::RedThrees => "Red threes still held",
        Line::PerfectCuts => "Perfect cuts",
        Line::Laid => "Cards laid",
        Line::Held => "Cards held",
        Line::Bonus => "Your own bonus",
        Line::Total => "Total",
    }
    .into()
}

fn label(lines: &[Line], rules: &Rules) -> String {
    let short = |line: &Line| match line {
        Line::Clean => "clean",
        Line::Dirty => "dirty",
        Line::Special(rank) => rank.word(2),
        _ => "wilds",
    };
    match lines {
        [line] if line.is_points() => format!("{}, in points", line_name(*line, rules)),
        [line] => line_name(*line, rules),
        _ => format!(
            "Books: {}",
            Vec::from_iter(lines.iter().map(short)).join(", then ")
        ),
    }
}

fn hint(lines: &[Line], rules: &Rules) -> String {
    match lines {
        [Line::Clean] if rules.books_with_own_bonus().next().is_some() => {
            "How many, besides the special ones".into()
        }
        [Line::Laid] => {
            "50+20+20, books too. Or the whole round's total, with the rest left empty".into()
        }
        [Line::Held] if rules.lay_red_threes => {
            let [black, red] = [rules.black_three, rules.red_three].map(i32::abs);
            format!("In hand and foot. A black three is {black}, and a red three {red}")
        }
        [Line::Held] => format!(
            "In hand and foot, without red threes. A black three is {}",
            rules.black_three.abs()
        ),
        [Line::Bonus] => "100, or -100 for a penalty".into(),
        [_] => "How many".into(),
        _ => format!(
            "How many of each, such as {}",
            vec!["1"; lines.len()].join(", ")
        ),
    }
}

fn inputs(pad: &Pad, kind: FormKind) -> Vec<Input> {
    let (rules, sheet) = (pad.rules(), pad.sheet());
    let (FormKind::Count(round, side) | FormKind::Rare(round, side)) = kind else {
        let totals = pad.view().totals();
        let sides = Vec::from_iter(0..sheet.sides());
        let names = |sides: &[usize]| {
            Vec::from_iter(sides.iter().map(|&it| side_label(pad, it))).join(", then ")
        };
        let input = |sides: &[usize]| Input {
            label: verbatim(&names(sides)),
            name: escape(&names(sides)),
            hint: "The score of the whole game".into(),
            values: Vec::from_iter(
                sides
                    .iter()
                    .map(|&it| (!pad.status().is_open()).then(|| totals[it])),
            ),
        };
        return sides
            .chunks(sides.len().div_ceil(Form::MOST_FIELDS))
            .map(input)
            .collect();
    };
    let count = &sheet.round(round).counts[side % sheet.sides()];
    let value = |&line: &Line| {
        count
            .get(line)
            .or(count.get(Line::Total).filter(|_| line == Line::Laid))
    };
    let input = |lines: Vec<Line>| Input {
        label: label(&lines, rules),
        name: label(&lines, rules),
        hint: hint(&lines, rules),
        values: lines.iter().map(value).collect(),
    };
    let fields = lines(rules, matches!(kind, FormKind::Rare(..)));
    fields.into_iter().map(input).collect()
}

/// What a form would write, with no figures in it yet.
fn blank(kind: FormKind) -> Edit {
    match kind {
        FormKind::Count(round, seat) | FormKind::Rare(round, seat) => Edit::Count {
            round: Some(round),
            seat,
            figures: Vec::new(),
            went_out: None,
        },
        FormKind::Totals => Edit::Totals(Vec::new()),
    }
}

/// With what is on the sheet, or else with what was typed before and the fingerprint that it went with.
pub fn form(
    pad: &Pad,
    kind: FormKind,
    again: Option<(Vec<String>, u32)>,
    names: BookNames,
) -> Form {
    let (typed, seen) = again.unwrap_or((Vec::new(), pad.fingerprint_for(&blank(kind))));
    let field = |(nth, input): (usize, Input)| {
        let is_blank = input.values.iter().all(Option::is_none);
        let values = input
            .values
            .iter()
            .filter(|_| !is_blank)
            .map(|it| it.unwrap_or(0).to_string());
        Field {
            label: names.reword(&input.label),
            hint: input.hint,
            value: typed
                .get(nth)
                .cloned()
                .unwrap_or(Vec::from_iter(values).join(", ")),
            longest: LONGEST,
            is_required: kind == FormKind::Totals,
            has_lines: false,
        }
    };
    Form {
        id: Step::Submit(kind, seen).id(pad).to_string(),
        title: match kind {
            FormKind::Count(round, side) | FormKind::Rare(round, side) => {
                format!("Round {}: {}", round + 1, side_label(pad, side))
            }
            FormKind::Totals => "Final scores".into(),
        },
        fields: inputs(pad, kind)
            .into_iter()
            .enumerate()
            .map(field)
            .collect(),
    }
}

/// `label` is what to call it in a refusal, ready for a message.
pub fn read_number(label: &str, text: &str) -> Result<Option<i32>, String> {
    read_sum(text).map_err(|error| {
        let typed = Vec::from_iter(text.split_whitespace()).join(" ");
        format!("**{}**: “{}” {error}", label, escape(&clip(&typed, 40)))
    })
}

fn read_input(input: &Input, text: &str, holds_points: bool) -> Result<Vec<Option<i32>>, String> {
    let wanted = input.values.len();
    // In a score, a comma with no space after it is between thousands.
    let text = text.replace(if holds_points { ", " } else { "," }, " ");
    let words = Vec::from_iter(text.split([' ', ';', '/']).filter(|it| !it.is_empty()));
    let numbers = words.iter().map(|word| read_number(&input.name, word));
    match numbers.collect::<Result<Vec<_>, _>>()?[..] {
        [] => Ok(vec![None; wanted]),
        [Some(0)] => Ok(vec![Some(0); wanted]),
        ref numbers if numbers.len() == wanted => Ok(numbers.to_vec()),
        _ => Err(format!(
            "**{}** takes {wanted} numbers, with a comma and a space between them.",
            input.name
        )),
    }
}

/// A number by itself is the round's total, if it is under Cards laid or is more books than there can be.
fn bare_total(fields: &[Vec<Line>], typed: &[String]) -> Option<i32> {
    let mut filled = fields
        .iter()
        .zip(typed)
        .filter(|(_, text)| !text.trim().is_empty());
    let (lines, text) = filled.next().filter(|_| filled.next().is_none())?;
    let number = read_sum(text).ok()??;
    let is_no_count = lines[0] == Line::Clean && !(0..=Line::MOST_THINGS).contains(&number);
    (lines[0] == Line::Laid || is_no_count).then_some(number)
}

/// The refusal is ready to be shown.
pub fn read(pad: &Pad, kind: FormKind, typed: &[String]) -> Result<Edit, String> {
    let mut edit = blank(kind);
    let fields = lines(pad.rules(), matches!(kind, FormKind::Rare(..)));
    if let (Edit::Count { figures, .. }, Some(total)) = (&mut edit, bare_total(&fields, typed)) {
        figures.push((Line::Total, Some(total)));
        return Ok(edit);
    }
    let mut numbers = Vec::new();
    for (input, text) in inputs(pad, kind).iter().zip(typed) {
        match input.values.len() {
            1 => numbers.push(read_number(&input.name, text)?),
            _ => numbers.extend(read_input(input, text, kind == FormKind::Totals)?),
        }
    }
    match &mut edit {
        Edit::Count { figures, .. } => *figures = as_held(fields.concat().into_iter().zip(numbers)),
        _ => {
            let totals = numbers.into_iter().collect::<Option<_>>();
            edit = Edit::Totals(totals.ok_or("Every side needs a score.")?);
        }
    }
    Ok(edit)
}

/// People write the cards held with a minus as often as without.
pub fn as_held(figures: impl Iterator<Item = (Line, Option<i32>)>) -> Figures {
    let unsigned = |(line, figure): (Line, Option<i32>)| match line {
        Line::Held => (line, figure.map(i32::abs)),
        _ => (line, figure),
    };
    figures.map(unsigned).collect()
}

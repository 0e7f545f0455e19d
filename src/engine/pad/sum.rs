//! A number as someone who is counting cards types it.

use std::sync::LazyLock;

use regex::Regex;

use crate::engine::text::{folded, number_named};

pub const LARGEST: i32 = 100_000;
const LONGEST: usize = 200;

/// No message repeats what was typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SumError {
    #[error("is no number that I can read. Type one such as `90`, `50+20+20` or `3x20`.")]
    NotANumber,
    #[error("has numbers with nothing to join them. Put a plus between them: `50+20+20`.")]
    Unjoined,
    #[error("is over 100,000. Check it for an extra digit.")]
    TooLarge,
    #[error("is over {LONGEST} characters long. Add some of it up first.")]
    TooLong,
}

/// A comma counts only between thousands, where it cannot be meant for a plus.
static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("^([0-9]+|[0-9]{1,2},[0-9]{3})$").expect("it is well formed"));

/// Adds, subtracts and multiplies. None if nothing was typed.
pub fn read_sum(text: &str) -> Result<Option<i32>, SumError> {
    if text.chars().nth(LONGEST).is_some() {
        return Err(SumError::TooLong);
    }
    let text = folded(text).replace(['−', '–', '—'], "-");
    match text.trim_end_matches('.') {
        "" => return Ok(None),
        "none" | "no" | "nil" | "-" => return Ok(Some(0)),
        word if let Some(number) = number_named(word) => return Ok(Some(number as i32)),
        _ => {}
    }
    let terms = text.trim_end_matches(['+', '=', '.']).replace('-', "+-");
    let mut sum = 0;
    for term in terms.strip_prefix('+').unwrap_or(&terms).split('+') {
        let (sign, term) = match term.trim().strip_prefix('-') {
            Some(term) => (-1, term),
            None => (1, term),
        };
        let mut factors = term.split(['x', '×', '*']).map(number);
        sum += factors.try_fold(sign, |product, factor| within(product * factor?))?;
    }
    Ok(Some(within(sum)? as i32))
}

fn number(word: &str) -> Result<i64, SumError> {
    let word = word.trim();
    let is_list = |it: char| it.is_ascii_digit() || matches!(it, ' ' | ',' | ';');
    if NUMBER.is_match(word) {
        within(word.replace(',', "").parse().unwrap_or(i64::MAX))
    } else if word.starts_with(|it: char| it.is_ascii_digit()) && word.chars().all(is_list) {
        Err(SumError::Unjoined)
    } else {
        Err(SumError::NotANumber)
    }
}

fn within(number: i64) -> Result<i64, SumError> {
    let is_within = number.abs() <= LARGEST.into();
    is_within.then_some(number).ok_or(SumError::TooLarge)
}

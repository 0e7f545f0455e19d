//! CSV files that a spreadsheet opens as they are.

use csv::{Terminator, WriterBuilder};
use unicode_normalization::UnicodeNormalization;

/// Without it, Excel does not read a file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// The rows are all of one length. Names in them have to pass through `as_text`.
pub fn csv(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut writer = WriterBuilder::new()
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in rows {
        writer
            .write_record(row)
            .expect("the rows are of one length, and memory takes any write");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// Puts an apostrophe before whatever a spreadsheet would take for a formula, a number or a date.
/// Many countries' spreadsheets split a line at semicolons, where a cell could then begin.
pub fn as_text(name: &str) -> String {
    let guarded = |cell: &str| {
        let first = cell.nfkc().find(|it| !matches!(it, ' ' | '"'));
        let is_formula = matches!(first, Some('=' | '+' | '-' | '@'));
        let is_number =
            cell == name && cell.contains(char::is_numeric) && !cell.contains(char::is_alphabetic);
        format!("{}{cell}", if is_formula || is_number { "'" } else { "" })
    };
    Vec::from_iter(name.split(';').map(guarded)).join(";")
}

#[cfg(test)]
mod tests {
    use super::as_text;

    #[test]
    fn a_name_is_never_a_formula_or_a_number_and_is_otherwise_left_alone() {
        for (name, cell) in [
            ("=SUM(A1)", "'=SUM(A1)"),
            ("+1+1", "'+1+1"),
            ("-North-", "'-North-"),
            ("@East", "'@East"),
            ("＝1+1", "'＝1+1"),
            ("\"=1+1", "'\"=1+1"),
            ("West; =1+1", "West;' =1+1"),
            ("007", "'007"),
            ("1/2", "'1/2"),
            ("Süd-West 2; 3", "Süd-West 2; 3"),
            ("🦄", "🦄"),
        ] {
            assert_eq!(as_text(name), cell);
        }
    }
}

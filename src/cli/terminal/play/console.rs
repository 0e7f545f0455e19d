//! The keyboard and the screen, or a script's input and output.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use anstyle::{AnsiColor, Style};
use rustyline::{Config, DefaultEditor, error::ReadlineError};

/// Far more than any move, so that the notation's own limit is the one that people meet.
const LONGEST_LINE: u64 = 8192;

const RED: Style = AnsiColor::BrightRed.on_default();
const WILD: Style = AnsiColor::Yellow.on_default().bold();
pub const HEADING: Style = Style::new().bold();
pub const ADVICE: Style = AnsiColor::Cyan.on_default();
pub const PROBLEM: Style = AnsiColor::Magenta.on_default();

pub struct Console {
    /// None when the input is not a terminal.
    editor: Option<DefaultEditor>,
    /// Whether nobody is reading the output any more.
    is_closed: bool,
}

impl Console {
    pub fn open() -> Console {
        let editor =
            || DefaultEditor::with_config(Config::builder().auto_add_history(true).build()).ok();
        Console {
            editor: io::stdin().is_terminal().then(editor).flatten(),
            is_closed: false,
        }
    }

    pub fn is_interactive(&self) -> bool {
        self.editor.is_some()
    }

    pub fn say(&mut self, text: &str) {
        self.say_in(Style::new(), text);
    }

    /// The first line as a heading.
    pub fn say_block(&mut self, text: &str) {
        let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
        self.say_in(HEADING, first);
        if !rest.is_empty() {
            self.say(rest.strip_suffix('\n').unwrap_or(rest));
        }
    }

    /// Colours are dropped where the output is not a terminal, or `NO_COLOR` is set.
    pub fn say_in(&mut self, style: Style, text: &str) {
        let paint = |word: &str| {
            let card = word.trim_end_matches(|character: char| {
                character.is_whitespace() || ",.;:)".contains(character)
            });
            let colour = match card {
                "Joker" | "2♣" | "2♦" | "2♥" | "2♠" => WILD,
                _ if card.ends_with(['♥', '♦']) => RED,
                _ => return word.to_owned(),
            };
            format!("{colour}{card}{colour:#}{style}{}", &word[card.len()..])
        };
        let size = self.editor.as_mut().and_then(DefaultEditor::dimensions);
        let text = size.map_or(text.into(), |(columns, _)| wrapped(text, columns.into()));
        let painted: String = text.split_inclusive([' ', '\n']).map(paint).collect();
        self.is_closed |= writeln!(anstream::stdout(), "{style}{painted}{style:#}").is_err();
    }

    /// None at the end of the input, or on Ctrl-C.
    pub fn ask(&mut self, prompt: &str) -> Option<String> {
        if self.is_closed {
            return None;
        }
        match self.editor.as_mut().map(|editor| editor.readline(prompt)) {
            Some(Ok(line)) => Some(line),
            Some(Err(ReadlineError::Io(error))) if error.kind() == io::ErrorKind::InvalidData => {
                Some(String::new())
            }
            Some(Err(_)) => None,
            None => read_script_line(),
        }
    }
}

/// Breaks long lines between words, and indents what runs over.
fn wrapped(text: &str, columns: usize) -> String {
    const RUN_OVER: &str = "\n    ";
    let mut lines = String::new();
    let mut column = 0;
    for word in text.split_inclusive([' ', '\n']) {
        let width = word.trim_end().chars().count();
        if column > RUN_OVER.len() && width > 0 && column + width >= columns {
            lines += RUN_OVER;
            column = RUN_OVER.len() - 1;
        }
        lines += word;
        column = if word.ends_with('\n') {
            0
        } else {
            column + width + 1
        };
    }
    lines
}

fn read_script_line() -> Option<String> {
    let mut input = io::stdin().lock();
    let mut line = Vec::new();
    let read = (&mut input)
        .take(LONGEST_LINE)
        .read_until(b'\n', &mut line)
        .ok()?;
    if read as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
    }
    let text = String::from_utf8_lossy(&line);
    (read > 0).then(|| text.trim_start_matches('\u{feff}').into())
}

//! How a screen is to be shown, to one person or to a whole table.

use super::wording::style;
use crate::{
    host::{Settings, Table},
    render::text::Style,
};

#[derive(Clone, Copy)]
pub struct Reader {
    pub style: Style,
    pub pictures: bool,
    pub large_print: bool,
}

impl Reader {
    pub fn with(settings: &Settings, may_attach: bool) -> Reader {
        Reader {
            style: style(settings.text_only),
            pictures: may_attach && !settings.text_only,
            large_print: settings.large_print,
        }
    }

    /// A shared message is spelt out, or drawn large, if anyone at the table needs that.
    pub fn everyone_at(table: &Table, may_attach: bool) -> Reader {
        let anyone = |needs: fn(&Settings) -> bool| {
            let mut people = table.seats().people();
            people.any(|(_, person)| needs(&person.settings))
        };
        Reader {
            style: style(anyone(|it| it.text_only)),
            pictures: may_attach,
            large_print: anyone(|it| it.large_print),
        }
    }

    /// Whether the text has to say all that a picture would.
    pub fn needs_words(self) -> bool {
        !self.pictures || self.style == Style::Spoken
    }
}

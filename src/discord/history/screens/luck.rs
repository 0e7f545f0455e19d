//! How the cards fell in a finished game.

use crate::{
    discord::kit::{Message, Names, Reader, against_expected, paragraphs, title},
    host::Table,
    players::luck::Margin,
};

const FOOTER: &str = "An estimate: each draw is set against others that might have come.";

pub fn luck(table: &Table, reader: Reader) -> Message {
    let names = Names::of(table).for_reader(reader);
    let luck = table.summary().map_or(&[][..], |it| &it.luck);
    let Some((_, scene)) = names.scenes(table).filter(|_| !luck.is_empty()) else {
        return Message::text(
            "Luck is worked out when a game ends, and this one has none on record.",
        );
    };
    let (style, totals) = (reader.style, scene.table.totals());
    let sides = luck.iter().enumerate().filter_map(|(side, own)| {
        let Margin { cards, play } = Margin::of(side, luck, &totals)?;
        let [wilds, threes] = [own.wilds, own.red_threes]
            .map(|it| against_expected(it.got.into(), it.expected.into()));
        let [lead, cards, play] = [cards + play, cards, play].map(|it| style.signed_points(it));
        Some(format!(
            "**{}**\nWilds: {wilds}\nRed threes: {threes}\nMargin {lead}: **{cards} from the cards, {play} from play**",
            scene.side_name(side)
        ))
    });
    let note = (luck.len() > 2).then(|| "Each margin is over the mean of the other sides.".into());
    Message::page(paragraphs(sides.chain(note)))
        .headed(format!("{} · Luck and play", title(table)))
        .with_footer(FOOTER.into())
}

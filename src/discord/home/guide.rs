//! **How to play**: the game and the commands, to read.

use crate::discord::kit::{Button, Message, Tone};

/// Each page's button, heading and text. They hold for any rules, and leave the numbers to `/rules`.
const PAGES: [(&str, &str, &str); 6] = [
    (
        "The game",
        "Hand and Foot in a minute",
        "You are dealt two piles. You play the first, your **hand**, and when it is gone you pick up the second, your **foot**.

You score by laying cards of one rank on the table, in **melds**, and growing those into **books**. Partners share their melds and their score.

A round ends when someone **goes out** by playing the last card of their foot. The highest total after the last round wins.

Every family plays a little differently. These pages tell the usual way, and `/rules` gives your table's own.

The quickest way to learn is **Learn**, under `/help`.",
    ),
    (
        "A turn",
        "A turn has three steps",
        "**1. Draw** from the stock. Or **pick up the pile**, if you can lay its top card at once with two matching cards from your hand. A three or a wild on top blocks it.

**2. Lay** cards, if you can and want to. To **go down**, your side's first cards of a round have to reach that round's **minimum** in points. After that, any meld will do.

**3. Discard** one card. That ends your turn.

Only legal moves are offered, and a star marks the one that I suggest. **Choose cards** lays any others, and **Undo** takes them back. Nobody sees your turn until it is over.",
    ),
    (
        "Melds",
        "Melds, wilds and books",
        "A **meld** is three or more cards of one rank, from fours up to aces. Suits never matter. Once it is down, you and your partner can add to it.

**Jokers** and **twos** are **wild**: they stand in for any rank, but a meld can hold only a few. The other cards in a meld are its **naturals**.

At seven cards a meld becomes a **book**:
🔴 a **clean** book has no wilds, and earns the bigger bonus
⚫ a **dirty** book has at least one

**Threes** never meld. Discard them early, the red ones first, unless your rules lay those aside for a bonus.",
    ),
    (
        "Scoring",
        "Going out, and scoring",
        "Lay the last card of your hand, and you pick up your foot and play on. Discard it, and you play from your foot next turn.

To **go out**, your side needs its books, often two clean and three dirty. Then you play the last card of your foot. Some tables have you ask your partner first.

Each side then scores:
- a bonus for every book, and often one for going out
- **plus** the value of every card that it laid
- **minus** the value of every card still in its hands and feet

Books bring most of the points. Wilds and aces are worth the most, for you or against you, and a red three can cost hundreds.",
    ),
    (
        "Tables",
        "Playing with others",
        "`/table create` opens a table in this channel
`/table join` takes a seat, and `/table leave` gives it up
`/table computer` fills a seat with a computer player
`/table change` corrects the rules, deadline or name, and `/table remove` frees a seat
`/table start` deals

Your cards come by direct message when it is your turn, so a game can take an evening or a fortnight.

`/hand` brings up your cards at any time
`/play` takes a typed move, such as `meld K K 2` or `discard 3H`
`/table show` posts the table again, and `/table list` finds your games
`/log` has every turn, `/scores` the score sheet, and `/rules` this table's rules
`/review` coaches you on the rounds that are over",
    ),
    (
        "Long games",
        "When life gets in the way",
        "Nobody loses a game for being busy. If your deadline passes, the computer plays that turn for you and tells you what it did.

`/autopilot` plays your routine turns at once, so that a game takes days and not weeks
`/table nudge` rings the player to move
`/settings` has your time zone, quiet hours and a text-only mode
`/away` tells all your tables when you will be back
`/table pause` and `/table resume` stop and restart the clock
`/table replace` hands a seat to someone else
`/table end` stops early, and `/table rematch` plays again
`/table export` saves the game's record

`/houserules` sets up your family's own rules
`/event create` runs a club night or a league
`/stats` and `/leaderboard` keep count
`/forget-me` erases what the bot knows about you",
    ),
];

const BUTTONS_IN_A_ROW: usize = 3;

/// Pages count from 0, and one past the end is the last. An id is the prefix and a page's number.
pub fn page(number: usize, id_prefix: &str) -> Message {
    let shown = number.min(PAGES.len() - 1);
    let (_, heading, text) = PAGES[shown];
    let button = |(number, &(label, ..)): (usize, &(&str, &str, &str))| {
        let tone = if number == shown + 1 {
            Tone::Main
        } else {
            Tone::Plain
        };
        Button {
            enabled: number != shown,
            ..Button::new(format!("{id_prefix}{number}"), label, tone)
        }
    };
    let buttons: Vec<_> = PAGES.iter().enumerate().map(button).collect();
    let place = format!("{} of {}", shown + 1, PAGES.len());
    let message = Message::page(format!("**{heading}** ({place})\n\n{text}"));
    let rows = buttons.chunks(BUTTONS_IN_A_ROW);
    rows.fold(message, |message, row| message.with_buttons(row.to_vec()))
}

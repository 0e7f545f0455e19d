//! Cards, rules, moves and scores, as pure functions.

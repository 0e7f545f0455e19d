//! What a server keeps between games.

//! A Postgres of our own, in the data folder.

//! Real Postgres for the tests.

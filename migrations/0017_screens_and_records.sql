-- The screen that a panel's player has open, so that an edit draws it again. Null for the main one.
ALTER TABLE messages ADD screen text;

-- A server's best under one set of rules. The holders' names are in `starters`.
CREATE TABLE records (
    server_id  bigint NOT NULL,
    -- A hash of the settings, without their name and their number of rounds.
    rules      text NOT NULL,
    kind       text NOT NULL,
    -- The game's length, for a record that depends on it, and otherwise 0.
    rounds     integer NOT NULL,
    figure     integer NOT NULL,
    rules_name text NOT NULL,
    table_id   bigint NOT NULL REFERENCES tables ON DELETE CASCADE,
    seats      integer[] NOT NULL,
    set_at     bigint NOT NULL,
    PRIMARY KEY (server_id, rules, kind, rounds)
);
CREATE INDEX records_by_table ON records (table_id);

-- The side's cards, and its lead split in two. Null for a pad, and for a game of an earlier release.
ALTER TABLE results ADD wilds integer,
                    ADD wilds_expected real,
                    ADD red_threes integer,
                    ADD red_threes_expected real,
                    ADD by_cards integer,
                    ADD by_play integer;

-- Where each day's results are posted, if anywhere.
ALTER TABLE servers ADD daily_channel_id bigint;

CREATE TABLE dailies (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    server_id   bigint NOT NULL REFERENCES servers ON DELETE CASCADE,
    -- From 1 January 1970, in the server's time zone.
    day         integer NOT NULL,
    ends_at     bigint NOT NULL,
    seed        bytea NOT NULL,
    expert_lead integer NOT NULL,
    -- Days in a row on which someone finished, up to this one. 0 until someone has.
    streak      integer NOT NULL DEFAULT 0,
    UNIQUE (server_id, day)
);

-- Who has been dealt in, as a hash of the day's seed and their id. It outlives their table, but not the day.
CREATE TABLE daily_tries (
    daily_id bigint NOT NULL REFERENCES dailies ON DELETE CASCADE,
    mark     bytea NOT NULL,
    PRIMARY KEY (daily_id, mark)
);

CREATE TABLE daily_tables (
    table_id   bigint PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    daily_id   bigint NOT NULL REFERENCES dailies ON DELETE CASCADE,
    -- Both are null unless it was played out in time.
    lead       integer,
    given_away integer
);
CREATE INDEX daily_tables_by_daily ON daily_tables (daily_id);

ALTER TABLE messages ADD daily_id bigint REFERENCES dailies ON DELETE CASCADE;
CREATE UNIQUE INDEX messages_by_daily ON messages (daily_id) WHERE daily_id IS NOT NULL;

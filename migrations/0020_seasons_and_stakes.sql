-- Where its months and years begin. Null for UTC.
ALTER TABLE servers ADD zone text;

CREATE TABLE seasons (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    server_id   bigint NOT NULL REFERENCES servers ON DELETE CASCADE,
    name        text NOT NULL,
    began_at    bigint NOT NULL,
    -- Null until its end is known.
    ends_at     bigint,
    only_events boolean NOT NULL
);
CREATE INDEX seasons_by_server ON seasons (server_id);

-- Left off the leaderboards.
ALTER TABLE ratings ADD is_hidden boolean NOT NULL DEFAULT false;

-- A result is a table's or a pad's, and `game` stands for either.
-- `judged` has each side's total as this player's rating takes it, and is null if that is not at stake.
ALTER TABLE results DROP CONSTRAINT results_pkey;
ALTER TABLE results ALTER table_id DROP NOT NULL,
                    ADD pad_id bigint REFERENCES pads ON DELETE CASCADE,
                    ADD tournament_id bigint,
                    ADD judged integer[],
                    ADD may_rise boolean NOT NULL DEFAULT true,
                    ADD may_fall boolean NOT NULL DEFAULT true,
                    ADD game bigint GENERATED ALWAYS AS (coalesce(table_id, -pad_id)) STORED,
                    ADD PRIMARY KEY (game, person_id);
CREATE INDEX results_by_table ON results (table_id);
CREATE INDEX results_by_pad ON results (pad_id) WHERE pad_id IS NOT NULL;

-- Earlier results kept a side's total only if someone saw the game through. Any other side goes
-- last if it lost, or if it has been forgotten and another side won, and otherwise first.
WITH games AS (
    SELECT game, greatest(max(side), 1) AS last_side, bool_or(won) AS was_won FROM results WHERE rated GROUP BY game
), totals AS (
    SELECT game, array_agg(coalesce(score, CASE WHEN is_last THEN -2000000000 ELSE 2000000000 END) ORDER BY number) AS judged
    FROM games, generate_series(0, last_side) AS number, LATERAL (
        SELECT max(score) AS score, CASE count(*) WHEN 0 THEN was_won ELSE NOT bool_or(won) END AS is_last
        FROM results WHERE results.game = games.game AND side = number
    ) AS of_side GROUP BY game
)
UPDATE results SET judged = totals.judged, may_rise = won OR score IS NOT NULL
FROM totals WHERE totals.game = results.game AND won IS NOT NULL;

-- A table that outlived its event has an empty list of totals there.
UPDATE results SET tournament_id = played.tournament_id
FROM (
    SELECT id AS tournament_id, substring(found ->> 'id' FROM '^[0-9]{1,18}$')::bigint AS table_id
    FROM tournaments, jsonb_path_query(details, 'lax $.games[*].tables[*]') AS found
    WHERE found -> 'totals' <> '[]' OR found ? 'verdicts'
) AS played WHERE played.table_id = results.table_id;

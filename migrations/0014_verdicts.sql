-- By seat, what a finished table's game counts for. Null where an earlier release finished it.
ALTER TABLE tournament_tables ADD verdicts jsonb;

-- Set when a game in progress has come from a backup, since which its cards may have been published.
ALTER TABLE tables ADD is_unrated boolean NOT NULL DEFAULT false;

-- Every leaderboard now counts these from `results`.
ALTER TABLE ratings DROP games, DROP wins;

-- An event's table at which everyone was absent had no timer, and now waits only for a while.
INSERT INTO timers (table_id, due_at)
SELECT table_id, 0 FROM tournament_tables JOIN tables ON id = table_id
WHERE status = 'playing' AND details ->> 'pause' = 'all_absent'
ON CONFLICT (table_id) DO UPDATE SET due_at = 0;

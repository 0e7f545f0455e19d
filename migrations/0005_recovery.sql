-- Set when the database has come from a backup, until the table has told its players.
ALTER TABLE tables ADD COLUMN is_restored boolean NOT NULL DEFAULT false;

-- The file name of the picture that the message shows, if that is known.
ALTER TABLE messages ADD COLUMN picture text;

-- Wakes the open tables that have no timer, or that gave up on a person or a channel for good.
INSERT INTO timers (table_id, due_at)
SELECT id, 0 FROM tables
WHERE status IN ('lobby', 'playing')
  AND (affairs ~ '"(dms_closed|channel_lost)":true' OR NOT EXISTS (SELECT FROM timers WHERE table_id = id))
ON CONFLICT (table_id) DO UPDATE SET due_at = 0;

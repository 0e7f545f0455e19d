-- A turn rewrites its table's row three times, faster than Postgres can clear the old versions.
-- With room for them all on the page, a move touches no index.
ALTER TABLE tables SET (fillfactor = 50);

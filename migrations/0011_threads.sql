-- For a table in a thread that the bot made for it, the channel that the thread is in.
ALTER TABLE tables ADD parent_id bigint;
CREATE INDEX tables_by_parent ON tables (parent_id) WHERE parent_id IS NOT NULL;

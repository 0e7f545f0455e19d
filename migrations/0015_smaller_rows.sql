-- With its details compressed, a table's row shares a page with another, and leaves room for
-- two more versions. Nothing goes out of line unless it has to.
ALTER TABLE tables ALTER details SET STORAGE MAIN, ALTER state SET STORAGE MAIN, ALTER people SET STORAGE MAIN,
    SET (fillfactor = 55, toast_tuple_target = 2240);

-- How a message is brought up to date. The words sort from the least to the most.
DROP INDEX messages_due_loud, messages_due_quiet, messages_kept, messages_by_table;
ALTER TABLE messages RENAME fresh TO delivery;
ALTER TABLE messages ALTER delivery TYPE text COLLATE "C" USING (ARRAY['edit', 'post', 'post_and_notify'])[delivery + 1];
CREATE INDEX messages_due_loud ON messages (due_at) WHERE due_at IS NOT NULL AND delivery = 'post_and_notify';
CREATE INDEX messages_due_quiet ON messages (due_at) WHERE due_at IS NOT NULL AND delivery <> 'post_and_notify';

-- A table has one message for its channel and one for each person, and any number of notices.
CREATE UNIQUE INDEX messages_by_table ON messages (table_id, coalesce(person_id, 0), (CASE WHEN notice IS NULL THEN 0 ELSE id END));

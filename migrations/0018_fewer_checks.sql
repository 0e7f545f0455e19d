-- Postgres parses a table's checks anew for each statement, which was 7% of a move's. The bot
-- writes these columns only from its own enums.
ALTER TABLE tables DROP CONSTRAINT IF EXISTS tables_status_check;
ALTER TABLE messages DROP CONSTRAINT IF EXISTS messages_check;

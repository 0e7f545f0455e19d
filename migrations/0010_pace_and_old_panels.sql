-- The seconds that the player's turns by hand took in all. It is 0 for a game from before this was kept.
ALTER TABLE results ADD seconds double precision NOT NULL DEFAULT 0;

-- The earlier posts of a panel that are still in the DM, oldest first. Null for none.
ALTER TABLE messages ADD old_posts bigint[];
CREATE INDEX messages_with_old_posts ON messages (id) WHERE old_posts IS NOT NULL;

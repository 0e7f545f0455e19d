-- `weight` is how much of a full game a rated one was. `gain` is what it did to the player's skill,
-- and is 0 for a game from before that was kept.
ALTER TABLE results ADD weight double precision NOT NULL DEFAULT 1,
                    ADD gain double precision NOT NULL DEFAULT 0;
CREATE INDEX results_by_season ON results (server_id, ended_at) WHERE among_people;

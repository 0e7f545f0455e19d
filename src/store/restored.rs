//! Noticing that the database has come from a backup, whichever program restored it.
//!
//! The comment on `tables` names the cluster and the relation that it was written in. A restore
//! copies the comment into another of each. It ends in a random number, so that no two lives of
//! one database have the same comment.

use sqlx::{AssertSqlSafe, Connection, PgConnection, query_scalar};

use super::StoreError;

/// In place of the comment, these tell the bot of a restore, and of one after which nothing was played.
pub(super) const RESTORED: &str = "Restored";
pub(super) const MOVED: &str = "Moved";
const LIFE: &str = ", life ";

/// A round that has been scored since the backup has had every hand and the stock published.
const UNRATE: &str = "
    UPDATE tables SET is_unrated = true WHERE status IN ('playing', 'set_aside') AND move_count > 0";

/// Whatever was opened after the backup is lost, but its buttons are still in Discord.
/// So new ids go on from the tenths of a second since 2025, which no earlier id has reached.
/// Messages get new nonces too, and an attempt each, so that none is taken to be up to date.
const RECOVER: &str = "
    SELECT setval(pg_get_serial_sequence(name, 'id'), greatest(
        nextval(pg_get_serial_sequence(name, 'id')) + 1000000,
        (extract(epoch FROM now() - '2025-01-01') * 10)::bigint))
    FROM unnest(ARRAY['tables', 'tournaments', 'pads', 'proposals', 'seasons']) AS name;
    SELECT setval(pg_get_serial_sequence('messages', 'id'),
                  nextval(pg_get_serial_sequence('messages', 'id')) + 1000000000);
    UPDATE tables SET is_restored = true WHERE status IN ('lobby', 'playing');
    UPDATE messages SET posts = posts + 100000, attempts = 1, leased_until = 0, picture = NULL
    WHERE table_id IN (SELECT id FROM tables WHERE is_restored);
    UPDATE messages SET posts = posts + 100000, attempts = 1, leased_until = 0, delivery = 'post', due_at = 0
    WHERE tournament_id IN (SELECT id FROM tournaments WHERE status IN ('lobby', 'playing'))
       OR pad_id IN (SELECT id FROM pads WHERE status = 'playing');
    INSERT INTO timers (table_id, due_at) SELECT id, 0 FROM tables WHERE is_restored
    ON CONFLICT (table_id) DO UPDATE SET due_at = 0";

/// The comment on `tables`, and how it begins if it was written here.
pub(super) struct Origin {
    comment: Option<String>,
    here: String,
}

impl Origin {
    /// Not for use in a transaction, which a refused query would spoil.
    pub async fn read(db: &mut PgConnection) -> sqlx::Result<Origin> {
        // Some managed servers keep this to themselves, and the relation's id then has to do.
        let cluster =
            query_scalar!(r#"SELECT system_identifier AS "id!" FROM pg_control_system()"#);
        let cluster: i64 = match cluster.fetch_one(&mut *db).await {
            Err(sqlx::Error::Database(_)) => 0,
            cluster => cluster?,
        };
        let relation = query_scalar!(r#"SELECT 'tables'::regclass::oid::bigint AS "id!""#);
        let relation = relation.fetch_one(&mut *db).await?;
        Ok(Origin {
            comment: read_comment(db).await?,
            here: format!("Relation {relation} of cluster {cluster}"),
        })
    }

    /// What every backup from this life of the database says. None until the bot has started on it.
    pub fn life(&self) -> Option<&str> {
        let comment = self.comment.as_deref();
        let own = comment.filter(|it| it.split(',').next() == Some(&self.here));
        own.map(life_in)
    }

    /// Whether it has come from a backup, not by a move, and the bot has yet to notice.
    pub fn is_unnoticed_restore(&self) -> bool {
        self.life().is_none() && self.comment.as_ref().is_some_and(|it| it != MOVED)
    }

    pub async fn begin_life(&self, db: &mut PgConnection, life: &str) -> sqlx::Result<()> {
        write_comment(db, &format!("{}{LIFE}{life}", self.here)).await
    }
}

/// Release 0.2.0 wrote no number, so there the whole comment stands for it.
pub(super) fn life_in(comment: &str) -> &str {
    comment.split_once(LIFE).map_or(comment, |(_, life)| life)
}

pub(super) async fn write_comment(db: &mut PgConnection, comment: &str) -> sqlx::Result<()> {
    let quoted = comment.replace('\'', "''");
    let sql = AssertSqlSafe(format!("COMMENT ON TABLE tables IS '{quoted}'"));
    sqlx::raw_sql(sql).execute(db).await.map(drop)
}

async fn read_comment(db: &mut PgConnection) -> sqlx::Result<Option<String>> {
    let select = query_scalar!("SELECT obj_description('tables'::regclass, 'pg_class')");
    select.fetch_one(db).await
}

/// After a restore, marks every open table and moves the ids on. Otherwise it changes nothing.
pub(super) async fn recover_if_restored(db: &mut PgConnection) -> Result<(), StoreError> {
    let mut origin = Origin::read(db).await?;
    let mut transaction = db.begin().await?;
    // Of several processes that start together, one does this.
    let lock = sqlx::raw_sql("LOCK TABLE _sqlx_migrations IN EXCLUSIVE MODE");
    lock.execute(&mut *transaction).await?;
    origin.comment = read_comment(&mut transaction).await?;
    if origin.life().is_none() {
        if let Some(comment) = &origin.comment {
            tracing::info!("the database has been restored, so every open table is shown afresh");
            sqlx::raw_sql(RECOVER).execute(&mut *transaction).await?;
            if comment != MOVED {
                sqlx::raw_sql(UNRATE).execute(&mut *transaction).await?;
            }
        }
        let life = format!("{:x}", rand::random::<u64>());
        origin.begin_life(&mut transaction, &life).await?;
    }
    Ok(transaction.commit().await?)
}

//! Noticing that the database has come from a backup, whichever program restored it.
//!
//! The comment on `tables` names the cluster and the relation that it was written in. A restore
//! copies the comment into another of each.

use sqlx::{AssertSqlSafe, Connection, PgConnection, query, query_scalar};

use super::StoreError;

/// Tables and tournaments opened after the backup are lost, but their buttons are still in Discord.
/// So new ids go on from the tenths of a second since 2025, which no earlier id has reached.
/// Messages get new nonces too, and an attempt each, so that none is taken to be up to date.
const RECOVER: &str = "
    SELECT setval(pg_get_serial_sequence(name, 'id'), greatest(
        nextval(pg_get_serial_sequence(name, 'id')) + 1000000,
        (extract(epoch FROM now() - '2025-01-01') * 10)::bigint))
    FROM unnest(ARRAY['tables', 'tournaments']) AS name;
    SELECT setval(pg_get_serial_sequence('messages', 'id'),
                  nextval(pg_get_serial_sequence('messages', 'id')) + 1000000000);
    UPDATE tables SET is_restored = true WHERE status IN ('lobby', 'playing');
    UPDATE messages SET posts = posts + 100000, attempts = 1, leased_until = 0, picture = NULL
    WHERE table_id IN (SELECT id FROM tables WHERE is_restored);
    UPDATE messages SET posts = posts + 100000, attempts = 1, leased_until = 0, fresh = 1, due_at = 0
    WHERE tournament_id IN (SELECT id FROM tournaments WHERE status IN ('lobby', 'playing'));
    INSERT INTO timers (table_id, due_at) SELECT id, 0 FROM tables WHERE is_restored
    ON CONFLICT (table_id) DO UPDATE SET due_at = 0";

/// After a restore, marks every open table and moves the ids on. Otherwise it changes nothing.
pub(super) async fn recover_if_restored(db: &mut PgConnection) -> Result<(), StoreError> {
    // Some managed servers keep this to themselves, and the relation's id then has to do.
    let cluster = query_scalar!(r#"SELECT system_identifier AS "id!" FROM pg_control_system()"#);
    let cluster: i64 = match cluster.fetch_one(&mut *db).await {
        Err(sqlx::Error::Database(_)) => 0,
        cluster => cluster?,
    };
    let mut transaction = db.begin().await?;
    // Of several processes that start together, one does this.
    let lock = sqlx::raw_sql("LOCK TABLE _sqlx_migrations IN EXCLUSIVE MODE");
    lock.execute(&mut *transaction).await?;
    let found = query!(
        r#"SELECT 'tables'::regclass::oid::bigint AS "relation!",
                  obj_description('tables'::regclass, 'pg_class') AS comment"#
    );
    let found = found.fetch_one(&mut *transaction).await?;
    let origin = format!("Relation {} of cluster {cluster}", found.relation);
    if found.comment.as_ref() != Some(&origin) {
        if found.comment.is_some() {
            tracing::info!("the database has been restored, so every open table is shown afresh");
            sqlx::raw_sql(RECOVER).execute(&mut *transaction).await?;
        }
        let note = AssertSqlSafe(format!("COMMENT ON TABLE tables IS '{origin}'"));
        sqlx::raw_sql(note).execute(&mut *transaction).await?;
    }
    Ok(transaction.commit().await?)
}

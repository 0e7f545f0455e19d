//! Has sqlx check its queries against `.sqlx/`. Left alone, it would connect to the
//! `DATABASE_URL` of whoever builds the bot.

fn main() {
    println!("cargo::rerun-if-changed=migrations");
    // `.ci/queries` sets this, to remake `.sqlx/` from a database of its own.
    println!("cargo::rerun-if-env-changed=HANDFOOT_QUERIES_DIR");
    match std::env::var("HANDFOOT_QUERIES_DIR") {
        Ok(folder) => println!("cargo::rustc-env=SQLX_OFFLINE_DIR={folder}"),
        Err(_) => println!("cargo::rustc-env=SQLX_OFFLINE=true"),
    }
}

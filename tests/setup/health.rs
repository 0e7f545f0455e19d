use axum::Router;
use axum::http::StatusCode;
use axum::routing::get;
use handfoot::cli::setup::{SetupError, health};

use crate::setup::environment;

async fn health_of_a_bot_that_answers(status: StatusCode) -> Result<(), SetupError> {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let port = listener.local_addr().unwrap().port();
    let bot = Router::new().route("/healthz", get(async move || (status, "database: down")));
    tokio::spawn(axum::serve(listener, bot).into_future());
    health(&environment("HANDFOOT_HTTP", &format!("0.0.0.0:{port}"))).await
}

#[tokio::test]
async fn the_health_command_passes_on_the_bots_answer() {
    health_of_a_bot_that_answers(StatusCode::OK).await.unwrap();
    let error = health_of_a_bot_that_answers(StatusCode::SERVICE_UNAVAILABLE)
        .await
        .unwrap_err();
    assert!(error.to_string().contains("database: down"), "{error}");
    assert_eq!(error.exit_code(), 1);
}

#[tokio::test]
async fn the_health_command_needs_an_address() {
    let error = health(&environment("HANDFOOT_HTTP", "")).await.unwrap_err();
    assert!(error.to_string().starts_with("HANDFOOT_HTTP"), "{error}");
}

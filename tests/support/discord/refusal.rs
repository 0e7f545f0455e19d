//! Discord's error answers.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::json;

#[derive(Debug)]
pub struct Refusal {
    pub status: u16,
    pub code: u32,
    /// Where in the request the fault lies, and what it is.
    pub detail: Option<(String, String)>,
    /// Whether a correct bot would never have asked.
    pub is_violation: bool,
}

impl Refusal {
    pub fn status(status: u16) -> Self {
        Self {
            status,
            code: 0,
            detail: None,
            is_violation: false,
        }
    }

    /// One of Discord's error codes, with the status that it comes with.
    pub fn code(code: u32) -> Self {
        let status = match code {
            10000..20000 => 404,
            30046 => 429,
            40005 => 413,
            50027 => 401,
            20026 | 40004 | 40333 | 50001 | 50005 | 50007 | 50013 | 50278 | 160005 | 400001 => 403,
            _ => 400,
        };
        Self {
            code,
            ..Self::status(status)
        }
    }

    pub fn malformed(place: &str, problem: impl Into<String>) -> Self {
        Self::code(50035).blaming(place, problem)
    }

    pub fn blaming(self, place: &str, problem: impl Into<String>) -> Self {
        Self {
            detail: Some((place.into(), problem.into())),
            is_violation: true,
            ..self
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.status).unwrap();
        if status.is_server_error() {
            return (status, "upstream connect error").into_response();
        }
        let mut body = json!({ "message": status.to_string(), "code": self.code });
        if let (50035, Some((place, problem))) = (self.code, self.detail) {
            let errors = json!({ "_errors": [{ "code": "INVALID", "message": problem }] });
            body["errors"] = json!({ place: errors });
        }
        if self.status != 429 {
            return (status, Json(body)).into_response();
        }
        body["retry_after"] = json!(1.0);
        body["global"] = json!(false);
        if self.code == 0 {
            body.as_object_mut().unwrap().remove("code");
        }
        (status, [("retry-after", "1")], Json(body)).into_response()
    }
}

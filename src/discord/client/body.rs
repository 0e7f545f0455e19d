//! What a call sends.

use reqwest::RequestBuilder;
use reqwest::header::CONTENT_TYPE;
use reqwest::multipart::{Form, Part};
use serde_json::{Value, json};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
    pub alt: String,
}

impl File {
    pub fn is_picture(&self) -> bool {
        self.name.ends_with(".png") || self.name.ends_with(".webp")
    }
}

/// Discord's JSON, and at most one file. It has no `Debug`, since it can hold a hand.
#[derive(Clone)]
pub struct Body {
    json: Value,
    file: Option<File>,
    /// The message has this file already.
    is_kept: bool,
}

impl From<Value> for Body {
    fn from(json: Value) -> Body {
        Body {
            json,
            file: None,
            is_kept: false,
        }
    }
}

impl Body {
    /// Makes this the message's only file, or with `None` removes its files.
    pub fn with_file(mut self, file: Option<File>) -> Body {
        let listed = file.iter();
        let listed =
            listed.map(|file| json!({ "id": 0, "filename": file.name, "description": file.alt }));
        self.json["attachments"] = listed.collect();
        Body { file, ..self }
    }

    pub fn with(mut self, key: &str, value: impl Into<Value>) -> Body {
        self.json[key] = value.into();
        self
    }

    /// Whether to leave the file out, for an edit of a message that has it already.
    pub fn keeping_file(self, is_kept: bool) -> Body {
        let is_kept = is_kept && self.file.is_some();
        Body { is_kept, ..self }
    }

    pub fn file_name(&self) -> Option<&str> {
        Some(&self.file.as_ref()?.name)
    }

    pub fn uploads(&self) -> bool {
        self.file.is_some() && !self.is_kept
    }

    /// About how many bytes it takes to send.
    pub fn size(&self) -> usize {
        self.json.to_string().len() + self.upload().map_or(0, |file| file.bytes.len())
    }

    pub(super) fn is_kept(&self) -> bool {
        self.is_kept
    }

    /// As the first answer to an interaction.
    pub(super) fn into_answer(mut self, kind: u8) -> Body {
        self.settle();
        self.json = Value::from_iter([("type", kind.into()), ("data", self.json)]);
        self
    }

    pub(super) fn add_to(mut self, request: RequestBuilder) -> RequestBuilder {
        self.settle();
        let json = self.json.to_string();
        let Some(file) = self.file else {
            return request.header(CONTENT_TYPE, "application/json").body(json);
        };
        let kind = match file.name.rsplit('.').next() {
            Some("png") => "image/png",
            Some("webp") => "image/webp",
            _ => "application/octet-stream",
        };
        let part = Part::bytes(file.bytes).file_name(file.name);
        let part = part.mime_str(kind).expect("these are valid types");
        request.multipart(
            Form::new()
                .text("payload_json", json)
                .part("files[0]", part),
        )
    }

    fn upload(&self) -> Option<&File> {
        self.file.as_ref().filter(|_| !self.is_kept)
    }

    /// An edit with no `attachments` keeps the message's files, and an embed can name them again.
    fn settle(&mut self) {
        if let (true, Some(fields)) = (self.is_kept, self.json.as_object_mut()) {
            fields.remove("attachments");
            self.file = None;
        }
    }
}

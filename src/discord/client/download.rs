//! Fetching a file that someone attached to a command.

use url::Url;

use super::DiscordClient;

const FILE_HOSTS: [&str; 2] = ["cdn.discordapp.com", "media.discordapp.net"];

/// Each reads as an answer to the person who attached the file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DownloadError {
    #[error("That file is larger than {} KB.", max_bytes.div_ceil(1024))]
    TooLarge { max_bytes: usize },
    #[error("That file is kept somewhere that this bot does not fetch from.")]
    ForeignHost,
    #[error("Discord did not hand over that file. Please attach it again.")]
    Failed,
}

impl DiscordClient {
    /// Reads an attachment, giving up as soon as it passes `max_bytes`.
    pub async fn download(&self, url: &str, max_bytes: usize) -> Result<Vec<u8>, DownloadError> {
        let url = Url::parse(url).ok().filter(|url| self.serves_files(url));
        let url = url.ok_or(DownloadError::ForeignHost)?;
        let answer = self.0.rest.client.get(url).send().await.ok();
        let answer = answer.filter(|answer| answer.status().is_success());
        let mut answer = answer.ok_or(DownloadError::Failed)?;
        let mut bytes = Vec::new();
        while let Some(chunk) = answer.chunk().await.map_err(|_| DownloadError::Failed)? {
            if bytes.len() + chunk.len() > max_bytes {
                return Err(DownloadError::TooLarge { max_bytes });
            }
            bytes.extend_from_slice(&chunk);
        }
        Ok(bytes)
    }

    fn serves_files(&self, url: &Url) -> bool {
        match &self.0.rest.access.api_url {
            Some(api) => api.origin() == url.origin(),
            None => url.scheme() == "https" && FILE_HOSTS.contains(&url.domain().unwrap_or("")),
        }
    }
}

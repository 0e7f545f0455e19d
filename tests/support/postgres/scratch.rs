//! A folder that goes, with any Postgres in it, however the test ends.

use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use handfoot::store::private::Programs;

/// Waits for its input to close, which happens even when the test is killed.
/// A pid file can be stale, so the process must also be working in that folder.
const SWEEPER: &str = r#"
read -r _
for _ in 1 2 3 4 5; do
    find "$1" -name postmaster.pid | while IFS= read -r file; do
        read -r pid <"$file"
        if [ -d /proc/self ]; then
            [ "/proc/$pid/cwd" -ef "${file%/*}" ] || continue
        else
            ps -o comm= -p "$pid" | grep -q postgres || continue
        fi
        kill -QUIT "$pid"
        tries=0
        while [ -e "$file" ] && [ $((tries += 1)) -lt 200 ]; do sleep 0.05; done
    done
    rm -rf "$1" && break
    sleep 1
done
"#;

/// A temporary folder, fit to be a `HANDFOOT_DATA_DIR`.
pub struct Scratch {
    path: PathBuf,
    sweeper: Child,
}

impl Scratch {
    pub fn new() -> Self {
        // Without this check, a private Postgres would go to the network for its programs.
        assert!(
            !Programs::with("initdb", &std::env::temp_dir()).is_empty(),
            "The tests need Postgres's programs: `sudo apt-get install postgresql`, or run .ci/run"
        );
        let path = tempfile::Builder::new()
            .prefix("handfoot-")
            .tempdir()
            .unwrap()
            .keep();
        let sweeper = Command::new("sh")
            .args(["-c", SWEEPER, "sweeper"])
            .arg(&path)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()
            .unwrap();
        Self { path, sweeper }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // Waiting closes the sweeper's input first.
        let _ = self.sweeper.wait();
    }
}

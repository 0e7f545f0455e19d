//! A folder that goes, with any Postgres in it, however the test ends.

use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::OnceLock;

use handfoot::store::private::{Programs, default_data_dir};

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

/// This machine's Postgres. If it has none, one is downloaded, once, to where the bot would put it.
fn programs() -> &'static Programs {
    static PROGRAMS: OnceLock<Programs> = OnceLock::new();
    let fetch = || {
        let mut runtime = tokio::runtime::Builder::new_current_thread();
        let runtime = runtime.enable_all().build().unwrap();
        let fetched = runtime.block_on(Programs::fetch(&default_data_dir(), None));
        fetched.unwrap_or_else(|error| panic!("{error}"))
    };
    PROGRAMS.get_or_init(|| {
        let installed = Programs::with("initdb", &default_data_dir())
            .into_iter()
            .next();
        installed.unwrap_or_else(|| std::thread::spawn(fetch).join().unwrap())
    })
}

/// A temporary folder, fit to be a `HANDFOOT_DATA_DIR`.
pub struct Scratch {
    path: PathBuf,
    sweeper: Child,
}

impl Scratch {
    pub fn new() -> Self {
        programs();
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

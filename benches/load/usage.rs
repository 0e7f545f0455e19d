//! What a process has used, as Linux counts it.

use std::{fs, time::Duration};

use anyhow::{Context, Result};

/// /proc counts in hundredths of a second, whatever the kernel's own tick.
const TICK: Duration = Duration::from_millis(10);

#[derive(Clone, Copy)]
pub struct Process(pub u32);

impl Process {
    pub fn this() -> Process {
        Process(std::process::id())
    }

    /// The fields that follow its name.
    fn stat(self) -> Result<Vec<u32>> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.0))?;
        let (_, fields) = stat.rsplit_once(") ").context("/proc is not Linux's")?;
        Ok(Vec::from_iter(
            fields.split(' ').map(|field| field.parse().unwrap_or(0)),
        ))
    }

    pub fn parent(self) -> Result<Process> {
        Ok(Process(self.stat()?[1]))
    }

    /// Its CPU time, and that of the children that it has waited for.
    pub fn cpu(self) -> Result<Duration> {
        Ok(TICK * self.stat()?[11..15].iter().sum())
    }

    /// Itself, and its children that are still running.
    pub fn family(self) -> Result<Vec<Process>> {
        let children = fs::read_dir("/proc")?
            .filter_map(|entry| Some(Process(entry.ok()?.file_name().to_str()?.parse().ok()?)))
            .filter(|other| other.parent().is_ok_and(|parent| parent.0 == self.0));
        Ok(children.chain([self]).collect())
    }

    pub fn family_cpu(self) -> Result<Duration> {
        Ok((self.family()?.iter().filter_map(|it| it.cpu().ok())).sum())
    }

    /// The bytes that it, and the children that it has waited for, have had written to the disk.
    #[allow(dead_code)] // Only the idle benchmark uses it.
    pub fn written(self) -> Result<f64> {
        let io = fs::read_to_string(format!("/proc/{}/io", self.0))?;
        let line = io
            .lines()
            .find_map(|line| line.strip_prefix("write_bytes:"));
        Ok(line.context("no write_bytes")?.trim().parse()?)
    }

    /// The most that has ever been resident, in bytes.
    pub fn peak_memory(self) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0))?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        let kibibytes = line.context("no VmHWM")?.trim_end_matches("kB").trim();
        Ok(kibibytes.parse::<f64>()? * 1024.0)
    }
}

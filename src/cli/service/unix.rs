//! The service under systemd and launchd. It is root's on Linux if root installs it, and otherwise the user's own.

use std::{
    io,
    path::{Path, PathBuf},
    process::Command,
};

use service_manager::{
    LaunchdServiceManager, RestartPolicy, ServiceInstallCtx, ServiceLabel, ServiceManager,
    ServiceStartCtx, ServiceStatus, ServiceStatusCtx, ServiceStopCtx, ServiceUninstallCtx,
    SystemdServiceManager,
};

use super::{Action, NAME, RESTART_DELAY, State, Stop};
use crate::cli::setup::account::{self, AsRoot};

const IS_MAC: bool = cfg!(target_os = "macos");

fn label() -> ServiceLabel {
    NAME.parse().expect("any name is a label")
}

fn manager() -> io::Result<Box<dyn ServiceManager>> {
    let manager: Box<dyn ServiceManager> = match (IS_MAC, account::is_root()) {
        (true, true) => return Err(io::Error::other("run this without sudo")),
        (true, false) => Box::new(LaunchdServiceManager::user()),
        (false, true) => Box::new(SystemdServiceManager::system()),
        (false, false) => Box::new(SystemdServiceManager::user()),
    };
    if manager.available()? {
        Ok(manager)
    } else {
        Err(io::Error::other("it has no systemd"))
    }
}

pub fn state() -> io::Result<State> {
    let _root = AsRoot::begin();
    Ok(
        match manager()?.status(ServiceStatusCtx { label: label() })? {
            ServiceStatus::NotInstalled => State::NotInstalled,
            ServiceStatus::Stopped(_) => State::Stopped,
            ServiceStatus::Running => State::Running,
        },
    )
}

pub fn control(action: Action, data_dir: &Path) -> io::Result<()> {
    let _root = AsRoot::begin();
    let manager = manager()?;
    let label = label();
    match action {
        // The package brings its own unit.
        Action::Install if account::is_packaged(data_dir) => {
            systemctl(&["enable", NAME])?;
            systemctl(&["restart", NAME])
        }
        Action::Remove if account::is_packaged(data_dir) => systemctl(&["disable", "--now", NAME]),
        Action::Install if IS_MAC => {
            manager.install(definition(data_dir)?)?;
            manager.start(ServiceStartCtx { label })
        }
        Action::Install => {
            manager.install(definition(data_dir)?)?;
            if !account::is_root() {
                start_without_login();
            }
            systemctl(&["daemon-reload"])?;
            systemctl(&["restart", NAME])
        }
        Action::Remove => {
            _ = control(Action::Stop, data_dir);
            manager.uninstall(ServiceUninstallCtx { label })?;
            if IS_MAC {
                Ok(())
            } else {
                systemctl(&["daemon-reload"])
            }
        }
        Action::Start => manager.start(ServiceStartCtx { label }),
        Action::Stop => manager.stop(ServiceStopCtx { label }),
    }
}

pub fn host(data_dir: PathBuf) -> Result<(), Stop> {
    super::serve(data_dir, None)
}

fn definition(data_dir: &Path) -> io::Result<ServiceInstallCtx> {
    let program = std::env::current_exe()?;
    Ok(ServiceInstallCtx {
        label: label(),
        contents: (!IS_MAC).then(|| unit(&program, data_dir)),
        program,
        args: vec!["service".into(), "run".into(), data_dir.into()],
        username: None,
        working_directory: None,
        environment: None,
        autostart: true,
        restart_policy: RestartPolicy::default(),
    })
}

/// The crate's own unit quotes no path, and would stop Postgres before the bot had finished.
fn unit(program: &Path, data_dir: &Path) -> String {
    let [program, data_dir] = [program, data_dir].map(|path| {
        let path = path.to_string_lossy();
        path.replace('\\', r"\\")
            .replace('"', "\\\"")
            .replace('%', "%%")
    });
    let target = if account::is_root() {
        "multi-user"
    } else {
        "default"
    };
    // The colon keeps systemd from reading a `$` as a variable.
    format!(
        "[Unit]
Description=handfoot, the Hand and Foot bot
Wants=network-online.target
After=network-online.target
StartLimitIntervalSec=0

[Service]
ExecStart=\":{program}\" service run \"{data_dir}\"
Restart=always
RestartSec={}
KillMode=mixed

[Install]
WantedBy={target}.target
",
        RESTART_DELAY.as_secs()
    )
}

/// A user's services otherwise run only while they are logged in.
fn start_without_login() {
    if run(Command::new("loginctl").arg("enable-linger")).is_err() {
        println!(
            "One step is left, or the bot runs only while you are logged in:\n  \
             sudo loginctl enable-linger $USER"
        );
    }
}

fn systemctl(arguments: &[&str]) -> io::Result<()> {
    let level = (!account::is_root()).then_some("--user");
    run(Command::new("systemctl").args(level).args(arguments))
}

fn run(command: &mut Command) -> io::Result<()> {
    let output = command.output()?;
    if output.status.success() {
        Ok(())
    } else {
        Err(io::Error::other(String::from_utf8_lossy(&output.stderr)))
    }
}

//! The service on Windows, which runs as the system and needs nobody logged in.

use std::{
    ffi::OsString,
    io,
    path::{Path, PathBuf},
    sync::OnceLock,
    time::{Duration, Instant},
};

use clap::ValueEnum;
use tokio_util::sync::CancellationToken;
use windows_service::{
    define_windows_service,
    service::{
        Service, ServiceAccess, ServiceAction, ServiceActionType, ServiceControl,
        ServiceControlAccept, ServiceErrorControl, ServiceExitCode, ServiceFailureActions,
        ServiceFailureResetPeriod, ServiceInfo, ServiceStartType, ServiceState, ServiceStatus,
        ServiceType,
    },
    service_control_handler::{self, ServiceControlHandlerResult, ServiceStatusHandle},
    service_dispatcher,
    service_manager::{ServiceManager, ServiceManagerAccess},
};

use super::{Action, NAME, RESTART_DELAY, State, Stop};

const NO_SUCH_SERVICE: i32 = 1060;
const LONGEST_STOP: Duration = Duration::from_secs(120);

fn plain(error: windows_service::Error) -> io::Error {
    match error {
        windows_service::Error::Winapi(error) => error,
        error => io::Error::other(error),
    }
}

fn manager(access: ServiceManagerAccess) -> io::Result<ServiceManager> {
    ServiceManager::local_computer(None::<&str>, access).map_err(plain)
}

fn open(access: ServiceAccess) -> io::Result<Option<Service>> {
    match (manager(ServiceManagerAccess::CONNECT)?.open_service(NAME, access)).map_err(plain) {
        Err(error) if error.raw_os_error() == Some(NO_SUCH_SERVICE) => Ok(None),
        opened => opened.map(Some),
    }
}

fn is_stopped(service: &Service) -> io::Result<bool> {
    Ok(service.query_status().map_err(plain)?.current_state == ServiceState::Stopped)
}

pub fn state() -> io::Result<State> {
    Ok(match open(ServiceAccess::QUERY_STATUS)? {
        None => State::NotInstalled,
        Some(service) if is_stopped(&service)? => State::Stopped,
        Some(_) => State::Running,
    })
}

/// Has Windows ask for an administrator's rights, if this process lacks them.
pub fn control(action: Action, data_dir: &Path) -> io::Result<()> {
    match control_here(action, data_dir) {
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {
            println!("Windows will ask for your permission.");
            let action = action.to_possible_value().expect("none is hidden");
            let mut command = runas::Command::new(std::env::current_exe()?);
            command
                .args(&["service", "control", action.get_name()])
                .arg(data_dir);
            if command.show(false).status()?.success() {
                Ok(())
            } else {
                Err(io::Error::other("it needs a yes from an administrator"))
            }
        }
        done => done,
    }
}

pub fn control_here(action: Action, data_dir: &Path) -> io::Result<()> {
    let start = |service: &Service| service.start::<&str>(&[]).map_err(plain);
    match (action, open(ServiceAccess::ALL_ACCESS)?) {
        (Action::Install, found) => start(&install(found, data_dir)?),
        (_, None) => Ok(()),
        (Action::Remove, Some(service)) => {
            stop(&service).and_then(|()| service.delete().map_err(plain))
        }
        (Action::Start, Some(service)) => start(&service),
        (Action::Stop, Some(service)) => stop(&service),
    }
}

fn install(found: Option<Service>, data_dir: &Path) -> io::Result<Service> {
    let definition = ServiceInfo {
        name: NAME.into(),
        display_name: "handfoot, the Hand and Foot bot".into(),
        service_type: ServiceType::OWN_PROCESS,
        start_type: ServiceStartType::AutoStart,
        error_control: ServiceErrorControl::Normal,
        executable_path: std::env::current_exe()?,
        launch_arguments: vec!["service".into(), "run".into(), data_dir.into()],
        dependencies: Vec::new(),
        account_name: None,
        account_password: None,
    };
    let service = match found {
        Some(service) => {
            stop(&service)?;
            service.change_config(&definition).map_err(plain)?;
            service
        }
        None => (manager(ServiceManagerAccess::CREATE_SERVICE)?)
            .create_service(&definition, ServiceAccess::ALL_ACCESS)
            .map_err(plain)?,
    };
    // Windows repeats the last action for every later failure.
    let restart = ServiceAction {
        action_type: ServiceActionType::Restart,
        delay: RESTART_DELAY,
    };
    let on_failure = ServiceFailureActions {
        reset_period: ServiceFailureResetPeriod::Never,
        reboot_msg: None,
        command: None,
        actions: Some(vec![restart]),
    };
    service.update_failure_actions(on_failure).map_err(plain)?;
    Ok(service)
}

fn stop(service: &Service) -> io::Result<()> {
    let began = Instant::now();
    let mut is_stopping = false;
    while !is_stopped(service)? {
        if began.elapsed() > LONGEST_STOP {
            return Err(io::Error::other("the bot is taking very long to stop"));
        }
        // It is refused while the service is starting.
        is_stopping = is_stopping || service.stop().is_ok();
        std::thread::sleep(Duration::from_millis(250));
    }
    Ok(())
}

/// Windows calls the service's entry point with nothing of ours.
static DATA_DIR: OnceLock<PathBuf> = OnceLock::new();

static HANDLE: OnceLock<ServiceStatusHandle> = OnceLock::new();

define_windows_service!(entry_point, service_main);

pub fn host(data_dir: PathBuf) -> Result<(), Stop> {
    DATA_DIR.get_or_init(|| data_dir);
    service_dispatcher::start(NAME, entry_point).map_err(|error| Stop::usage(plain(error)))
}

fn service_main(_: Vec<OsString>) {
    let stop = CancellationToken::new();
    let stopper = stop.clone();
    let handle = service_control_handler::register(NAME, move |control| match control {
        ServiceControl::Stop | ServiceControl::Shutdown => {
            // The crate frees this handler now, so no other control may follow.
            report(ServiceState::StopPending);
            stopper.cancel();
            ServiceControlHandlerResult::NoError
        }
        ServiceControl::Interrogate => ServiceControlHandlerResult::NoError,
        _ => ServiceControlHandlerResult::NotImplemented,
    });
    let (Ok(handle), Some(data_dir)) = (handle, DATA_DIR.get()) else {
        return;
    };
    HANDLE.get_or_init(|| handle);
    report(ServiceState::Running);
    // Ending without a word is what Windows counts as a failure, and restarts.
    if super::serve(data_dir.clone(), Some(stop.clone())).is_err() && !stop.is_cancelled() {
        std::process::exit(2);
    }
    report(ServiceState::Stopped);
}

fn report(current_state: ServiceState) {
    let (controls_accepted, wait_hint) = match current_state {
        ServiceState::Running => (
            ServiceControlAccept::STOP | ServiceControlAccept::SHUTDOWN,
            Duration::ZERO,
        ),
        ServiceState::StopPending => (ServiceControlAccept::empty(), LONGEST_STOP),
        _ => (ServiceControlAccept::empty(), Duration::ZERO),
    };
    let status = ServiceStatus {
        service_type: ServiceType::OWN_PROCESS,
        current_state,
        controls_accepted,
        exit_code: ServiceExitCode::NO_ERROR,
        checkpoint: 0,
        wait_hint,
        process_id: None,
    };
    _ = HANDLE.get().map(|handle| handle.set_service_status(status));
}

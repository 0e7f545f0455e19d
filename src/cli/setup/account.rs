//! The Debian package's own account, which `sudo handfoot` acts as.

use std::path::Path;

/// The package makes this folder and an account, both named after the program.
pub const PACKAGE_DATA_DIR: &str = "/var/lib/handfoot";

pub fn is_packaged(data_dir: &Path) -> bool {
    data_dir == Path::new(PACKAGE_DATA_DIR) && has_package()
}

pub use system::{AsRoot, has_package, is_root, switch_for};

#[cfg(target_os = "linux")]
mod system {
    use std::{io, os::unix::fs::MetadataExt, path::Path};

    use nix::unistd::{Uid, User, getresuid, setgid, setgroups, setresuid};

    const ROOT: Uid = Uid::from_raw(0);

    fn package_account() -> Option<User> {
        let owner = Path::new(super::PACKAGE_DATA_DIR).metadata().ok()?.uid();
        (User::from_name("handfoot").ok()?).filter(|user| user.uid.as_raw() == owner)
    }

    pub fn has_package() -> bool {
        package_account().is_some()
    }

    pub fn is_root() -> bool {
        getresuid().is_ok_and(|ids| ids.saved.is_root())
    }

    /// Leaves the data folder free of root's files, which the service could not open.
    pub fn switch_for(data_dir: &Path) -> io::Result<()> {
        if let Some(user) = package_account().filter(|_| is_root() && super::is_packaged(data_dir))
        {
            setgroups(&[])?;
            setgid(user.gid)?;
            setresuid(user.uid, user.uid, ROOT)?;
        }
        Ok(())
    }

    /// While this lives, a process that has switched is root again.
    pub struct AsRoot(Option<Uid>);

    impl AsRoot {
        pub fn begin() -> AsRoot {
            let switched = getresuid().ok().filter(|ids| ids.saved.is_root());
            let own = switched.map(|ids| ids.effective).filter(|it| !it.is_root());
            AsRoot(own.filter(|_| setresuid(ROOT, ROOT, ROOT).is_ok()))
        }
    }

    impl Drop for AsRoot {
        fn drop(&mut self) {
            if let Some(own) = self.0 {
                setresuid(own, own, ROOT).expect("root can become anyone");
            }
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    pub struct AsRoot;

    impl AsRoot {
        pub fn begin() -> AsRoot {
            AsRoot
        }
    }

    pub fn has_package() -> bool {
        false
    }

    pub fn is_root() -> bool {
        #[cfg(unix)]
        return nix::unistd::geteuid().is_root();
        #[cfg(windows)]
        false
    }

    pub fn switch_for(_: &std::path::Path) -> std::io::Result<()> {
        Ok(())
    }
}

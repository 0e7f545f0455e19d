//! A loopback proxy in front of Postgres that breaks on request.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use sqlx::postgres::{PgConnectOptions, PgSslMode};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream, UnixStream};
use tokio::sync::watch;
use tokio::task::{JoinHandle, JoinSet};

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Open,
    Refusing,
    BlackHole,
}

struct Faults {
    mode: watch::Sender<Mode>,
    cut: watch::Sender<()>,
    strand: watch::Sender<()>,
    swallow_next: AtomicBool,
    swallowed: AtomicUsize,
}

/// Runs on the runtime that made it, until it is dropped.
pub struct Proxy {
    options: PgConnectOptions,
    faults: Arc<Faults>,
    task: JoinHandle<()>,
}

impl Proxy {
    /// In front of a test server's socket.
    pub fn to(server: &PgConnectOptions) -> Self {
        let name = format!(".s.PGSQL.{}", server.get_port());
        let socket = server.get_socket().unwrap().join(name);
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let options = PgConnectOptions::new_without_pgpass()
            .host("127.0.0.1")
            .port(listener.local_addr().unwrap().port())
            .ssl_mode(PgSslMode::Disable)
            .username(server.get_username())
            .database(server.get_database().unwrap());
        let faults = Arc::new(Faults {
            mode: watch::Sender::new(Mode::Open),
            cut: watch::Sender::new(()),
            strand: watch::Sender::new(()),
            swallow_next: AtomicBool::new(false),
            swallowed: AtomicUsize::new(0),
        });
        let listener = TcpListener::from_std(listener).unwrap();
        let task = tokio::spawn(serve(listener, socket, Arc::clone(&faults)));
        Self {
            options,
            faults,
            task,
        }
    }

    pub fn options(&self) -> PgConnectOptions {
        self.options.clone()
    }

    /// For the binary's `DATABASE_URL`.
    pub fn url(&self) -> String {
        let (user, port) = (self.options.get_username(), self.options.get_port());
        let database = self.options.get_database().unwrap();
        format!("postgres://{user}@127.0.0.1:{port}/{database}?sslmode=disable")
    }

    /// Closes every open connection. New ones are let through.
    pub fn cut(&self) {
        self.faults.cut.send_replace(());
    }

    /// Silences every open connection for good, without closing it. New ones are let through.
    pub fn strand(&self) {
        self.faults.strand.send_replace(());
    }

    /// Closes every connection, and each new one at once, until [`Self::heal`].
    pub fn refuse(&self) {
        self.faults.mode.send_replace(Mode::Refusing);
        self.cut();
    }

    /// Holds back every byte, both ways, with the connections open, until [`Self::heal`].
    pub fn black_hole(&self) {
        self.faults.mode.send_replace(Mode::BlackHole);
    }

    pub fn heal(&self) {
        self.faults.mode.send_replace(Mode::Open);
    }

    /// Lets the next commit succeed, and closes its connection in place of the answer.
    pub fn swallow_next_commit(&self) {
        self.faults.swallow_next.store(true, SeqCst);
    }

    pub fn swallowed_commits(&self) -> usize {
        self.faults.swallowed.load(SeqCst)
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.task.abort();
    }
}

async fn serve(listener: TcpListener, socket: PathBuf, faults: Arc<Faults>) {
    let mut connections = JoinSet::new();
    loop {
        let (mut client, _) = listener.accept().await.unwrap();
        while connections.try_join_next().is_some() {}
        let (mut cut, mut strand) = (faults.cut.subscribe(), faults.strand.subscribe());
        if *faults.mode.borrow() == Mode::Refusing {
            continue;
        }
        let (socket, faults) = (socket.clone(), Arc::clone(&faults));
        connections.spawn(async move {
            tokio::select! {
                biased;
                _ = cut.changed() => {}
                _ = strand.changed() => {
                    let _ = cut.changed().await;
                }
                _ = relay(&mut client, socket, &faults) => {}
            }
        });
    }
}

async fn relay(client: &mut TcpStream, socket: PathBuf, faults: &Faults) -> io::Result<()> {
    client.set_nodelay(true)?;
    let mut server = UnixStream::connect(socket).await?;
    let (mut from_client, mut to_client) = client.split();
    let (from_server, mut to_server) = server.split();
    let requests = async {
        let mut bytes = [0; 8192];
        loop {
            let count = from_client.read(&mut bytes).await?;
            faults.wait_out_black_hole().await;
            if count == 0 {
                return Ok(());
            }
            to_server.write_all(&bytes[..count]).await?;
        }
    };
    let answers = async {
        let mut from_server = BufReader::new(from_server);
        let mut is_in_transaction = false;
        loop {
            let message = read_message(&mut from_server).await?;
            // A move commits by itself, and its one row is sent only afterwards.
            let is_commit = message == b"C\0\0\0\x0bCOMMIT\0"
                || message.starts_with(b"D")
                    && message.ends_with(b"\x05saved")
                    && !is_in_transaction;
            if message.starts_with(b"Z") {
                is_in_transaction = !message.ends_with(b"I");
            }
            if is_commit && faults.swallow_next.swap(false, SeqCst) {
                faults.swallowed.fetch_add(1, SeqCst);
                return Ok(());
            }
            faults.wait_out_black_hole().await;
            to_client.write_all(&message).await?;
        }
    };
    tokio::select! {
        ended = requests => ended,
        ended = answers => ended,
    }
}

impl Faults {
    async fn wait_out_black_hole(&self) {
        let mut mode = self.mode.subscribe();
        let _ = mode.wait_for(|mode| *mode != Mode::BlackHole).await;
    }
}

/// One message from the server: a tag, a length that counts itself, and a body.
async fn read_message(server: &mut (impl AsyncRead + Unpin)) -> io::Result<Vec<u8>> {
    let tag = server.read_u8().await?;
    let length = server.read_u32().await?;
    let mut message = vec![tag];
    message.extend(length.to_be_bytes());
    message.resize(1 + length as usize, 0);
    server.read_exact(&mut message[5..]).await?;
    Ok(message)
}

//! `handfoot setup`, from a pipe and at a terminal.

use std::{
    fs::{self, File},
    io::{Read, Write},
    os::unix::fs::MetadataExt,
    process::{Child, Command},
    sync::{Arc, Mutex},
};

use nix::sys::termios::{LocalFlags, tcgetattr};

use super::{Ended, Home};
use crate::support::{
    discord::{BOT, Call, Discord, TOKEN},
    kit::within,
};

fn mistakes() -> [(String, &'static str); 6] {
    [
        (BOT.to_string(), "the Application ID"),
        ("8f".repeat(32), "the Public Key"),
        ("aB3-".repeat(8), "the Client Secret"),
        ("your-token".into(), "the example"),
        ("https://discord.com/developers".into(), "not a token"),
        (String::new(), "empty"),
    ]
}

#[test]
fn what_is_pasted_in_place_of_a_token_is_named_and_never_sent_or_saved() {
    let home = Home::new();
    let set_up = |text: &str| Ended::of(&mut home.command(&["setup"]), text.as_bytes());
    for (pasted, words) in mistakes() {
        let Ended(_, said) = set_up(&pasted).is(1, words).is(1, "Reset Token");
        assert!(pasted.is_empty() || !said.contains(&pasted));
    }
    assert_eq!(home.discord.counted_calls(), 0);
    set_up("an.old.one").is(1, "Discord refused the token");
    assert!(!home.data_dir().exists());
}

#[test]
fn a_piped_token_is_saved_for_its_owner_alone_and_works_from_any_folder() {
    let home = Home::new();
    let utf16 = format!("\u{feff}{TOKEN}\r\n");
    for piped in [
        format!("{TOKEN}\r\n").into_bytes(),
        format!("\u{feff} \"Bot {TOKEN}\" \nmore").into(),
        format!("DISCORD_TOKEN='{TOKEN}'").into(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        _ = fs::remove_dir_all(home.data_dir());
        Ended::of(&mut home.command(&["setup"]), &piped).is(0, "oauth2/authorize");
        let file = home.data_dir().join("settings.env");
        assert_eq!(
            fs::read_to_string(&file).unwrap(),
            format!("DISCORD_TOKEN='{TOKEN}'\n")
        );
        assert_eq!(fs::metadata(file).unwrap().mode() & 0o777, 0o600);
    }
    Ended::of(home.command(&["doctor"]).current_dir("/"), b"").is(0, "Discord accepts it");

    fs::write(home.folder.path().join(".env"), "DISCORD_TOKEN=an.old.one").unwrap();
    home.run(&[]).is(2, "refused the token");
    Ended::of(&mut home.command(&["setup"]), TOKEN.as_bytes()).is(0, "comes first");
}

/// A program at a terminal of its own.
struct Terminal {
    child: Child,
    keyboard: File,
    screen: Arc<Mutex<String>>,
    read: usize,
}

impl Terminal {
    fn run(program: &Command) -> Terminal {
        let pty = nix::pty::openpty(None, None).unwrap();
        let mut command = Command::new("setsid");
        command.arg("--ctty").arg(program.get_program()).env_clear();
        command.envs(
            program
                .get_envs()
                .filter_map(|(name, it)| Some((name, it?))),
        );
        command.current_dir(program.get_current_dir().unwrap());
        let end = || pty.slave.try_clone().unwrap();
        let child = command
            .stdin(end())
            .stdout(end())
            .stderr(end())
            .spawn()
            .unwrap();
        let (keyboard, screen) = (File::from(pty.master), Arc::<Mutex<String>>::default());
        let (mut output, shown) = (keyboard.try_clone().unwrap(), screen.clone());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(length @ 1..) = output.read(&mut bytes) {
                *shown.lock().unwrap() += &String::from_utf8_lossy(&bytes[..length]);
            }
        });
        Terminal {
            child,
            keyboard,
            screen,
            read: 0,
        }
    }

    async fn expect(&mut self, words: &str) {
        let find = || self.screen.lock().unwrap()[self.read..].find(words);
        let is_shown = within(std::time::Duration::from_secs(60), async || {
            find().is_some()
        })
        .await;
        assert!(
            is_shown,
            "no {words:?} in:\n{}",
            self.screen.lock().unwrap()
        );
        self.read += find().unwrap() + words.len();
    }

    async fn answer(&mut self, question: &str, line: &str) {
        self.expect(question).await;
        // A person is slower than the program's turning off of the echo.
        let echoes = || {
            tcgetattr(&self.keyboard)
                .unwrap()
                .local_flags
                .contains(LocalFlags::ECHO)
        };
        let patience = std::time::Duration::from_secs(10);
        within(patience, async || !question.contains("paste") || !echoes()).await;
        writeln!(self.keyboard, "{line}").unwrap();
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_first_run_at_a_terminal_goes_from_the_portal_to_a_running_bot() {
    let mut home = Home::new();
    home.discord = Discord::start();
    let mut terminal = Terminal::run(&home.command(&[]));
    terminal.expect("New Application").await;
    for (pasted, words) in mistakes() {
        terminal.answer("as you paste:", &pasted).await;
        terminal.expect(words).await;
    }
    terminal.answer("as you paste:", TOKEN).await;
    terminal.expect("oauth2/authorize").await;
    terminal.expect("Waiting for the bot to join").await;
    let looks = || home.discord.calls(Call::GetServer);
    home.discord
        .wait_for("a second look", || (looks() > 1).then_some(()))
        .await;
    assert!(!terminal.screen.lock().unwrap().contains("Step 3"));
    home.discord.add_server();

    let second = home.folder.path().join("it's $HOME #1");
    terminal.answer("Type a folder", "my stick").await;
    terminal.expect("can't find that place").await;
    terminal
        .answer("Type a folder", &format!("\"{}\" ", second.display()))
        .await;
    terminal.answer("(yes or no)", "maybe").await;
    terminal.answer("(yes or no)", "No").await;
    terminal.expect("is ready").await;
    home.until_listed("it's $HOME #1/handfoot-").await;
    let screen = terminal.screen.lock().unwrap();
    println!("{screen}");
    assert!(!screen.contains(TOKEN));
}

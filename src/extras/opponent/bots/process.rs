//! A running command, with which lines of text are exchanged. Two threads wait for the command, so
//! that the game never does. The command writes its errors straight to the game's own standard error.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, Sender, channel, sync_channel};
use std::thread;

use bevy::platform::cell::SyncCell;

/// The most bytes that are read in search of one line with anything in it.
const LONGEST_LINE: u64 = 1024;

pub(super) enum Output {
    /// A line that is not blank, without the spaces around it.
    Line(String),
    /// More than [`LONGEST_LINE`] bytes have come, and no such line.
    Endless,
    /// The command has ended, with this exit code unless a signal ended it.
    Ended(Option<i32>),
}

/// Dropping this ends the command, and all that the command has started.
pub(super) struct Process {
    input: Sender<String>,
    output: SyncCell<Receiver<Output>>,
    _guard: Guard,
}

impl Process {
    /// Starts `command` in the system's shell. Calls `wake` whenever there is output.
    pub(super) fn start(command: &str, wake: impl Fn() + Send + 'static) -> io::Result<Self> {
        let (mut child, guard) = spawn_guarded(command)?;
        let mut stdin = child.stdin.take().expect("the input is piped");
        let mut stdout = BufReader::new(child.stdout.take().expect("the output is piped"));

        let (input, lines) = channel::<String>();
        thread::spawn(move || {
            lines
                .iter()
                .try_for_each(|line| stdin.write_all(line.as_bytes()))
        });

        // Reading stops while this channel is full, so a flood cannot use up memory.
        let (sender, output) = sync_channel(1);
        thread::spawn(move || {
            let tell = |output| sender.send(output).map(|()| wake());
            _ = std::iter::from_fn(|| read_output(&mut stdout)).try_for_each(tell);
            let code = child.wait().ok().and_then(|status| status.code());
            _ = tell(Output::Ended(code));
        });
        Ok(Self {
            input,
            output: SyncCell::new(output),
            _guard: guard,
        })
    }

    pub(super) fn send(&self, line: String) {
        _ = self.input.send(line + "\n");
    }

    pub(super) fn next_output(&mut self) -> Option<Output> {
        self.output.get().try_recv().ok()
    }
}

/// Returns `None` once the output is closed.
fn read_output(stdout: &mut impl BufRead) -> Option<Output> {
    let mut limited = stdout.take(LONGEST_LINE);
    loop {
        let mut bytes = Vec::new();
        let count = limited.read_until(b'\n', &mut bytes).ok()?;
        match String::from_utf8_lossy(&bytes).trim() {
            _ if limited.limit() == 0 => return Some(Output::Endless),
            _ if count == 0 => return None,
            "" => {}
            line => return Some(Output::Line(line.into())),
        }
    }
}

fn with_pipes(shell: &mut Command) -> &mut Command {
    // Python would otherwise keep its answers in a buffer.
    shell.env("PYTHONUNBUFFERED", "1");
    shell.stdin(Stdio::piped()).stdout(Stdio::piped())
}

/// A second shell, which shares a process group with the command, and kills that group when its own
/// input is closed. The system closes that input however the game ends, even in a crash.
#[cfg(unix)]
struct Guard(Child);

#[cfg(unix)]
fn spawn_guarded(command: &str) -> io::Result<(Child, Guard)> {
    use std::os::unix::process::CommandExt;

    let shell = |script: &str, group: u32| {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", script]).process_group(group as i32);
        with_pipes(&mut shell).spawn()
    };
    let guard = Guard(shell("read line; kill -s KILL 0", 0)?);
    Ok((shell(command, guard.0.id())?, guard))
}

#[cfg(unix)]
impl Drop for Guard {
    fn drop(&mut self) {
        // Waiting first closes the guard's input.
        _ = self.0.wait();
    }
}

/// Knows the process at the root of the command's tree.
#[cfg(windows)]
struct Guard {
    id: u32,
    /// While this is open, Windows gives the id to no other process.
    _handle: std::os::windows::io::OwnedHandle,
}

#[cfg(windows)]
fn spawn_guarded(command: &str) -> io::Result<(Child, Guard)> {
    use std::os::windows::{io::AsHandle, process::CommandExt};

    let arguments = format!("/S /C \"{command}\"");
    let child = with_pipes(Command::new("cmd").raw_arg(arguments)).spawn()?;
    let guard = Guard {
        id: child.id(),
        _handle: child.as_handle().try_clone_to_owned()?,
    };
    Ok((child, guard))
}

#[cfg(windows)]
impl Drop for Guard {
    fn drop(&mut self) {
        let arguments = ["/F", "/T", "/PID", &self.id.to_string()];
        _ = Command::new("taskkill").args(arguments).output();
    }
}

//! Runs the built program.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Output, Stdio},
    thread,
};

use serde_json::Value;

/// The arguments that make `analyse` answer without searching.
pub const UNTHINKING: &[&str] = &["analyse", "--time-ms", "0"];

pub fn spawn(arguments: &[&str]) -> Child {
    Command::new(env!("CARGO_BIN_EXE_tictactoe"))
        .args(arguments)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET")
        .env_remove("RUST_LOG")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

pub fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Output {
    let mut child = spawn(arguments);
    let input = input.as_ref().to_vec();
    let mut stdin = child.stdin.take().unwrap();
    thread::spawn(move || stdin.write_all(&input));
    child.wait_with_output().unwrap()
}

pub fn answers(output: &Output) -> Vec<Value> {
    let lines = output.stdout.lines().map(Result::unwrap);
    lines
        .map(|line| serde_json::from_str(&line).unwrap())
        .collect()
}

pub fn serve(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tictactoe"));
    command.arg("serve").args(arguments).stdout(Stdio::piped());
    command
}

pub struct Server {
    process: Child,
    pub address: String,
    pub printed: Vec<String>,
}

impl Server {
    pub fn start(arguments: &[&str]) -> Self {
        let mut process = serve(arguments).spawn().unwrap();
        let lines = BufReader::new(process.stdout.take().unwrap())
            .lines()
            .map(Result::unwrap);
        let printed = Vec::from_iter(lines.take_while(|line| !line.contains("Ctrl+C")));
        let address = printed[0]
            .rsplit(' ')
            .next()
            .unwrap()
            .trim_end_matches('/')
            .into();
        Self {
            process,
            address,
            printed,
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

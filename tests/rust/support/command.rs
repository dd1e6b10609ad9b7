//! Runs the `slidepath` binary with given arguments and input, and captures its output.

use std::io::Write;
use std::process::{Child, Command, Stdio};

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn json(&self) -> Vec<serde_json::Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

const SLIDEPATH: &str = env!("CARGO_BIN_EXE_slidepath");

fn piped(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub fn spawn(arguments: &[&str]) -> Child {
    piped(Command::new(SLIDEPATH).args(arguments))
}

pub fn slidepath(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    run(spawn(arguments), input)
}

/// Runs with an output pipe whose reader has already gone, as after `| head`.
pub fn with_closed_output(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = Command::new(SLIDEPATH);
    command.args(arguments).stdin(Stdio::piped()).stdout(writer).stderr(Stdio::piped());
    run(command.spawn().unwrap(), input)
}

/// Runs the command with limits of 256 MB of memory and 5 s of processor time.
#[cfg(target_os = "linux")]
pub fn capped(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    limited("-v 250000", arguments, input)
}

/// Runs under an option of `ulimit`, and is killed after 5 s of processor time.
#[cfg(target_os = "linux")]
pub fn limited(limit: &str, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let script = format!(r#"ulimit {limit} && ulimit -t 5 && exec "$0" "$@""#);
    run(piped(Command::new("sh").args(["-c", &script, SLIDEPATH]).args(arguments)), input)
}

fn run(mut child: Child, input: impl AsRef<[u8]>) -> Run {
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The command may end without reading it all.
    std::thread::spawn(move || stdin.write_all(&input).is_ok());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().expect("it was not killed"),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

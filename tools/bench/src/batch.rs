//! Measures the time and peak memory of `slidepath solve` on ever larger batches of 3x3 boards. The
//! command runs as a separate process, and its memory is read from Linux's `/proc`.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::{fs, io, thread};

use crate::host;
use crate::timing::timed;

/// How many answers are left unread until the input is closed. It exceeds the number of boards that
/// the command's parser buffers while it waits for more input.
const HELD_BACK: usize = 5000;

/// Pipes `count` random boards through the command. Returns its peak resident memory (`VmHWM`).
fn solve(count: usize) -> String {
    let command = host::command();
    let start = |arguments: &[&str]| {
        let mut process = Command::new(&command);
        process.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("built")
    };
    let mut source = start(&["scramble", "--seed=1", &format!("--count={count}")]);
    let mut solver = start(&["solve", "--json"]);
    let (mut boards, mut input) = source.stdout.take().zip(solver.stdin.take()).expect("piped");
    // Keep the input open, so that the process is still running when its memory is read.
    let feeder = thread::spawn(move || io::copy(&mut boards, &mut input).map(|_| input));
    let answers =
        BufReader::new(solver.stdout.take().expect("piped")).lines().map_while(Result::ok);
    let mut proven = answers.filter(|line| line.contains(r#""shortest":true"#));
    assert_eq!(proven.by_ref().take(count - HELD_BACK).count(), count - HELD_BACK);
    let status = fs::read_to_string(format!("/proc/{}/status", solver.id())).expect("it runs");
    drop(feeder.join());
    assert_eq!(proven.count(), HELD_BACK);
    assert!([source, solver].iter_mut().all(|process| process.wait().is_ok()));
    status.lines().find_map(|line| line.strip_prefix("VmHWM:")).expect("listed").trim().into()
}

pub fn run() {
    for count in [10_000, 100_000, 1_000_000] {
        let (memory, time) = timed(|| solve(count));
        host::print(&format!("  {count:7} boards in {time:5.0} ms, at most {memory} of memory"));
    }
}

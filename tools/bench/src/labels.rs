//! Compares `solve --best-moves --csv` with plain `solve`, each as a whole process on one thread.

use std::process::{Command, Stdio};

use crate::host;
use crate::timing::{median, timed};

const RUNS: usize = 5;

pub fn run() {
    for (size, count) in [("3x3", "200000"), ("4x4", "200")] {
        let file = std::env::temp_dir().join(format!("slidepath-labels-{size}.txt"));
        let deal = ["scramble", "--seed=1", "--size", size, "--count", count];
        let boards =
            Command::new(host::command()).args(deal).output().expect("the command is built");
        std::fs::write(&file, boards.stdout).expect("the folder is writable");

        let forms: [&[&str]; 3] = [&[], &["--json"], &["--best-moves", "--csv"]];
        let mut seconds = forms.map(|_| Vec::new());
        for _ in 0..RUNS {
            for (options, seconds) in forms.iter().zip(&mut seconds) {
                let mut solve = Command::new(host::command());
                solve.args(["solve", "--threads=1"]).args(*options).arg(&file);
                let (status, milliseconds) = timed(|| solve.stdout(Stdio::null()).status());
                assert!(status.is_ok_and(|status| status.success()));
                seconds.push(milliseconds / 1e3);
            }
        }
        let [plain, json, labels] = seconds.map(median);
        host::print(&format!(
            "  {count} of {size}: plain {plain:.2} s, --json {json:.2} s, --best-moves --csv {labels:.2} s ({:.2} times plain)",
            labels / plain
        ));
        let _ = std::fs::remove_file(file);
    }
}

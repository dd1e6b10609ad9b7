//! Times `slidepath judge`, as a separate process, on all 362,880 arrangements of a 3x3. The
//! baseline is the breadth-first search in `textbook`.

use std::fs::{self, File};
use std::process::Command;

use crate::timing::side_by_side;
use crate::{host, textbook};

const ARRANGEMENTS: usize = 362_880;

pub fn run() {
    let command = host::command();
    let input = command.with_file_name("all-3x3.txt");
    fs::write(&input, (0..ARRANGEMENTS).map(arrangement).collect::<String>()).expect("writable");
    let judge = || {
        let boards = File::open(&input).expect("just written");
        let output = Command::new(&command).arg("judge").stdin(boards).output().expect("built");
        assert_eq!(output.stdout.iter().filter(|&&byte| byte == b'\n').count(), ARRANGEMENTS);
    };
    let (ours, baseline) = side_by_side(7, judge, textbook::search);
    host::print(&format!(
        "  {ARRANGEMENTS} boards  {ours:8.0} ms  (as long as {:.1} textbook searches)",
        ours / baseline
    ));
}

/// Returns permutation number `code` of the nine tiles, as a line of input.
fn arrangement(mut code: usize) -> String {
    let mut unused: Vec<char> = "12345678x".chars().collect();
    let mut line = String::new();
    for left in (1..=unused.len()).rev() {
        line.extend([unused.remove(code % left), if left > 1 { ' ' } else { '\n' }]);
        code /= left;
    }
    line
}

use std::io::Write;

use clap_complete::Shell;

use crate::exit::{Outcome, Status};

pub fn run(shell: Shell, mut command: clap::Command, out: &mut impl Write) -> Outcome {
    // The generator panics at a failed write, so it writes to memory.
    let (name, mut script) = (command.get_name().to_owned(), Vec::new());
    clap_complete::generate(shell, &mut command, name, &mut script);
    out.write_all(&script)?;
    Ok(Status::Fine)
}

//! Prints the answers of a batch in input order, and works out the batch's exit status.

use std::io::{self, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use crate::exit::{CommandResult, ExitStatus, Failure, after_writing};
use crate::interrupt;
use crate::output::{Output, write_json};
use crate::people::Presentation;
use crate::progress::ProgressDisplay;
use crate::reply::Reply;

/// How far reading may run ahead of printing, which bounds the memory of a batch.
pub const JOBS_IN_FLIGHT: usize = 256;

/// Answers that follow each other within this time are printed together, up to `MOST_HELD`.
const BATCHING_DELAY: Duration = Duration::from_millis(2);
const MOST_HELD: usize = 256;

/// How often to look for Ctrl+C while waiting for input.
const INTERRUPT_POLL: Duration = Duration::from_millis(50);

/// What the reading thread tells the printer, in input order.
pub enum Message {
    /// A job was queued. It sends its answers here, or `None` if Ctrl+C came before it started.
    Job(Receiver<Option<Vec<Reply>>>),
    /// All of the input was read. A queue that closes without this has lost its reading thread.
    End,
}

/// Why printing stopped before the end of the input.
enum Stop {
    Interrupted,
    ThreadFailed,
    Write(io::Error),
}

pub struct Printer<'a, W> {
    out: W,
    output: Output,
    presentation: Presentation,
    progress: &'a ProgressDisplay,
    /// Answers that have arrived, but are not printed yet.
    held: Vec<Reply>,
    /// The worst status of all answers that have arrived, printed or not.
    worst: Option<ExitStatus>,
}

impl<'a, W: Write> Printer<'a, W> {
    pub fn new(
        out: W,
        output: Output,
        presentation: Presentation,
        progress: &'a ProgressDisplay,
    ) -> Self {
        Printer { out, output, presentation, progress, held: Vec::new(), worst: None }
    }

    /// Prints answers until the input ends, the output closes, or the user presses Ctrl+C.
    pub fn print_all(mut self, queue: &Receiver<Message>) -> CommandResult {
        let (written, has_thread_failed) = match self.follow(queue) {
            Ok(()) | Err(Stop::Interrupted) => (self.print_held(), false),
            Err(Stop::ThreadFailed) => (self.print_held(), true),
            Err(Stop::Write(error)) => {
                self.count_finished_jobs(queue);
                (Err(error), false)
            }
        };
        if has_thread_failed {
            return Err(Failure::input("an internal error left the rest of the input unanswered"));
        }
        if interrupt::is_requested() {
            return after_writing(ExitStatus::Interrupted, written);
        }
        after_writing(self.worst.ok_or_else(Failure::no_board)?, written)
    }

    /// Collects each job's answers in turn, and prints them whenever there is a wait.
    fn follow(&mut self, queue: &Receiver<Message>) -> Result<(), Stop> {
        while let Message::Job(job) = self.next_message(queue)? {
            let answers = self.answers_of(&job)?;
            self.progress.add_answers(answers.len());
            self.count(&answers);
            self.held.extend(answers);
            if self.held.len() >= MOST_HELD {
                self.print_held().map_err(Stop::Write)?;
            }
        }
        Ok(())
    }

    /// Waits for the reading thread. That thread may be blocked on its input for ever, so Ctrl+C
    /// ends the wait.
    fn next_message(&mut self, queue: &Receiver<Message>) -> Result<Message, Stop> {
        let mut patience = BATCHING_DELAY;
        loop {
            match queue.recv_timeout(patience) {
                Ok(message) => return Ok(message),
                Err(_) if interrupt::is_requested() => return Err(Stop::Interrupted),
                Err(RecvTimeoutError::Disconnected) => return Err(Stop::ThreadFailed),
                Err(RecvTimeoutError::Timeout) => self.print_held().map_err(Stop::Write)?,
            }
            patience = INTERRUPT_POLL;
        }
    }

    /// Waits for a job. Ctrl+C does not end this wait, since the job then replies promptly.
    fn answers_of(&mut self, job: &Receiver<Option<Vec<Reply>>>) -> Result<Vec<Reply>, Stop> {
        let reply = match job.recv_timeout(BATCHING_DELAY) {
            Ok(reply) => reply,
            Err(_) => {
                self.print_held().map_err(Stop::Write)?;
                job.recv().map_err(|_| Stop::ThreadFailed)?
            }
        };
        reply.ok_or(Stop::Interrupted)
    }

    fn count(&mut self, answers: &[Reply]) {
        self.worst =
            self.worst.max(answers.iter().map(|reply| ExitStatus::from(&reply.answer)).max());
    }

    /// Counts the answers that are ready but will never be printed, since their verdicts stand.
    fn count_finished_jobs(&mut self, queue: &Receiver<Message>) {
        for message in queue.try_iter().take(JOBS_IN_FLIGHT) {
            if let Message::Job(job) = message
                && let Ok(Some(answers)) = job.try_recv()
            {
                self.count(&answers);
            }
        }
    }

    fn print_held(&mut self) -> io::Result<()> {
        if self.held.is_empty() {
            return Ok(());
        }
        self.progress.suspend(|| {
            for reply in self.held.drain(..) {
                match &mut self.output {
                    Output::People => self.presentation.write(&mut self.out, &reply)?,
                    Output::Json => write_json(&mut self.out, &reply)?,
                    Output::Csv(table) => {
                        table.set_reply(&reply);
                        table.end_row(&mut self.out)?;
                    }
                }
            }
            self.out.flush()
        })
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use slidepath::answer::{Answer, Refusal};

    use super::*;

    fn finished_job() -> Message {
        let (reply, job) = mpsc::channel();
        reply.send(Some(vec![Answer::Invalid(Refusal::new("first")).into()])).unwrap();
        Message::Job(job)
    }

    fn assert_prints_the_first_answer_and_fails(messages: Vec<Message>) {
        let (sender, queue) = mpsc::channel();
        for message in messages {
            sender.send(message).unwrap();
        }
        drop(sender);
        let mut out = Vec::new();
        let outcome =
            Printer::new(&mut out, Output::Json, Presentation::new(false), &ProgressDisplay::new())
                .print_all(&queue);
        assert!(matches!(outcome, Err(Failure::Input(_))), "{outcome:?}");
        assert!(String::from_utf8(out).unwrap().contains("first"));
    }

    #[test]
    fn a_reading_thread_that_dies_fails_the_batch() {
        assert_prints_the_first_answer_and_fails(vec![finished_job()]);
    }

    #[test]
    fn a_job_that_never_replies_fails_the_batch() {
        let lost_job = Message::Job(mpsc::channel().1);
        assert_prints_the_first_answer_and_fails(vec![finished_job(), lost_job, Message::End]);
    }
}

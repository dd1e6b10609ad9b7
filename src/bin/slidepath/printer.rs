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

/// How many jobs the reading thread may be ahead of the printer. This bounds a batch's memory.
pub const JOBS_IN_FLIGHT: usize = 256;

/// Answers that arrive within this time of each other are printed together, to save flushes.
const BATCHING_DELAY: Duration = Duration::from_millis(2);
/// Answers are printed once this many are waiting, however fast they arrive.
const MOST_HELD: usize = 256;

/// How often to look for Ctrl+C while waiting for input.
const INTERRUPT_POLL: Duration = Duration::from_millis(50);

/// What the reading thread tells the printer, in input order.
pub enum Message {
    /// A job was queued. Its answers will arrive on this channel, or `None` if the user pressed
    /// Ctrl+C before it started.
    Job(Receiver<Option<Vec<Reply>>>),
    /// All of the input was read. If the queue closes without this, the reading thread has died.
    End,
}

/// Why printing stopped before the end of the input.
enum Stop {
    Interrupted,
    ThreadFailed,
    Write(io::Error),
}

/// Runs on the main thread, and writes the answers that the pool's jobs send.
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

    /// Updates the worst status with these answers.
    fn count(&mut self, answers: &[Reply]) {
        self.worst =
            self.worst.max(answers.iter().map(|reply| ExitStatus::from(&reply.answer)).max());
    }

    /// After a failed write, adds the answers that are already finished to the exit status.
    fn count_finished_jobs(&mut self, queue: &Receiver<Message>) {
        for message in queue.try_iter().take(JOBS_IN_FLIGHT) {
            if let Message::Job(job) = message
                && let Ok(Some(answers)) = job.try_recv()
            {
                self.count(&answers);
            }
        }
    }

    /// Prints and flushes the answers that are waiting.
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

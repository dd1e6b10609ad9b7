// The queue of questions for the solver, with a watchdog that replaces a solver that is stuck.

import type { Connect, Connection, Kind, ProgressOf, QuestionOf } from "./protocol";

/** A solver at work reports many times a second, so one that is silent this long is stuck. */
const TIMEOUT_MILLISECONDS = 15_000;

/** An interrupted job loses its work, so the coach's questions wait for a search. */
const URGENCY: Record<Kind, number> = {
  exercise: 5,
  deal: 5,
  solve: 4,
  hint: 3,
  splits: 2,
  review: 1,
  count: 0,
};

interface Job<K extends Kind = Kind> {
  question: QuestionOf<K>;
  /** Hears progress, until the job is finished or withdrawn. */
  onProgress(progress: ProgressOf<K>): void;
  onFailure(error: unknown): void;
}

/** Runs the most urgent of its jobs on a solver elsewhere, and replaces that solver if it crashes. */
export class SolverClient {
  private readonly connect: Connect;
  private connection: Connection | undefined;
  /** The most urgent first, and of equals the latest. */
  private jobs: Job[] = [];
  /** The job that the solver is doing a slice of. */
  private asked: Job | undefined;
  private readonly retried = new WeakSet<Job>();
  private watchdog: ReturnType<typeof setTimeout> | undefined;

  constructor(connect: Connect) {
    this.connect = connect;
  }

  /** Starts the solver ahead of need, so that the first answer does not wait for it. */
  warmUp(): void {
    // If the download fails, the first job that needs it tries again and reports the failure.
    const loading = this.connected().load?.();
    loading?.catch(() => undefined);
  }

  /** Returns the function that withdraws the job. */
  run<K extends Kind>(job: Job<K>): () => void {
    const urgency = ({ question }: Job): number => URGENCY[question.kind];
    this.jobs = [job, ...this.jobs].sort((one, other) => urgency(other) - urgency(one));
    this.proceed();
    return () => this.withdraw(job);
  }

  private withdraw(job: Job): void {
    this.jobs = this.jobs.filter((other) => other !== job);
  }

  private connected(): Connection {
    const connection: Connection =
      this.connection ??
      this.connect((error) => connection === this.connection && this.recover(error));
    this.connection = connection;
    return connection;
  }

  /** One slice is asked for at a time, so that questions that are soon withdrawn do not queue up. */
  private proceed(): void {
    const [job] = this.jobs;
    if (!job || this.asked) return;
    // The watchdog starts only after the download, which may take any time on a slow connection.
    // Meanwhile a newer job that needs no download can run.
    const loading = this.connected().load?.(job.question);
    if (loading) {
      loading.then(
        () => this.proceed(),
        (error) => this.fail(job, error),
      );
      return;
    }
    this.asked = job;
    this.watchdog = setTimeout(() => this.recover(""), TIMEOUT_MILLISECONDS);
    this.connected().work(job.question, (progress) => {
      const isWanted = this.jobs.includes(job);
      if (progress.finished) this.withdraw(job);
      this.endSlice();
      // The next slice is asked for first, so that the solver works while the page redraws.
      this.proceed();
      if (isWanted) job.onProgress(progress);
    });
  }

  private endSlice(): void {
    clearTimeout(this.watchdog);
    this.asked = undefined;
  }

  /** A panic leaves a wasm instance unusable, so the job gets one more try on a new one. */
  private recover(error: unknown): void {
    const job = this.asked;
    this.connection?.close();
    this.connection = undefined;
    this.endSlice();
    if (job && this.retried.has(job)) {
      this.fail(job, error);
      return;
    }
    if (job) this.retried.add(job);
    this.proceed();
  }

  /** Gives up on a job, tells its owner unless the job was withdrawn, and goes on to the next. */
  private fail(job: Job, error: unknown): void {
    const isWanted = this.jobs.includes(job);
    this.withdraw(job);
    this.proceed();
    if (isWanted) job.onFailure(error);
  }
}

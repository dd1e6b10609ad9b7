// The page's client for the solver: a priority queue of jobs, and a watchdog that replaces a
// crashed or stuck worker.

import type { Connect, Connection, Kind, ProgressOf, QuestionOf } from "./protocol";

/**
 * A working solver reports many times a second, so after this long without a report it is replaced.
 */
const TIMEOUT_MILLISECONDS = 15_000;

/**
 * The priority of each kind of job, where higher runs first. An interrupted job loses its work, so
 * hints and reviews wait for a search to finish.
 */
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
  /** Called after each slice of work, until the job is finished or withdrawn. */
  onProgress(progress: ProgressOf<K>): void;
  onFailure(error: unknown): void;
}

/**
 * Runs the most urgent job on the solver, one slice at a time, and replaces the solver if it
 * crashes.
 */
export class SolverClient {
  private readonly connect: Connect;
  private connection: Connection | undefined;
  /** Sorted by urgency, highest first. Among equally urgent jobs, the newest comes first. */
  private jobs: Job[] = [];
  /** The job whose slice the solver is working on. */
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

  /** Queues a job, and returns a function that withdraws it. */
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

  /**
   * Requests the next slice of the most urgent job. Only one slice is in flight at a time, so that
   * withdrawn jobs do not pile up in the worker.
   */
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

  /**
   * Discards the worker after a crash or a timeout, because a panic leaves a wasm instance
   * unusable. The current job is retried once on a new worker.
   */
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

import type { Connect, Connection, Kind, Progress, QuestionOf, Reply } from "./protocol";

/** A solver at work reports many times a second, so one that is silent this long is stuck. */
const PATIENCE_MILLISECONDS = 15_000;

/** An interrupted job loses its work, so the coach's questions wait for a search. */
const URGENCY: Record<Kind, number> = { exercise: 3, solve: 2, outlook: 1, review: 0 };

interface Job<K extends Kind = Kind> {
  question: QuestionOf<K>;
  /** Hears progress, until the job is finished or withdrawn. */
  onProgress(progress: Progress<K>): void;
  onFailure(cause: string): void;
}

/** Runs the most urgent of its jobs on a solver elsewhere, and replaces that solver if it crashes. */
export class SolverClient {
  private readonly connect: Connect;
  private connection: Connection | undefined;
  /** The most urgent first, and of equals the latest. */
  private jobs: Job[] = [];
  private running: { id: number; job: Job; mayRetry: boolean } | undefined;
  private lastId = 0;
  private watchdog: ReturnType<typeof setTimeout> | undefined;

  constructor(connect: Connect) {
    this.connect = connect;
  }

  /** Starts the solver ahead of need, so that the first answer does not wait for it. */
  warmUp(): void {
    this.send({ kind: "stop" });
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
    this.proceed();
  }

  private proceed(mayRetry = true): void {
    const [job] = this.jobs;
    if (job === this.running?.job) return;
    const id = ++this.lastId;
    this.running = job && { id, job, mayRetry };
    this.watch();
    this.send(job ? { kind: "ask", id, question: job.question } : { kind: "stop" });
  }

  private watch(): void {
    clearTimeout(this.watchdog);
    if (this.running) this.watchdog = setTimeout(() => this.recover(""), PATIENCE_MILLISECONDS);
  }

  private send: Connection["send"] = (request) => {
    try {
      this.connection ??= this.connect(this.receive, this.recover);
      this.connection.send(request);
    } catch (error) {
      this.recover(String(error));
    }
  };

  private receive = (reply: Reply): void => {
    if ("failure" in reply) {
      this.recover(reply.failure);
    } else if (reply.id === this.running?.id) {
      const { job } = this.running;
      if (reply.progress.finished) this.withdraw(job);
      this.watch();
      job.onProgress(reply.progress);
    }
  };

  /** A panic leaves a wasm instance unusable, so the job gets one more try on a new one. */
  private recover = (cause: string): void => {
    const interrupted = this.running;
    this.connection?.close();
    this.connection = undefined;
    this.running = undefined;
    this.watch();
    if (interrupted?.mayRetry) {
      this.proceed(false);
    } else if (interrupted) {
      this.withdraw(interrupted.job);
      interrupted.job.onFailure(cause);
    }
  };
}

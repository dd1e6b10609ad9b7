// Limits how often the page's address is rewritten.

// Safari before mid-2023 refuses more than 100 changes of address in 30 seconds. This token bucket
// allows at most BURST + RESERVE + 30,000 / INTERVAL_MILLISECONDS of them, which is 98.
const BURST = 45;
const RESERVE = 5;
const INTERVAL_MILLISECONDS = 625;
const RETRY_MILLISECONDS = 2000;

interface AddressWriter {
  /**
   * Writes at once if the token bucket holds `cost` tokens. Otherwise schedules one write for when
   * it does.
   */
  request(cost?: number): void;
  /** Makes a scheduled write at once, borrowing up to `RESERVE` tokens. */
  flush(): void;
  cancel(): void;
}

/**
 * Limits the rate of `write`, which changes the address, and tries it again if the browser refuses.
 */
export function addressWriter(write: () => void): AddressWriter {
  let allowance = BURST;
  let countedAt = performance.now();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function cancel(): void {
    clearTimeout(timer);
    timer = undefined;
  }

  function attempt(cost = 1, reserve = 0): void {
    cancel();
    const now = performance.now();
    allowance = Math.min(BURST, allowance + (now - countedAt) / INTERVAL_MILLISECONDS);
    countedAt = now;
    const wait = Math.ceil((cost - reserve - allowance) * INTERVAL_MILLISECONDS);
    if (wait > 0) {
      timer = setTimeout(() => attempt(cost, reserve), wait);
      return;
    }
    allowance -= cost;
    try {
      write();
    } catch {
      timer = setTimeout(() => attempt(), RETRY_MILLISECONDS);
    }
  }

  return { request: attempt, cancel, flush: () => timer !== undefined && attempt(1, RESERVE) };
}

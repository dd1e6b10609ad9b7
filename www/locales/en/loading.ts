// What stands in for a part of the page while it downloads, or after its download has failed.

export default {
  loading: "Loading…",
  failed: "This part of Slidepath could not be downloaded. Check your connection, then try again.",
  failedAgain: "If it keeps failing, reload the page. Your puzzle will still be here.",
  tryAgain: "Try again",
  reload: "Reload",
  back: "Back",
};

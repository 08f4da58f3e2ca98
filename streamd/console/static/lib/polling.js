// Repeats a step while the page can be seen.

const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

const untilVisible = () => new Promise((resolve) => addEventListener("visibilitychange", resolve, { once: true }));

/**
 * Call `step(isCurrent)` again and again, one call at a time, until the returned function is called.
 * It resolves to the milliseconds until the next call, or to undefined for none.
 */
export function poll(step) {
  let isCurrent = true;
  async function run() {
    while (isCurrent) {
      const pause = await step(() => isCurrent);
      if (pause === undefined) return;
      await sleep(pause);
      if (document.hidden) await untilVisible();
    }
  }
  run();
  return () => {
    isCurrent = false;
  };
}

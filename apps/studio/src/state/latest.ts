/** Runs a task for one value at a time. Of the values that come meanwhile, only the last is run. */
export function latest<T>(task: (value: T) => Promise<void>): (value: T) => void {
  let waiting: [T] | undefined;
  let busy = false;
  const drain = async () => {
    busy = true;
    try {
      while (waiting) {
        const [value] = waiting;
        waiting = undefined;
        await task(value);
      }
    } finally {
      busy = false;
    }
  };
  return (value) => {
    waiting = [value];
    if (!busy) void drain();
  };
}

export const pause = (milliseconds: number) =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

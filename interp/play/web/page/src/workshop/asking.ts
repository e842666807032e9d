import { useEffect, useState } from "preact/hooks";
import type { Outcome, Task } from "../protocol";
import type { Bench } from "./bench";
import type { Files } from "./files";

/** Returns the last outcome of a task, and does it afresh when it or the files change. `fresh` is unset until that is done. */
export function useOutcome(bench: Bench, files: Files | undefined, task: Task | undefined, delay = 0): Outcome & { fresh: boolean } {
  const asked = JSON.stringify(task);
  const [done, setDone] = useState<{ outcome: Outcome; asked: string; files: Files }>();
  useEffect(() => {
    if (!files || !task) return;
    let wanted = true;
    const ask = async () => {
      const outcome = await bench.ask(files, task, () => wanted);
      if (wanted) setDone({ outcome, asked, files });
    };
    const pause = setTimeout(ask, delay);
    return () => {
      wanted = false;
      clearTimeout(pause);
    };
  }, [asked, files]);
  return { ...done?.outcome, fresh: done?.asked === asked && done?.files === files };
}

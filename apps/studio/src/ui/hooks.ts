import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Surface } from "../render/surface.ts";
import { latest } from "../state/latest.ts";
import { messageOf } from "../state/notice.ts";

interface Answer<T> {
  value?: T;
  error?: string;
  /** The value or error is for earlier inputs. */
  pending: boolean;
}

/** Asks again when the inputs change, but never twice at once. */
export function useAnswer<T>(ask: () => Promise<T>, inputs: unknown[]): Answer<T> {
  const question = useMemo(() => () => ask(), inputs);
  const [answer, setAnswer] = useState<{ value?: T; error?: string; to?: unknown }>({});
  const [put] = useState(() =>
    latest(async (to: typeof ask) => {
      try {
        setAnswer({ value: await to(), to });
      } catch (error) {
        setAnswer({ error: messageOf(error), to });
      }
    }),
  );
  useEffect(() => put(question), [put, question]);
  return { value: answer.value, error: answer.error, pending: answer.to !== question };
}

/** Makes something that draws in an element, for as long as the component is shown. */
export function useDrawing<T extends { view: Surface }>(make: (host: HTMLElement) => T) {
  const host = useRef<HTMLDivElement>(null);
  const [state, setState] = useState<{ made?: T; error?: string }>({});
  useLayoutEffect(() => {
    if (!host.current) return undefined;
    try {
      const made = make(host.current);
      setState({ made });
      return () => made.view.dispose();
    } catch (error) {
      setState({ error: `This view needs WebGL 2. ${messageOf(error)}` });
      return undefined;
    }
  }, []);
  return { host, ...state };
}

// Hooks that load data, and keep it current.

import { useLayoutEffect, useState } from "preact/hooks";
import { changes, get } from "./api.js";
import { isConnected } from "./connection.js";
import { poll } from "./polling.js";
import { useStore } from "./store.js";

const RETRY_AFTER = 2000;

/**
 * Return `{ data, error }` from `load()`. It runs again when `key` changes, after each change that this page makes,
 * when the connection is back, and `every` so many milliseconds. A temporary failure keeps the last data.
 */
export function useLoaded(load, key, every) {
  const [state, setState] = useState({});
  const changeCount = useStore(changes);
  const connected = useStore(isConnected);
  useLayoutEffect(() => {
    if (!connected) return undefined;
    return poll(async (isCurrent) => {
      try {
        const data = await load();
        if (isCurrent()) setState({ data });
        return every;
      } catch (error) {
        if (isCurrent()) setState(({ data }) => ({ data: error.isTemporary ? data : undefined, error }));
        return error.isTemporary ? RETRY_AFTER : every;
      }
    });
  }, [key, every, changeCount, connected]);
  return state;
}

export const useApi = (address, every) => useLoaded(() => get(address), address, every);

import { useEffect, useRef, useState } from 'preact/hooks';

const POLL_MS = 150;

/** What `read` gave last. It is asked again and again while the page is on show. */
export function usePolled<Value>(read: (last?: Value) => Value): Value {
  const [value, setValue] = useState(read);
  const latest = useRef(read);
  latest.current = read;
  useEffect(() => {
    const poll = setInterval(() => document.hidden || setValue(latest.current), POLL_MS);
    return () => clearInterval(poll);
  }, []);
  return value;
}

// One connection to the host: a WebSocket, or long polling where that will not open.

const SOCKET_PATIENCE = 3000;
const POLL_PATIENCE = 6000;
const LONGEST_HEADER = 4000;

/**
 * @typedef {{send(text: string): void, close(): void, polls: boolean}} Link
 * @typedef {{heard(text: string): void, ended(): void}} Listener
 */

/**
 * @param {Listener} listener
 * @returns {Promise<Link>}
 */
export function openSocket(listener) {
  return new Promise((resolve, reject) => {
    const socket = new WebSocket(`ws://${location.host}/socket`);
    const close = () => {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    };
    const fail = () => {
      close();
      reject(new Error("The socket did not open."));
    };
    const timer = setTimeout(fail, SOCKET_PATIENCE);
    socket.onclose = fail;
    socket.onmessage = (event) => listener.heard(event.data);
    socket.onopen = () => {
      clearTimeout(timer);
      socket.onclose = () => listener.ended();
      const send = (/** @type {string} */ text) => {
        if (socket.readyState === WebSocket.OPEN) socket.send(text);
      };
      resolve({ send, close, polls: false });
    };
  });
}

/**
 * @param {string} path
 * @param {Record<string, string>} headers
 */
async function ask(path, headers) {
  const control = new AbortController();
  const timer = setTimeout(() => control.abort(), POLL_PATIENCE);
  try {
    const reply = await fetch(path, { headers, cache: "no-store", signal: control.signal });
    if (!reply.ok) throw new Error(`${path} was refused.`);
    return await reply.text();
  } finally {
    clearTimeout(timer);
  }
}

/**
 * One request at a time goes each way, which keeps messages in order.
 * @param {Listener} listener
 * @returns {Promise<Link>}
 */
export async function openPolling(listener) {
  const key = { "X-Link": await ask("/open", { "X-Link": "new" }) };
  /** @type {string[]} */
  const unsent = [];
  let open = true;
  let sending = false;

  const end = () => {
    if (open) listener.ended();
    open = false;
  };
  const listen = async () => {
    while (open) {
      const lines = (await ask("/hear", key)).split("\n");
      for (const line of lines) if (line && open) listener.heard(line);
    }
  };
  const flush = async () => {
    sending = true;
    while (open && unsent.length) {
      let words = "";
      while (unsent.length && words.length < LONGEST_HEADER) words += ` ${unsent.shift()}`;
      await ask("/say", { ...key, "X-Say": words.trim() });
    }
    sending = false;
  };
  listen().catch(end);
  return {
    send(text) {
      unsent.push(encodeURIComponent(text));
      // The host's last words may still be on their way, and say why.
      if (!sending) flush().catch(() => setTimeout(end, 500));
    },
    close: () => void (open = false),
    polls: true,
  };
}

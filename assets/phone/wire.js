// What carries the messages: a socket, or plain requests in a browser that never opens one.

/** How long a socket has to open. */
const OPENING_MS = 3000;

let hasSockets = true;

/**
 * @param {(message: string) => void} onmessage
 * @param {() => void} onclose
 * @returns {Wire} which calls neither once it has been closed
 */
export function openWire(onmessage, onclose) {
  if (!hasSockets) return byRequests(onmessage, onclose);
  const socket = new WebSocket(`ws://${location.host}/socket`);
  /** @type {Wire} */
  const wire = {
    send: (text) => socket.readyState === WebSocket.OPEN && socket.send(text),
    close() {
      clearTimeout(timer);
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
  // The computer has just answered a request, so the fault is the socket's.
  const giveUp = () => {
    wire.close();
    hasSockets = false;
    Object.assign(wire, byRequests(onmessage, onclose));
  };
  const timer = setTimeout(giveUp, OPENING_MS);
  socket.onclose = giveUp;
  socket.onopen = () => {
    clearTimeout(timer);
    socket.onclose = onclose;
  };
  socket.onmessage = (event) => onmessage(event.data);
  return wire;
}

/**
 * @param {(message: string) => void} onmessage
 * @param {() => void} onclose
 * @returns {Wire}
 */
function byRequests(onmessage, onclose) {
  const stop = new AbortController();
  const { signal } = stop;
  /**
   * @param {string} path
   * @param {RequestInit} [how]
   */
  const request = async (path, how) => {
    const reply = await fetch(path, { ...how, signal });
    if (!reply.ok) throw new Error(reply.statusText);
    return reply.text();
  };
  const fail = () => signal.aborted || onclose();
  const opened = request("/line", { method: "POST" }).then((id) => `/line/${id}`);
  opened
    .then(async (path) => {
      while (!signal.aborted) {
        for (const message of (await request(path)).split("\n"))
          signal.aborted || onmessage(message);
      }
    })
    .catch(fail);
  /** One at a time, so that they arrive in order. @type {Promise<unknown>} */
  let sent = Promise.resolve();
  return {
    send(body) {
      sent = sent.then(async () => request(await opened, { method: "POST", body })).catch(fail);
    },
    close: () => stop.abort(),
  };
}

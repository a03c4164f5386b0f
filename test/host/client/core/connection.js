const waiting = new Map();
const pending = new Set();
let socket;
let lastId = 0;
let heard = 0;

/** Notes work in progress, so that a test can wait for the page to settle. */
export function track(promise) {
  const settled = promise.catch(() => {}).then(() => pending.delete(settled));
  pending.add(settled);
  return promise.then((value) => value);
}

const tasks = [];
const channel = new MessageChannel();
channel.port1.onmessage = () => tasks.shift()();

export function nextTask() {
  channel.port2.postMessage(null);
  return new Promise((resolve) => tasks.push(resolve));
}

/** Resolves when this page has heard the server's first `sequence` messages and has nothing left to do. */
export async function idle(sequence) {
  do {
    await Promise.all(pending);
    await (heard < sequence ? new Promise((resolve) => setTimeout(resolve, 2)) : nextTask());
  } while (socket.readyState === WebSocket.OPEN && (pending.size || heard < sequence));
}

/** Hangs up without telling the page. */
export function hangUp() {
  socket.onmessage = socket.onclose = null;
  socket.close();
}

export function request(message) {
  const id = ++lastId;
  return track(
    new Promise((resolve, reject) => {
      if (socket.readyState !== WebSocket.OPEN) throw new Error("The connection to the server is lost.");
      waiting.set(id, { resolve, reject });
      socket.send(JSON.stringify({ ...message, id }));
    }),
  );
}

/** Resolves to the server's welcome and to `listen`, which starts handing on later messages in their order. */
export function connect() {
  socket = new WebSocket(`ws://${location.host}/${location.search}`);
  const early = [];
  let handlers;
  const receive = (message) => {
    const asker = waiting.get(message.id);
    waiting.delete(message.id);
    heard = message.sequence;
    if (message.error) return asker.reject(new Error(message.error));
    const result = message.kind === "reply" ? message.result : handlers[message.kind](message);
    asker?.resolve(result);
  };
  const listen = (given) => {
    handlers = given;
    early.forEach(receive);
  };
  socket.onclose = () => {
    for (const { reject } of waiting.values()) reject(new Error("The connection to the server is lost."));
    handlers?.lost();
  };
  return new Promise((resolve, reject) => {
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.kind !== "welcome") return handlers || message.id ? receive(message) : early.push(message);
      heard = message.sequence;
      if (message.error) reject(new Error(message.error));
      else resolve({ welcome: message, listen });
    };
  });
}

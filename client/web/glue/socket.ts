// Connection, on the browser's WebSocket.

import { pulse } from "./loop";
import { bytesAt, given, toy } from "./toy";

const willBeBack = 4001; // A page may not send 1001, and 1000 would give up the seat.

/** `reconnected` runs each time that a connection opens, after the first. */
export function socketImports(url: string, reconnected: () => void): WebAssembly.ModuleImports {
  let socket: WebSocket | undefined;
  let connections = 0;

  function disconnect(): void {
    if (socket === undefined) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close(willBeBack);
    socket = undefined;
  }

  function lose(reason: string): void {
    if (socket === undefined) return;
    given(reason).lost();
    pulse();
  }

  // The old connection is dead, though it may take minutes to find out.
  addEventListener("online", () => {
    lose("the network has changed");
  });

  return {
    connect(): void {
      disconnect();
      socket = new WebSocket(url);
      socket.binaryType = "arraybuffer";
      socket.onopen = () => {
        if (connections++ > 0) reconnected();
        toy.connected();
      };
      socket.onmessage = (event: MessageEvent<ArrayBuffer>) => {
        given(event.data).received();
        pulse();
      };
      socket.onclose = () => {
        lose("the server cannot be reached");
      };
    },

    send(bytes: number, length: number): void {
      if (socket?.readyState === WebSocket.OPEN) socket.send(bytesAt(bytes, length));
    },

    disconnect,
  };
}

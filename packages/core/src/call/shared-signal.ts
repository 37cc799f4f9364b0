/** One signal for calls that are in flight together and stop together, since on Node 20 each costs kilobytes. */
export class SharedSignal {
  #controller?: AbortController;
  #users = 0;

  join(): AbortSignal {
    const { signal } = (this.#controller ??= new AbortController());
    // Node takes more than ten listeners for a leak. Other runtimes have neither the warning nor the module.
    if (++this.#users === 2) globalThis.process?.getBuiltinModule?.("events").setMaxListeners(0, signal);
    return signal;
  }

  /** The last to leave drops the signal, and with it any listener that a model forgot. */
  leave(): void {
    if (--this.#users === 0) this.#controller = undefined;
  }

  abort(): void {
    this.#controller?.abort();
  }
}

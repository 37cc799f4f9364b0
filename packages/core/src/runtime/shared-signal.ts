/** Turns off the leak warning that Node gives once more than ten calls or solves listen to one signal. */
export function allowManyListeners(signal: AbortSignal): void {
  try {
    process.getBuiltinModule("events").setMaxListeners(0, signal);
  } catch {
    // Other runtimes, and signals such as jsdom's, have neither the setting nor the warning.
  }
}

/** One signal for calls that are in flight together and stop together, since on Node 20 each costs kilobytes. */
export class SharedSignal {
  #controller?: AbortController;
  #users = 0;

  join(): AbortSignal {
    const { signal } = (this.#controller ??= new AbortController());
    if (++this.#users === 2) allowManyListeners(signal);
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
